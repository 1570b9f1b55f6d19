import subprocess
import sys
import time

import pytest

# Prints by how many MiB a window's memory grows while its scripts make garbage without a pause.
LITTER = """
import resource
from PySide6.QtGui import QGuiApplication
from kleppesto_qt.app.splash_window import SplashWindow

application, frame = QGuiApplication([]), SplashWindow((400, 400))
frame.engine.evaluate("var kept = Array.from({length: 300000}, (_, n) => ({n}))")
pages = lambda: int(open("/proc/self/statm").read().split()[1])
before = pages()
frame.engine.evaluate("for (let n = 0; n < 1e6; n++) { var litter = {n, list: [n]} }")
print((pages() - before) * resource.getpagesize() >> 20)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc")
def test_garbage_does_not_swell_the_heap(monkeypatch):
    monkeypatch.delenv("QV4_GC_TIMELIMIT", raising=False)
    run = subprocess.run([sys.executable, "-c", LITTER], capture_output=True, text=True, check=True)
    assert int(run.stdout) < 40


@pytest.mark.no_qt_log
def test_the_kiosk_hears_of_trouble_in_a_window_that_opens_later(qtbot, tmp_path):
    from kleppesto_qt.app.qml_engine import new_engine
    from kleppesto_qt.app.recovery import Recovery

    recoveries = []
    recovery, engine = Recovery(tmp_path, recoveries.append, time.monotonic), new_engine()
    engine.loadData(b'import QtQuick; Image { source: "file:///lost.png"; Component.onCompleted: missing() }')
    qtbot.waitUntil(lambda: recoveries == [False])
    recovery.close()
    log = (tmp_path / "errors.log").read_text("utf-8")
    assert (log.count("unexpected error"), "missing is not defined" in log, "lost.png" in log) == (1, True, True)
