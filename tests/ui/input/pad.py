"""A bare window with the touch guard on it, and one control whose stakes a test chooses."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QInputEvent, QTouchEvent, QWindow
from PySide6.QtTest import QTest

from kleppesto_qt.texts import touches
from kleppesto_qt.viewmodels.input.touch_guard import Stakes, TouchGuard
from tests.ui.clock import ControlledClock
from tests.ui.driver import touch_screen

HERE = 500, 400
_OBJECTIONS = (touches.changed, touches.in_a_run, touches.held, touches.slid, touches.crowded, touches.broad)


class _DeviceClock(QObject):
    """Stamps events with a time of the device's own, which is not the program's."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.behind = clock, 900

    def eventFilter(self, watched, event):
        if isinstance(event, QInputEvent):
            event.setTimestamp(round(1000 * (self.clock.now() - self.behind)))
        return False


class _Window(QWindow):
    def __init__(self):
        super().__init__()
        self.events = 0

    def touchEvent(self, event):
        """Takes the touch, so that Qt makes no mouse event of it."""
        self.events += 1
        event.accept()


class Pad:
    """Is 1000 by 800, so taps within 64 pixels of each other are on one place."""

    def __init__(self, **options):
        self.clock, self.window = ControlledClock(), _Window()
        self.window.resize(1000, 800)
        self.window.show()
        assert QTest.qWaitForWindowExposed(self.window)
        self.guard = TouchGuard(self.window, self.clock, **options)
        self.device = _DeviceClock(self.clock)
        self.window.installEventFilter(self.device)
        self.name, self.stakes, self.shown_at = "buy", Stakes.DECISION, self.clock.now() - 60
        self.box, self.zone = QRectF(300, 300, 400, 200), QRectF()
        # Called while a tap is being judged, as a control's own handler is.
        self.then = lambda: None
        self.verdicts, self.heard, self._fingers = [], [], {}
        for name in ("landed", "lifted", "lost", "touched", "keyed", "operator_corner_held"):
            getattr(self.guard, name).connect(lambda *values, name=name: self.heard.append((name, *values)))
        self.guard.lifted.connect(self.judge)

    def close(self):
        self.window.destroy()
        self.clock.close()

    def judge(self, *_):
        """Notes "fired", or the name of the objection."""
        objection = self.guard.objection(self.name, self.stakes, self.shown_at, self.box, self.zone)
        self.verdicts.append({"": "fired", **{each(): each.__name__ for each in _OBJECTIONS}}[objection])
        self.then()
        return self.verdicts[-1]

    def show(self, stakes=Stakes.DECISION, name="buy"):
        self.name, self.stakes, self.shown_at = name, stakes, self.guard.now()

    def wait(self, seconds):
        self.clock.run(seconds)

    def progress(self):
        return round(self.guard.pause_progress(self.name, self.shown_at, self.box), 2)

    def touch(self, down=None, move=None, up=()):
        sequence = QTest.touchEvent(self.window, touch_screen(), False)
        self._fingers |= move or {}
        for finger in self._fingers.keys() - {*up}:
            sequence.move(finger, QPoint(*self._fingers[finger]), self.window)
        for finger, place in (down or {}).items():
            self._fingers[finger] = place
            sequence.press(finger, QPoint(*place), self.window)
        for finger in up:
            sequence.release(finger, QPoint(*self._fingers.pop(finger)), self.window)
        sequence.commit(False)

    def cancel(self):
        """The system takes all fingers over. Qt is then told of their end, which the guard has no use for."""
        QCoreApplication.sendEvent(self.window, QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
        heard = [*self.heard]
        self.touch(up=[*self._fingers])
        return heard

    def tap(self, after=3, at=HERE, hold=0.05, to=None, finger=0):
        """Gives the verdict."""
        self.wait(after)
        self.touch(down={finger: at})
        self.wait(hold)
        if to:
            self.touch(move={finger: to})
        self.touch(up=[finger])
        return self.verdicts[-1] if self.verdicts else None

    def mouse(self, act, at=HERE, button=Qt.MouseButton.LeftButton):
        getattr(QTest, f"mouse{act}")(self.window, button, pos=QPoint(*at))

    def key(self, key=Qt.Key.Key_Space, after=3):
        self.wait(after)
        QTest.keyClick(self.window, key)
        self.guard.begin_key_press()
        self.judge()
        self.guard.end_press()
        return self.verdicts[-1]

    def reader(self, at=HERE, after=3):
        self.wait(after)
        self.guard.begin_reader_press(QPointF(*at))
        self.judge()
        self.guard.end_press()
        return self.verdicts[-1]
