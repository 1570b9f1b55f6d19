import subprocess
import sys

import pytest

from kleppesto_qt.app import sound
from kleppesto_qt.beats.beat import Sound


@pytest.mark.parametrize("name", [*Sound])
def test_a_sound_is_short_and_streams_whole_at_its_volume(name):
    loud = sound.samples(name, 100)
    assert 0 < len(loud) < 2 * sound.RATE
    speaker = sound.Speaker()
    speaker.wanted, stream = (name, 50), speaker.stream()
    next(stream)
    streamed = [sample for _ in range(50) for sample in stream.send(1000)]
    assert streamed == [int(sample / 4) for sample in loud] + [0] * (50_000 - len(loud))


def test_playing_prints_nothing_with_or_without_a_device():
    script = "from kleppesto_qt.app.sound import Speaker; s = Speaker(); s.play('win', 0); s.close()"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
