"""The voice, with Qt's mock engine. tests/devices listens to a real one."""

import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QLocale, Qt

from kleppesto_qt.app import speech
from kleppesto_qt.app.preflight import why_no_voice
from kleppesto_qt.app.voice import Voice

PATIENCE_MS = 60_000
# The mock would need many minutes for it.
LONG = "ord " * 5000


class Listener:
    def __init__(self, voice):
        self.voice = voice
        self.heard = []
        self.threads = set()
        for signal in (voice.spoken, voice.speakingChanged):
            signal.connect(self._note, Qt.ConnectionType.DirectConnection)
        voice.languagesChanged.connect(lambda: self._note(voice.languages), Qt.ConnectionType.DirectConnection)

    def _note(self, news):
        self.heard.append(news)
        self.threads.add(threading.current_thread())


@pytest.fixture
def listen(qapp):
    voices = []

    def to(engine="mock"):
        voices.append(Voice(engine))
        return Listener(voices[-1])

    yield to
    for voice in voices:
        voice.close()


@pytest.fixture
def until(qtbot):
    return lambda listener, news: qtbot.waitUntil(lambda: news in listener.heard, timeout=PATIENCE_MS)


def test_only_the_latest_line_waits_for_the_engine_and_all_news_comes_on_this_thread(listen, until):
    listener = listen()
    listener.voice.say("Først", "nb", 100)
    listener.voice.say("<b>Ola</b> vann", "nn", 100)
    assert listener.voice.languages is None
    until(listener, False)
    assert listener.heard == [{"nn", "nb", "en"}, True, "<b>Ola</b> vann", False]
    assert listener.threads == {threading.main_thread()}


def test_a_new_line_cuts_the_last_one_short(listen, until):
    listener = listen()
    listener.voice.say(LONG, "nb", 100)
    until(listener, LONG)
    listener.voice.say("Enough", "en", 100)
    until(listener, False)
    assert listener.heard[1:] == [True, LONG, "Enough", False]


def test_stop_ends_a_line_and_drops_one_that_waits(listen, until):
    listener = listen()
    listener.voice.say("Aldri", "nb", 100)
    listener.voice.stop()
    until(listener, {"nn", "nb", "en"})
    listener.voice.say(LONG, "nb", 100)
    until(listener, LONG)
    listener.voice.stop()
    until(listener, False)
    assert listener.heard[1:] == [True, LONG, False]


def test_nothing_is_said_at_no_volume_without_words_or_without_a_voice(listen, until):
    listener = listen()
    listener.voice.prepare()
    until(listener, {"nn", "nb", "en"})
    for line in (("Stille", "nb", 0), (" <> ", "nb", 100), ("Hej", "sv", 100), ("Hei", "nb", 100)):
        listener.voice.say(*line)
    until(listener, False)
    assert listener.heard[1:] == [True, "Hei", False]


def test_a_process_that_dies_is_replaced_for_the_next_line(listen, until):
    listener = listen()
    listener.voice.say(LONG, "nb", 100)
    until(listener, LONG)
    listener.voice._process._process.kill()
    until(listener, False)
    listener.voice.say("Igjen", "nb", 100)
    until(listener, "Igjen")
    assert listener.heard[:6] == [{"nn", "nb", "en"}, True, LONG, False, True, "Igjen"]


def test_closing_ends_the_process_for_good(listen, until, qtbot):
    listener = listen()
    listener.voice.say(LONG, "nb", 100)
    until(listener, LONG)
    process = listener.voice._process
    listener.voice.prepare()
    assert listener.voice._process is process
    listener.voice.close()
    listener.voice.say("For seint", "nn", 100)
    qtbot.waitUntil(lambda: process.has_ended, timeout=PATIENCE_MS)
    assert (listener.heard[1:], listener.voice._process) == ([True, LONG, False], None)


def test_an_engine_that_is_not_there_has_no_languages_and_prints_nothing(listen, until, capfd):
    listener = listen("none-such")
    listener.voice.say("Hei", "nb", 100)
    until(listener, frozenset())
    assert (listener.heard, capfd.readouterr().err) == ([frozenset()], "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes these from the system")
@pytest.mark.parametrize("library", ["libva.so.2", "libspeechd.so.2"])
def test_a_library_that_cannot_be_loaded_is_named_once(listen, until, capfd, tmp_path, monkeypatch, library):
    (tmp_path / library).touch()
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path / 'none'}")
    listener = listen("")
    listener.voice.say("Hei", "nb", 100)
    until(listener, frozenset())
    listener.voice.say("Hei igjen", "nb", 100)
    (line,) = capfd.readouterr().err.splitlines()
    assert f"library {library} could not be loaded" in line
    assert listener.voice._process is None


def test_a_missing_library_is_named():
    error = ImportError("libpulse.so.0: cannot open shared object file: No such file or directory")
    assert "library libpulse.so.0 could not" in why_no_voice(error)


# Its engine hangs on the first line, and holds Python's lock as a call into Qt does.
STUCK = """
import ctypes, sys
from kleppesto_qt.app import speech, voice_process

freeze = ctypes.PyDLL("kernel32").Sleep if sys.platform == "win32" else ctypes.PyDLL(None).sleep
speech.Speech._say = lambda *_: freeze(10**6)
voice_process._STUCK_SECONDS = 4
voice_process.main("mock")
"""


def test_a_process_whose_engine_hangs_ends_by_itself_but_an_idle_one_stays():
    with subprocess.Popen([sys.executable, "-c", STUCK], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert b"languages" in process.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(5)
            process.stdin.write(b'{"text": "Hei", "language": "nb", "volume": 80}\n')
            process.stdin.close()
            assert process.wait(60) == 1
        finally:
            process.kill()


def test_the_game_itself_never_loads_qts_speech():
    script = """
import sys
from PySide6.QtCore import QCoreApplication
from kleppesto_qt.app.voice import Voice
application = QCoreApplication()
voice = Voice("mock")
voice.spoken.connect(application.quit)
voice.say("Hei", "nb", 100)
application.exec()
voice.close()
sys.exit("PySide6.QtTextToSpeech" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE_MS / 1000)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")


@pytest.mark.parametrize(
    ("text", "language", "words"),
    [
        ("<b>Ola</b> vann", "nn", "b Ola /b vann"),
        ('<speak><break time="9s"/>', "en", 'speak break time="9s"/'),
        ("Kari&Ola &lt;", "nb", "Kari og Ola og lt;"),
        ("[[h@loU]]\r\n.\r\n\x01", "en", "h@loU ."),
    ],
)
def test_the_engine_gets_no_markup(qapp, monkeypatch, text, language, words):
    said = []
    monkeypatch.setattr(speech, "reply", lambda **_: None)
    monkeypatch.setattr(speech.QTextToSpeech, "say", lambda engine, text: said.append((text, engine.locale().name())))
    speech.Speech(["mock"])._obey({"text": text, "language": language, "volume": 100})
    assert said == [(words, "en_GB" if language == "en" else "nb_NO")]


@pytest.mark.parametrize(
    ("language", "offered", "picked"),
    [
        ("nn", "en_GB nn_NO nb_NO", "nb_NO"),
        ("nb", "en_GB da_DK sv_SE", None),
        ("en", "en_US en_GB", "en_GB"),
        ("en", "nb_NO en_US", "en_US"),
        ("en", "nb_NO", None),
    ],
)
def test_a_language_gets_only_its_own_voice(language, offered, picked):
    locale = speech.locale_for(language, map(QLocale, offered.split()))
    assert (locale.name() if locale else None) == picked
