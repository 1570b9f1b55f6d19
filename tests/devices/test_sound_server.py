import sys
from array import array

import pytest

from tests.devices.recording import Recorder
from tests.devices.servers import PATIENCE, stop

# Plays a sound for each line that it reads, and echoes the line.
PLAYER = """
import sys
from kleppesto_qt.app import sound
sound.IDLE_SECONDS = float(sys.argv[1])
speaker = sound.Speaker()
for line in sys.stdin:
    speaker.play("coins", 100)
    print(line, end="", flush=True)
speaker.close()
"""


@pytest.fixture
def bench(bench):
    bench.needs(pulseaudio="pulseaudio")
    return bench


def play(bench, player):
    before = bench.said(player)
    player.stdin.write(b"played\n")
    player.stdin.flush()
    bench.until(lambda: bench.said(player) != before, "the sound is asked for", player)


def hear_one_sound(bench, player):
    """Listens to the null sink, and asks for a sound only once."""
    tape = bench.home / "tape"
    tape.unlink(missing_ok=True)
    recorder = bench.start("parec", "--device=null.monitor", "--format=s16ne", "--latency-msec=30", "--raw", tape)
    bench.until(lambda: tape.exists() and tape.stat().st_size, "the recording runs", recorder)
    play(bench, player)

    def loudest():
        recorded = tape.read_bytes()
        return max(array("h", recorded[: len(recorded) // 2 * 2]))

    bench.until(lambda: loudest() > 1000, "the sound is heard", player)
    stop(recorder)


def test_sound_follows_a_server_that_comes_late_goes_and_comes_back(bench):
    player = bench.start(sys.executable, "-c", PLAYER, 1000)
    play(bench, player)
    for end in ("terminate", "kill", "kill"):
        server = bench.sound_server()
        hear_one_sound(bench, player)
        getattr(server, end)()
        server.wait()
    play(bench, player)
    player.stdin.close()
    assert (player.wait(PATIENCE), bench.said(player)) == (0, "played\n" * 5)


def test_an_idle_speaker_lets_the_device_go_and_takes_it_again(bench):
    server, player = bench.sound_server(), bench.start(sys.executable, "-c", PLAYER, 1)
    for _ in range(2):
        hear_one_sound(bench, player)
        bench.until(lambda: not bench.ask("pactl", "list", "short", "sink-inputs"), "the stream is closed", player)
    assert server.poll() is None


def test_music_holds_the_device_and_comes_back_with_the_server(bench):
    script = PLAYER.replace('play("coins", 100)', 'set_music("eventyr", 100)')
    player = bench.start(sys.executable, "-c", script, 0.2)
    play(bench, player)
    for _ in range(2):
        server = bench.sound_server()
        recorder = Recorder(bench)
        start = recorder.wait_for_sound(player) + 0.5
        recorder.wait(1.5)
        assert recorder.tape().longest_gap(start) < 0.002
        stop(server)
    assert bench.said(player) == "played\n"


def test_the_sound_ends_with_a_game_that_is_killed(bench):
    server = bench.sound_server()
    player = bench.start(sys.executable, "-c", PLAYER, 1000)
    hear_one_sound(bench, player)
    assert bench.ask("pactl", "list", "short", "sink-inputs")
    player.kill()
    bench.until(lambda: not bench.ask("pactl", "list", "short", "sink-inputs"), "the stream is closed", server)
