"""The presses that the app makes itself: for computer players, and for bills if the table wants that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from ...engine import commands as c
from ...engine.events import Paid
from ...engine.state import Proposal, Purpose
from ...texts import computers
from ..play.live_game import LiveGame
from ..play.log_lines import latest_events
from ..play.panel_state import Mode, Notice
from ..settings import SettingsView
from ..timing import Clock
from ..turn_panel.page import Page, PageName

# Seconds at normal speed, where computers play among themselves. All but the first are cut while people wait.
_BILL_TIME = 1.5
_READING_TIME = 3.5
_THROW_TIME = 0.4
_MOVE_TIME = 0.9
_TRADE_TIME = 2.5
# People get these at any speed: to undo or act before the throw that follows their turn, and to get a bid in.
_CHANCE_TO_ACT = 2.0
_CHANCE_TO_BID = 1.2

_Press = Callable[[], object]


class Autopilot(QObject):
    def __init__(self, settings: SettingsView, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._press: _Press | None = None
        self._timer = clock.timer(self.step, self)

    @property
    def has_a_plan(self) -> bool:
        return self._press is not None

    def follow(self, live: LiveGame, page: Page, paused: bool, held: bool) -> None:
        """Plans the next move that is made without a press.

        Call it on every change, since a change voids what was planned. While held, a plan waits for `step`.
        """
        self.stop()
        if not paused and (plan := self._plan(live, page)):
            self._press = plan[0]
            if not held:
                self._timer.start(round(1000 * plan[1]))

    def step(self) -> None:
        if self._press:
            self._press()

    def stop(self) -> None:
        self._timer.stop()
        self._press = None

    def _plan(self, live: LiveGame, page: Page) -> tuple[_Press, float] | None:
        session = live.session
        pace = self._settings.reading_pace
        is_computers = session.is_computer(page.player)
        if live.playback.moving:
            return None
        if (
            is_computers
            and page.name in (PageName.CARD, PageName.NOTICE, PageName.DEAL, PageName.FIRST)
            and page.buttons.finish
        ):
            return page.buttons.finish.run, _READING_TIME * pace * live.haste
        # A short debtor and an interest bill have pages of their own, since they offer a choice.
        if page.name is PageName.BILL and self._settings.stored.auto_pay:
            return partial(live.send, c.Pay(page.player)), _BILL_TIME * pace
        is_watched = page.name in (PageName.COMPUTER, PageName.AUCTION) or (
            page.name is PageName.ANSWER and is_computers
        )
        # In a person's turn, a computer may claim rent, and build before the throw.
        if (is_watched or page.name in (PageName.ROLL, PageName.ACT)) and (move := session.computers.move()):
            return partial(_send, live, move), _wait(live, move[0], pace)
        return None


def _wait(live: LiveGame, command: c.Command, pace: float) -> float:
    session = live.session
    state = live.state
    people = session.people()
    hurried = pace * live.haste
    if state.auction:
        return _CHANCE_TO_BID if {*people} & {*state.auction.bidders} else _MOVE_TIME * hurried / 2
    if state.offer:
        return _MOVE_TIME * pace if state.offer.sender in people else _TRADE_TIME * hurried
    is_before_throw = not (state.rolled or state.bills or isinstance(command, c.ClaimRent))
    # Ending the round lets a person's claim lapse.
    if (is_before_throw and session.undoer in people) or (state.claims and not isinstance(command, c.ClaimRent)):
        return _CHANCE_TO_ACT
    last = next(latest_events(live), None)
    if isinstance(last, Paid) and last.purpose in (Purpose.HOUSE, Purpose.HOTEL):
        return _TRADE_TIME * hurried
    return (_THROW_TIME if people and isinstance(command, c.Roll) else _MOVE_TIME) * hurried


def _send(live: LiveGame, move: tuple[c.Command, ...]) -> None:
    offer = live.state.offer
    then = live.panel.mode
    command = move[0]
    is_a_persons = offer and not live.session.is_computer(offer.sender)
    if offer and is_a_persons and isinstance(command, c.Reject):
        then = _refusal(live, offer)
    live.send(*move, then=then)


def _refusal(live: LiveGame, offer: Proposal) -> Mode:
    """Makes the notice that says why a computer refuses an offer, and what it would take."""
    p = live.phrases
    objection = live.session.computers.objection()
    quote = live.session.computers.quote()

    def words() -> tuple[str, str]:
        return p.tr("{name} said no", name=p.name(offer.receiver)), computers.answer_text(p, objection, quote)

    return Notice(offer.sender, offer.receiver, words, quote.terms if quote else None)
