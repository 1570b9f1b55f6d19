"""The voice, the music and the effects together, as a real sound server plays them."""

import json
import sys
from typing import NamedTuple

import pytest

from kleppesto_qt.app.levels import CEILING, DUCKED, RATE
from kleppesto_qt.storage.settings import Settings
from tests.devices.recording import FAINT, Recorder
from tests.devices.servers import PATIENCE, stop
from tests.positions import scenario_data

# Runs each line that it reads on the main thread, and prints what the voice reports.
PLAYER = """
import ctypes, sys
from PySide6.QtCore import QCoreApplication, QSocketNotifier
from kleppesto_qt.app.sound import Speaker
from kleppesto_qt.app.voice import Voice

application = QCoreApplication()
speaker = Speaker()
voice = Voice()
voice.speakingChanged.connect(speaker.duck)
voice.speakingChanged.connect(lambda is_speaking: print("speaking" if is_speaking else "silent", flush=True))
voice.languagesChanged.connect(lambda: print("voices:", *sorted(voice.languages), flush=True))
# Holds Python's lock throughout, as a long call into Qt does.
freeze = ctypes.PyDLL(None).usleep
lines = open(0, "rb", buffering=0)
notifier = QSocketNotifier(0, QSocketNotifier.Type.Read)
notifier.activated.connect(lambda: exec(lines.readline() or "application.exit()", globals()))
voice.prepare()
application.exec()
voice.close()
speaker.close()
"""
LINE = "Kari kjøper Kleppestøvegen for to tusen kroner, og Ola må betale leige."


class Player:
    def __init__(self, bench, voices="voices: en nb nn\n"):
        self._bench = bench
        self.process = bench.start(sys.executable, "-c", PLAYER)
        self.wait_for("\n")
        assert self.said() == voices

    def said(self):
        return self._bench.said(self.process)

    def do(self, code):
        self.process.stdin.write(f"{code}\n".encode())
        self.process.stdin.flush()

    def wait_for(self, words, times=1):
        self._bench.until(lambda: self.said().count(words) >= times, f"it says {words}", self.process)

    def end(self):
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0


def test_music_effects_and_voice_are_all_heard_with_no_gap_and_no_clipping(bench, recorder):
    player = Player(bench)
    player.do("speaker.set_music('kleppesto', 100)")
    recorder.wait_for_sound(player.process)
    alone = recorder.wait(1.2)
    player.do("freeze(300_000)")
    before_effects = recorder.wait(1)
    player.do("speaker.play('coins', 50); speaker.play('dice', 50)")
    before_voice = recorder.wait(2)
    player.do(f"voice.say({LINE!r}, 'nn', 100)")
    player.wait_for("silent")
    after_voice = recorder.now()
    risen = recorder.wait(1.5)
    before_all = recorder.wait(0.5)
    player.do(f"voice.say({LINE!r}, 'nb', 100)")
    for _ in range(4):
        player.do("[speaker.play(name, 100) for name in ('win', 'gavel', 'hotel')]")
        recorder.wait(0.4)
    player.wait_for("silent", times=2)
    calm = recorder.wait(2.5)
    end = recorder.wait(0.5)
    tape = recorder.tape()
    player.end()

    split = tape.split("kleppesto")
    # The very samples of the tune, while the game is frozen and after all the rest: nothing was lost or put in.
    for stretch in ((alone, before_effects), (risen, before_all), (calm, end - 0.1)):
        assert split.gain(*stretch) == pytest.approx(1, abs=0.01)
        assert split.rest.peak(*stretch) < FAINT
    assert tape.longest_gap(alone, end) < 0.002
    for name in ("coins", "dice"):
        assert split.rest.find_effect(name, before_effects, before_voice).gain == pytest.approx(0.25, abs=0.05)
    under_voice = before_voice + 1, after_voice - 0.5
    assert split.gain(*under_voice) == pytest.approx(DUCKED, abs=0.1)
    assert split.rest.level(*under_voice) > 3 * DUCKED * tape.level(alone, before_effects)
    rising = split.gains(after_voice, risen)
    assert len([gain for gain in rising if DUCKED + 0.1 < gain < 0.9]) > 5
    assert CEILING < tape.peak() < 0.99
    assert player.said() == "voices: en nb nn\n" + "speaking\nsilent\n" * 2


