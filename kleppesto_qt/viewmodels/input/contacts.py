"""Follows each finger, pen and mouse button on a window, from where it lands until it lifts."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import count

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QInputEvent, QKeyEvent, QSinglePointEvent, QTouchEvent

from ..timing import Clock

# Seconds.
_RESTING_TIME = 1.5
# Logical pixels.
_SLIDE_LIMIT = 48
_PALM_REACH = 160
_NARROWEST_PALM = 80
# Devices differ several times over in the size that they give a finger, and some give none.
_FINGERS_IN_A_PALM = 2
_WIDTHS_KEPT = 15

_Type = QEvent.Type
_TOUCH_EVENTS = (_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd)
_PEN_EVENTS = (_Type.TabletPress, _Type.TabletRelease)
_MOUSE_EVENTS = (_Type.MouseButtonPress, _Type.MouseButtonRelease)
# The system repeats what these do as mouse events.
_ECHOED = (QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus, QInputDevice.DeviceType.Airbrush)
_POINTER = -1


@dataclass(frozen=True, slots=True)
class EventTime:
    """When an event was handled, and when its device says that it happened. They part when the program stalls."""

    handled: float
    stamped: float | None = None

    def since(self, earlier: "EventTime") -> float:
        if self.stamped is None or earlier.stamped is None:
            return self.handled - earlier.handled
        # The device's counter starts again after some weeks.
        return abs(self.stamped - earlier.stamped)


@dataclass(slots=True)
class Contact:
    number: int
    began: EventTime
    ended: EventTime
    origin: QPointF
    position: QPointF
    width: float = 0.0
    is_broad: bool = False
    slid: bool = False
    # Another contact came and went while this one lay still, so it is a hand at rest.
    is_resting_hand: bool = False
    # Where the other fingers were that were down at the same time.
    other_fingers: list[QPointF] = field(default_factory=list)

    @property
    def duration(self) -> float:
        return self.ended.since(self.began)

    @property
    def was_held(self) -> bool:
        return self.duration > _RESTING_TIME


def distance(one: QPointF, other: QPointF) -> float:
    return math.hypot(one.x() - other.x(), one.y() - other.y())


def width_of(point: QEventPoint) -> float:
    size = point.ellipseDiameters()
    return max(size.width(), size.height())


class Contacts(QObject):
    """An event filter that follows each finger, pen and mouse button.

    Each of the first three signals carries a Contact.
    """

    landed = Signal(object)
    lifted = Signal(object)
    # The system took it over, or never told of its end.
    lost = Signal(object)
    # The key, and its EventTime.
    keyed = Signal(int, object)

    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._clock = clock
        self._numbers = count()
        self._down: dict[int, Contact] = {}
        self._widths: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_WIDTHS_KEPT))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (_Type.TouchBegin, _Type.TouchCancel):
            self._lose(*(finger for finger in self._down if finger != _POINTER))
        if kind in _TOUCH_EVENTS and isinstance(event, QTouchEvent):
            self._follow_fingers(event)
        elif kind in _PEN_EVENTS + _MOUSE_EVENTS and isinstance(event, QSinglePointEvent):
            is_echo = kind in _MOUSE_EVENTS and event.deviceType() in _ECHOED
            if event.button() == QtCore.Qt.MouseButton.LeftButton and not is_echo:
                self._follow_pointer(event, kind in (_Type.TabletPress, _Type.MouseButtonPress))
        elif kind == _Type.KeyPress and isinstance(event, QKeyEvent):
            self.keyed.emit(event.key(), self._time_of(event))
        return False

    def _time_of(self, event: QInputEvent) -> EventTime:
        return EventTime(self._clock.now(), event.timestamp() / 1000)

    def _follow_pointer(self, event: QSinglePointEvent, is_press: bool) -> None:
        if is_press:
            self._lose(_POINTER)
            self._land(_POINTER, event.position(), self._time_of(event))
        elif _POINTER in self._down:
            self._move(_POINTER, event.position())
            self._lift(_POINTER, self._time_of(event))

    def _follow_fingers(self, event: QTouchEvent) -> None:
        time = self._time_of(event)
        widths = self._widths[event.device().systemId()]
        # Ahead of Qt Quick, only `position` is in the window's own coordinates.
        points = [(point.id(), point.state(), point.position(), width_of(point)) for point in event.points()]
        for finger, state, position, width in points:
            if state == QEventPoint.State.Pressed and finger not in self._down:
                self._land(finger, position, time)
            if contact := self._down.get(finger):
                self._move(finger, position)
                contact.width = max(contact.width, width)
                usual = sorted(widths)[len(widths) // 2] if widths else math.inf
                contact.is_broad = contact.width > max(_NARROWEST_PALM, _FINGERS_IN_A_PALM * usual)
        for finger, state, _, _ in points:
            if state == QEventPoint.State.Released and finger in self._down:
                widths.append(self._down[finger].width)
                self._lift(finger, time)

    def _land(self, finger: int, position: QPointF, time: EventTime) -> None:
        contact = Contact(next(self._numbers), time, time, position, position)
        # A pen or a mouse is aimed, whatever the hand beside it touches.
        for other in (other for key, other in self._down.items() if _POINTER not in (key, finger)):
            if not self._is_at_rest(other, time) or distance(other.position, position) < _PALM_REACH:
                contact.other_fingers.append(other.position)
                other.other_fingers.append(position)
        self._down[finger] = contact
        self.landed.emit(contact)

    def _move(self, finger: int, position: QPointF) -> None:
        contact = self._down[finger]
        contact.position = position
        contact.slid |= distance(position, contact.origin) > _SLIDE_LIMIT

    def _lift(self, finger: int, time: EventTime) -> None:
        contact = self._down.pop(finger)
        contact.ended = time
        for other in self._down.values():
            is_earlier = other.number < contact.number
            other.is_resting_hand |= is_earlier and not contact.was_held and self._is_at_rest(other, contact.began)
        self.lifted.emit(contact)

    def _lose(self, *fingers: int) -> None:
        for finger in fingers:
            if contact := self._down.pop(finger, None):
                self.lost.emit(contact)

    @staticmethod
    def _is_at_rest(contact: Contact, time: EventTime) -> bool:
        return contact.is_broad or time.since(contact.began) > _RESTING_TIME
