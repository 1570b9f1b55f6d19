"""Tells a deliberate tap from a palm, a bounce or a scramble. It watches every touch on the window."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtQml import QmlElement

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

# Seconds.
ARMING_TIME = 0.3
DOUBLE_TAP_TIME = 0.4
RESTING_TIME = 1.5
KNOCK_TIME = 3.0
# Logical pixels.
DOUBLE_TAP_REACH = 60
SLIDE_LIMIT = 48
PALM_WIDTH = 80
PALM_REACH = 160
KNOCK_REACH = 150

_MOUSE = -1
_TOUCH_EVENTS = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)
_MOUSE_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease)


@dataclass(slots=True)
class _Contact:
    began: float
    origin: QPointF
    position: QPointF
    ended: float = math.inf
    wide: bool = False
    slid: bool = False
    bounced: bool = False
    # Where the other fingers were that were down at the same time.
    company: list[QPointF] = field(default_factory=list)

    @property
    def rested(self) -> bool:
        return self.ended - self.began > RESTING_TIME


def _distance(one: QPointF, other: QPointF) -> float:
    return math.hypot(one.x() - other.x(), one.y() - other.y())


@QmlElement
class TouchGuard(QObject):
    touched = Signal()
    keyed = Signal()
    # A long press in the top left corner.
    knocked = Signal()

    def __init__(self, clock: Callable[[], float] = time.monotonic, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._clock = clock
        self._down: dict[int, _Contact] = {}
        self._lifted: list[_Contact] = []

    @Slot(result=float)
    def now(self) -> float:
        return self._clock()

    @Slot(float, result=bool)
    def isArmed(self, shown_at: float) -> bool:
        return self._clock() >= shown_at + ARMING_TIME

    @Slot(QPointF, result=bool)
    def isFinger(self, position: QPointF) -> bool:
        """Whether the touch that just ended here was a tap at all."""
        contact = self._lifted_at(position)
        return contact is not None and not (contact.wide or contact.rested)

    @Slot(QPointF, float, QRectF, result=str)
    def objection(self, position: QPointF, shown_at: float, zone: QRectF) -> str:
        """Why the touch that just ended here may not change the game, or nothing if it may.

        Fingers outside the zone are other people's. An empty zone is the whole window.
        """
        contact = self._lifted_at(position)
        if contact is None or contact.wide or contact.slid:
            return "stray"
        if contact.bounced or contact.began < shown_at + ARMING_TIME:
            return "early"
        if any(zone.isEmpty() or zone.contains(other) for other in contact.company):
            return "crowded"
        return "held" if contact.rested else ""

    def _lifted_at(self, position: QPointF) -> _Contact | None:
        return min(reversed(self._lifted), key=lambda contact: _distance(contact.position, position), default=None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _TOUCH_EVENTS and isinstance(event, QTouchEvent):
            if kind == QEvent.Type.TouchBegin:
                self._down.clear()
            for point in event.points():
                self._follow(point.id(), point)
        elif kind in _MOUSE_EVENTS and isinstance(event, QMouseEvent):
            # The system also makes mouse events out of touches, which have been counted already.
            made_from_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if event.button() == Qt.MouseButton.LeftButton and not made_from_touch:
                self._follow(_MOUSE, event.point(0))
        elif kind == QEvent.Type.KeyPress:
            self.keyed.emit()
        elif kind == QEvent.Type.TouchCancel:
            self._down.clear()
        return False

    def _follow(self, finger: int, point: QEventPoint) -> None:
        # A finger that is reported as pressed twice has not been lifted, but a mouse button's release can get lost.
        if point.state() == QEventPoint.State.Pressed and (finger == _MOUSE or finger not in self._down):
            self._down.pop(finger, None)
            self._down[finger] = self._land(point.scenePosition())
            self.touched.emit()
        contact = self._down.get(finger)
        if contact is None:
            return
        size = point.ellipseDiameters()
        contact.position = point.scenePosition()
        contact.wide |= max(size.width(), size.height()) > PALM_WIDTH
        contact.slid |= _distance(contact.position, contact.origin) > SLIDE_LIMIT
        if point.state() == QEventPoint.State.Released:
            contact.ended = self._clock()
            self._forget_old()
            self._lifted.append(self._down.pop(finger))
            is_in_corner = max(contact.position.x(), contact.position.y()) < KNOCK_REACH and not contact.slid
            if is_in_corner and contact.ended - contact.began >= KNOCK_TIME:
                self.knocked.emit()

    def _forget_old(self) -> None:
        self._lifted = [contact for contact in self._lifted if self._clock() - contact.ended < DOUBLE_TAP_TIME]

    def _land(self, position: QPointF) -> _Contact:
        contact = _Contact(self._clock(), position, position)
        self._forget_old()
        contact.bounced = any(_distance(earlier.position, position) < DOUBLE_TAP_REACH for earlier in self._lifted)
        for other in self._down.values():
            # A hand that has come to rest some way off must not lock the game.
            at_rest = other.wide or contact.began - other.began > RESTING_TIME
            if not at_rest or _distance(other.position, position) < PALM_REACH:
                contact.company.append(other.position)
                other.company.append(position)
        return contact
