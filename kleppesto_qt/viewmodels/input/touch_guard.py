"""The one check of whether a control may fire, for finger, pen, mouse, keyboard and screen reader alike.

A decision counts only if its button was there, meaning what it means now, before the run of taps began. What costs
nothing counts in a run too, once it has been on show for a second.

A run is taps on one place, or anywhere just after a throw or a hurrying tap. It ends with a pause of 0.95 s, or 1.35
times its own beat for beats of up to 2 s. Touches are timed by their device, so a slow machine changes nothing.

    Stakes      Also refuses
    harmless    a finger that slides off (but for the dice), and a resting hand that is lifted after another has tapped
    dismissal   a touch that began before it could be seen, and for its first second a run that began before it
    free move   a touch over 1.5 s, a wipe over 48 px, and a second finger, unless that is on another bidder's paddle or
                at rest more than 160 px away
    decision    a run that began before it, however long that run goes on
    money       a touch that is wider than 80 px and than twice what this screen usually reports
"""

import math
from dataclasses import dataclass
from enum import IntEnum

from PySide6 import QtCore
from PySide6.QtCore import QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QWindow

from ...texts import touches
from ..timing import Clock
from ..view import View, slot
from .contacts import Contact, Contacts, EventTime
from .tap_runs import Run, Runs

# Seconds: to see a new button, to find one after everything has moved, and between two presses that are both meant.
_SEEING_TIME = 0.3
_FINDING_TIME = 0.65
_DOUBLE_TAP_TIME = 0.4
# Seconds until a button that costs nothing takes a tap from a finger that never paused.
_SHOWING_TIME = 1.0
_CORNER_HOLD_TIME = 3.0
# Shares of the window's shorter side.
_RUN_REACH = 0.08
_CORNER_REACH = 0.19
# Presses of a key all count as taps on one place.
_KEYS = QPointF(-1e6, -1e6)


@dataclass(frozen=True, slots=True)
class _Tap:
    contact: Contact
    run: Run


class Stakes(IntEnum):
    HARMLESS = 0
    # Puts away something that should be seen first.
    DISMISSAL = 1
    # Moves the game on, and gives nothing up.
    FREE_MOVE = 2
    DECISION = 3
    MONEY = 4


@dataclass(frozen=True, slots=True)
class GuardShown:
    # Changes whenever `pause_progress` may have a new answer.
    revision: int = 0


