"""The sound files, the mixer and the speaker. tests/devices listens to them on a real sound server."""

import os
import subprocess
import sys
import tracemalloc
from itertools import chain, islice, pairwise

import pytest

from kleppesto_qt.app import mixer, sound
from kleppesto_qt.app.levels import CEILING, DUCKED, EFFECT_PEAK, MUSIC_PEAK, RATE
from kleppesto_qt.app.mixer import BLOCK, Mixer, Music, effect_samples
from kleppesto_qt.beats.beat import Sound
from kleppesto_qt.storage.paths import shipped
from tools.make_sounds import TUNES
from tools.scores.effects import EFFECTS
from tools.scores.notation import FLUTE, Score, chord_keys

RESOURCES = shipped("resources")
# The limiter holds back one block.
DELAY = BLOCK


@pytest.fixture
def steady(monkeypatch):
    """Gives music whose tunes are steady levels, so that what comes out shows the gain."""
    levels = {"kleppesto": 0.2, "eventyr": -0.2}
    monkeypatch.setattr(mixer, "looped", lambda path: iter(lambda: [levels[path.stem]] * BLOCK, None))
    return Music()


def largest_step(samples):
    return max(abs(after - before) for before, after in pairwise(samples))


def test_every_sound_has_a_score_and_a_file():
    assert {*Sound, "round", "count", "leader"} <= EFFECTS.keys()
    assert {path.stem for path in RESOURCES.glob("sounds/*.wav")} == EFFECTS.keys()


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short_begins_at_once_and_ends_without_a_click(name):
    samples = effect_samples(name)
    peak = max(map(abs, samples))
    assert len(samples) < 2 * RATE
    assert peak == pytest.approx(EFFECT_PEAK * EFFECTS[name].loudness, abs=0.001)
    assert max(map(abs, samples[: RATE // 20])) > peak / 20
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_long_and_quiet_and_loops_without_a_seam(tune):
    frames = round(TUNES[tune]().seconds * RATE)
    blocks = [*islice(mixer.looped(RESOURCES / "music" / f"{tune}.ogg"), frames // BLOCK + 100)]
    peaks = [max(max(block), -min(block)) for block in blocks]
    assert frames >= 120 * RATE
    assert 0.0005 < min(peaks) < max(peaks) < 1.1 * MUSIC_PEAK
    around = [*islice(chain.from_iterable(blocks), frames - BLOCK, frames + BLOCK)]
    # It starts again at the very sample where its last bar ends.
    assert around[BLOCK:] == [*blocks[0]]
    assert abs(around[BLOCK] - around[BLOCK - 1]) <= largest_step(around[:BLOCK])


def test_music_is_streamed():
    music = Music()
    music.wanted = "eventyr", 100
    mix = Mixer(music)
    tracemalloc.start()
    loudest = max(max(mix.read(1000)) for _ in range(200))
    most_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert loudest > 0.01
    assert most_bytes < 500_000


def test_effects_overlap_each_other_and_the_music_at_their_own_volumes(steady):
    steady.wanted = "kleppesto", 50
    mix = Mixer(steady)
    mix.read(RATE)
    mix.play("coins", 50)
    mix.play("dice", 70)
    heard = [sample for _ in range(50) for sample in mix.read(1001)][DELAY:]
    expected = [0.2 / 4] * len(heard)
    for name, gain in (("coins", 0.25), ("dice", 0.49)):
        for place, sample in enumerate(effect_samples(name)):
            expected[place] += sample * gain
    assert max(abs(one - other) for one, other in zip(heard, expected, strict=True)) < 1e-6


def test_a_pile_of_effects_is_turned_down_and_not_cut_off(steady):
    steady.wanted = "kleppesto", 100
    mix = Mixer(steady)
    mix.read(RATE)
    for _ in range(50):
        mix.play("win", 100)
    heard = mix.read(3 * RATE)
    assert max(map(abs, heard)) == pytest.approx(CEILING, abs=0.01)
    assert max(map(abs, heard)) <= CEILING + 1e-6
    assert len([sample for sample in heard if abs(sample) > CEILING - 0.0001]) < 50
    assert heard[-1] == pytest.approx(0.2)


def test_the_music_ducks_rises_changes_and_stops_without_a_jump(steady):
    mix = Mixer(steady)
    heard = []
    for wanted, is_ducked, level in (
        (("kleppesto", 100), False, 0.2),
        (("kleppesto", 100), True, 0.2 * DUCKED),
        (("kleppesto", 100), False, 0.2),
        (("kleppesto", 50), False, 0.05),
        (("eventyr", 100), False, -0.2),
        (("", 100), False, 0),
    ):
        steady.wanted = wanted
        steady.is_ducked = is_ducked
        heard += mix.read(RATE)
        assert heard[-1] == pytest.approx(level)
    assert largest_step(heard) < 0.0001


def test_a_new_volume_does_not_start_the_tune_again():
    def last_block(*volumes):
        music = Music()
        mix = Mixer(music)
        for volume in volumes:
            music.wanted = "kleppesto", volume
            heard = mix.read(RATE)
        return heard[-BLOCK:]

    assert last_block(30, 100) == last_block(100, 100) != last_block(100)


def test_a_missing_or_broken_file_is_silent(tmp_path, monkeypatch):
    for name in ("sounds/broken.wav", "music/broken.ogg"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(b"no sound")
    monkeypatch.setattr(mixer, "shipped", lambda _: tmp_path)
    music = Music()
    mix = Mixer(music)
    for name in ("broken", "missing"):
        music.wanted = name, 100
        mix.play(name, 100)
        assert [*mix.read(RATE)] == [0] * RATE


@pytest.fixture
def started(monkeypatch):
    """Gives the stand-ins for the processes that a speaker starts."""
    processes = []

    class Process:
        def __init__(self, *_):
            self.has_ended = False
            self.messages = []
            self.send = self.messages.append
            processes.append(self)

        def close(self, _):
            self.has_ended = True

    monkeypatch.setattr(sound, "Companion", Process)
    return processes


def test_a_speaker_starts_nothing_until_something_is_to_be_heard_or_after_it_is_closed(started):
    speaker = sound.Speaker()
    speaker.duck(True)
    speaker.set_music("", 100)
    speaker.set_music("eventyr", 0)
    speaker.play("win", 0)
    speaker.close()
    speaker.play("win", 100)
    assert started == []


def test_a_new_process_takes_up_the_music_of_a_dead_one(started, monkeypatch):
    monkeypatch.setattr(sound, "_RESTART_SECONDS", 0)
    speaker = sound.Speaker()
    speaker.set_music("eventyr", 40)
    speaker.duck(True)
    started[0].has_ended = True
    speaker.play("win", 70)
    assert started[1].messages == [{"effect": ("win", 70), "music": ("eventyr", 40), "is_ducked": True}]


def test_the_game_itself_loads_no_audio_library_and_prints_nothing(tmp_path):
    script = """
import sys
from kleppesto_qt.app.sound import Speaker
speaker = Speaker()
speaker.play("step", 1)
speaker.close()
sys.exit("miniaudio" in sys.modules)
"""
    environment = os.environ | {"PULSE_SERVER": f"unix:{tmp_path / 'none'}"}
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")


def test_the_notation_gives_keys_and_times_and_refuses_a_short_bar():
    score = Score(beat_seconds=0.5, beats_in_bar=3).play(FLUTE, "C4 r Bb3+F#4 | A4:3", 60, bar=1)
    assert [(note.key, note.start) for note in score.notes] == [(60, 1.5), (58, 2.5), (66, 2.5), (69, 3)]
    assert chord_keys("F#m", "A3") == [66, 69, 73, 78, 81, 85]
    with pytest.raises(ValueError, match="3 beats"):
        score.play(FLUTE, "C4 D4", 60)