class Heard(NamedTuple):
    peak: float
    seconds: float


def spoken(recorder, player, text, language, volume=100):
    """Says a line, and gives its peak and its length without pauses."""
    start = recorder.now()
    times = player.said().count("silent") + 1
    player.do(f"voice.say({text!r}, {language!r}, {volume})")
    player.wait_for("silent", times)
    recorder.wait(0.3)
    heard = [sample for sample in recorder.tape().part(start) if sample]
    return Heard(max(map(abs, heard)), len(heard) / RATE)


def test_the_voice_follows_the_language_and_the_volume(bench, recorder):
    player = Player(bench)
    nynorsk, bokmal, english = (spoken(recorder, player, "777", language) for language in ("nn", "nb", "en"))
    quiet = spoken(recorder, player, "777", "nb", 40)
    assert nynorsk.seconds == pytest.approx(bokmal.seconds, rel=0.03)
    assert english.seconds != pytest.approx(bokmal.seconds, rel=0.03)
    assert 0.2 < quiet.peak / bokmal.peak < 0.6


def test_a_shout_keeps_to_the_room_that_the_mixer_leaves_it(bench, recorder):
    shout = "Å! Ja! Hurra! Øystein, Åse, Ægir og Bjørg har 888 kroner? Auksjon!"
    assert 0.3 < spoken(recorder, Player(bench), shout, "nb").peak < 1 - CEILING


@pytest.mark.parametrize("ending", ["voice.say('Ja', 'nb', 100)", "voice.stop()", "voice.close()"])
def test_a_long_line_is_cut_short(bench, recorder, ending):
    player = Player(bench)
    # It would last for minutes.
    player.do(f"voice.say({LINE!r} * 50, 'nb', 100)")
    recorder.wait_for_sound(player.process)
    player.do(ending)
    player.wait_for("silent")
    start = recorder.wait(1)
    recorder.wait(1.5)
    assert recorder.tape().peak(start) == 0


def test_the_voice_comes_back_with_its_server(bench):
    bench.sound_server()
    server = bench.speech_server()
    recorder = Recorder(bench)
    player = Player(bench)
    stop(server)
    bench.speech_server()
    player.do("voice.say('Borte', 'nb', 100)")
    player.wait_for("silent")
    assert spoken(recorder, player, "Tilbake", "nb").peak > 0.1


def test_with_no_servers_there_is_no_voice_and_no_complaint(bench):
    bench.needs(**{"speech-dispatcher": "speech-dispatcher"})
    player = Player(bench, voices="voices:\n")
    player.do("voice.say('Hei', 'nb', 100); speaker.set_music('eventyr', 100); speaker.play('win', 100)")
    player.end()
    assert player.said() == "voices:\n"


def test_a_real_game_is_heard_with_its_voice_its_tune_and_its_effects(bench, recorder):
    """A computer throws and buys, and then the voice tells a child what to do."""
    bench.x_server()
    scenario = bench.home / "scenario.json"
    players = {"bot": "normal"}, {"name": "Ida", "child": True}
    scenario.write_text(json.dumps(scenario_data(*players, dice=[[2, 4]])))
    game = bench.game("--scenario", scenario, "--lang", "nn")
    start = recorder.wait_for_sound(game)
    end = recorder.wait(16)
    tape = recorder.tape()
    stop(game)

    split = tape.split("kleppesto", alone_at=14)
    gains = [split.gain(start + second, start + second + 1) for second in range(1, 15)]
    full = (Settings().music_volume / 100) ** 2
    assert gains[-1] == pytest.approx(full, abs=0.01)
    assert split.rest.peak(end - 2, end - 0.5) < FAINT
    assert split.rest.find_effect("dice", start, start + 4).gain == pytest.approx(
        (Settings().volume / 100) ** 2, abs=0.05
    )
    quietest = start + 1 + gains.index(min(gains))
    assert min(gains) < (1 + DUCKED) / 2 * full
    assert split.rest.level(quietest, quietest + 1) > tape.level(end - 2, end - 0.5)
    assert tape.longest_gap(start + 1, end) < 0.002
    assert tape.peak() < 0.99