class TouchGuard(View[GuardShown]):
    # A contact's number, and where it is. The slots below speak of the tap that was lifted last.
    landed = Signal(int, QPointF)
    lifted = Signal(int, QPointF)
    lost = Signal(int)
    touched = Signal()
    keyed = Signal()
    # A long press in the top left corner, where that is listened for.
    operator_corner_held = Signal()

    def __init__(self, window: QWindow, clock: Clock, has_operator_corner: bool = False) -> None:
        super().__init__()
        self._window = window
        self._clock = clock
        self._has_operator_corner = has_operator_corner
        self._buttons_moved_at = -math.inf
        self._key_at = EventTime(clock.now())
        self._tap: _Tap | None = None
        self._down: dict[int, Run] = {}
        self._runs = Runs(clock, self)
        self._runs.changed.connect(self._revise)
        contacts = Contacts(clock, self)
        contacts.landed.connect(self._land)
        contacts.lifted.connect(self._lift)
        contacts.lost.connect(self._lose)
        contacts.keyed.connect(self._key)
        window.installEventFilter(contacts)

    @slot
    def now(self) -> float:
        return self._clock.now()

    @slot
    def note_buttons_moved(self) -> None:
        """Notes that the buttons have moved, or passed to another player."""
        self._buttons_moved_at = self._clock.now()

    @slot
    def note_motion(self) -> None:
        if self._tap:
            self._tap.run.set_off_motion = True

    @slot
    def note_hurrying(self) -> None:
        if self._tap:
            self._tap.run.has_hurried = True

    @slot
    def begin_key_press(self) -> None:
        self._begin_press(_KEYS, self._key_at)

    @slot
    def begin_reader_press(self, place: QPointF) -> None:
        self._begin_press(place, EventTime(self._clock.now()))

    @slot
    def end_press(self) -> None:
        self._tap = None

    @slot
    def why_gone(self) -> str:
        """Gives the objection to a tap whose control went away under it. A resting hand gets none."""
        return "" if self._tap is None or self._tap.contact.is_resting_hand else touches.changed()

    @slot
    def objection(self, name: str, stakes: Stakes, shown_at: float, box: QRectF, zone: QRectF) -> str:
        """Says why the tap may not fire the control, or gives nothing if it may.

        A zone is one person's own part of the screen, and fingers outside it are other people's.
        """
        assert self._tap
        contact = self._tap.contact
        run = self._tap.run
        aim = run.aim
        run.aim = ""
        if contact.is_resting_hand:
            return touches.held()
        if contact.slid and (stakes >= Stakes.FREE_MOVE or not box.contains(contact.position)):
            return touches.slid()
        if stakes < Stakes.FREE_MOVE:
            run.keep_the_beat()
            return self._unseen(self._tap, shown_at) if stakes == Stakes.DISMISSAL else ""
        if stakes == Stakes.FREE_MOVE and self._has_been_on_show(contact, max(shown_at, self._buttons_moved_at)):
            run.keep_the_beat()
            return self._no_finger(contact, stakes, zone)
        is_repeat = run.taps > 1 and aim == name
        objection = self._too_soon(self._tap, shown_at, is_repeat) or self._no_finger(contact, stakes, zone)
        # A bid that was overtaken was still aimed, and may be tried again at once.
        if is_repeat or (run.taps == 1 and not (objection and zone.isEmpty())):
            run.aim = name
        return objection

    @slot
    def pause_progress(self, name: str, shown_at: float, box: QRectF) -> float:
        """Gives the share that has passed of the pause that a decision waits for, from 0 to 1.

        A decision waits for a pause if it came up under a finger that is still tapping. Otherwise the share is 1.
        """
        ready_at = self._ready_at(shown_at)
        earlier = [run for run in self._runs.open() if run.began < ready_at and run.aim != name]
        in_the_way = [run for run in earlier if run.is_roaming or box.contains(run.place)]
        return min((run.silence / run.pause for run in in_the_way), default=1.0)

    @staticmethod
    def _has_been_on_show(contact: Contact, shown_at: float) -> bool:
        return contact.began.handled >= shown_at + _SHOWING_TIME

    def _unseen(self, tap: _Tap, shown_at: float) -> str:
        """Gives the objection to putting away something that may not have been seen, or nothing."""
        if self._has_been_on_show(tap.contact, shown_at):
            return ""
        if tap.run.taps > 1 and tap.run.began < shown_at:
            return touches.in_a_run()
        return touches.changed() if tap.contact.began.handled < shown_at + _SEEING_TIME else ""

    def _ready_at(self, shown_at: float) -> float:
        return max(shown_at + _SEEING_TIME, self._buttons_moved_at + _FINDING_TIME)

    def _too_soon(self, tap: _Tap, shown_at: float, is_repeat: bool) -> str:
        """Gives the objection to a decision that comes too soon after the tap before it, or nothing.

        The same decision may be made again in one run, as when paying several bills.
        """
        run = tap.run
        ready_at = self._ready_at(shown_at)
        if run.began >= ready_at:
            return ""
        if run.taps == 1:
            return touches.changed()
        if not is_repeat or run.beat < _DOUBLE_TAP_TIME or run.began < self._buttons_moved_at + _FINDING_TIME:
            return touches.in_a_run()
        return touches.changed() if tap.contact.began.handled < ready_at else ""

    def _no_finger(self, contact: Contact, stakes: Stakes, zone: QRectF) -> str:
        if any(zone.isEmpty() or zone.contains(other) for other in contact.other_fingers):
            return touches.crowded()
        if contact.was_held:
            return touches.held()
        return touches.broad() if contact.is_broad and stakes == Stakes.MONEY else ""

    @property
    def _side(self) -> int:
        return min(self._window.width(), self._window.height())

    def _begin_press(self, place: QPointF, time: EventTime) -> None:
        run = self._runs.join(place, time, _RUN_REACH * self._side)
        self._runs.lift(run, time)
        self._tap = _Tap(Contact(-1, time, time, place, place), run)

    @Slot(object)
    def _land(self, contact: Contact) -> None:
        self._down[contact.number] = self._runs.join(contact.origin, contact.began, _RUN_REACH * self._side)
        self.touched.emit()
        self.landed.emit(contact.number, contact.origin)

    @Slot(object)
    def _lift(self, contact: Contact) -> None:
        is_in_corner = max(contact.position.x(), contact.position.y()) < _CORNER_REACH * self._side
        is_finger = not (contact.slid or contact.is_broad or contact.other_fingers or contact.is_resting_hand)
        if self._has_operator_corner and is_in_corner and is_finger and contact.duration >= _CORNER_HOLD_TIME:
            self._lose(contact)
            self.operator_corner_held.emit()
            return
        run = self._down.pop(contact.number)
        self._runs.lift(run, contact.ended)
        self._tap = _Tap(contact, run)
        self.lifted.emit(contact.number, contact.position)
        self.end_press()

    @Slot(object)
    def _lose(self, contact: Contact) -> None:
        self._runs.drop(self._down.pop(contact.number))
        self.lost.emit(contact.number)

    @Slot(int, object)
    def _key(self, key: int, time: EventTime) -> None:
        # Not at the top of the module, since the namespace Qt is slow to load.
        keys = QtCore.Qt.Key
        if key in (keys.Key_Space, keys.Key_Return, keys.Key_Enter):
            self._key_at = time
        elif key in (keys.Key_Tab, keys.Key_Backtab, keys.Key_Left, keys.Key_Right, keys.Key_Up, keys.Key_Down):
            self._runs.clear()
        self.keyed.emit()

    @Slot()
    def _revise(self) -> None:
        self.show(GuardShown(self.shown.revision + 1))
