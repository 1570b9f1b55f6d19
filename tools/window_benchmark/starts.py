"""Times the real command, from the start of its process. Only Qt is imported ahead of the game."""

import json
import os
import resource
import time
from collections.abc import Iterator
from pathlib import Path

_EMPTY = b"import QtQuick.Controls\nApplicationWindow { visible: true; width: 1920; height: 1080 }"


def finish(**figures: float) -> None:
    print(json.dumps(figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}), flush=True)
    os._exit(0)


def empty_window(folder: Path) -> None:
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQml import QQmlApplicationEngine
    from PySide6.QtQuick import QQuickWindow

    application = QGuiApplication([])
    engine = QQmlApplicationEngine()
    engine.loadData(_EMPTY)
    window = engine.rootObjects()[0]
    assert isinstance(window, QQuickWindow)
    window.frameSwapped.connect(lambda: finish(home=time.time()))
    application.exec()


def pressed_at_once(folder: Path) -> None:
    _start(folder, wait_ms=0)


def pressed_later(folder: Path) -> None:
    _start(folder, wait_ms=2000)


def closed_again(folder: Path) -> None:
    """Leaves the data folder as a household's is when it has been used before."""
    _start(folder, wait_ms=2000, closes=True)
    finish()


def _visible(item, name: str) -> Iterator[object]:
    for child in item.childItems():
        if child.isVisible():
            if child.objectName() == name:
                yield child
            elif not child.objectName().startswith("square-"):
                yield from _visible(child, name)


def _start(folder: Path, wait_ms: int, closes: bool = False) -> None:
    """Starts the game, and taps "Continue" that long after it has been drawn."""
    from kleppesto_qt import cli
    from kleppesto_qt.app.splash_window import SplashWindow

    marks: dict[str, float] = {}
    wait_until_drawn = SplashWindow.wait_until_drawn

    def watch(splash: SplashWindow) -> None:
        from PySide6.QtCore import QTimer

        window = splash.window

        def tap(button) -> None:
            from PySide6.QtTest import QTest

            device = QTest.createTouchDevice()
            place = button.mapToScene(button.boundingRect().center()).toPoint()
            QTest.touchEvent(window, device, False).press(0, place, window).commit(False)
            marks["lifted"] = time.time()
            QTest.touchEvent(window, device, False).release(0, place, window).commit(False)

        def drawn() -> None:
            now = time.time()
            if "lifted" in marks:
                if any(board.property("built") >= 40 for board in _visible(window.contentItem(), "board")):
                    finish(home=marks["home"], whole=now, waited=1000 * (now - marks["lifted"]))
            elif "home" not in marks and (button := next(_visible(window.contentItem(), "resume"), None)):
                marks["home"] = now
                QTimer.singleShot(wait_ms, window, window.close if closes else lambda: tap(button))

        window.frameSwapped.connect(drawn)
        wait_until_drawn(splash)

    SplashWindow.wait_until_drawn = watch
    cli.main(["--data-dir", str(folder), "--size", "1920x1080"])
