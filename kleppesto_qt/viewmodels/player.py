"""A player: the plaque, the token, and the head of the hand panel."""

from PySide6.QtCore import Property, QObject, QUrl, Signal
from PySide6.QtQml import QmlElement

from ..engine.commands import GiveUp
from ..storage.seats import LEVEL_CHOICES, SIDES
from .action import ActionView, Button
from .live import GivingUp, Live
from .pages import tools, visiting
from .pages.page import Page
from .view import View, colour, flag, number, part, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PlayerView(View):
    changed = Signal()
    # The amount, worded with its sign, and whether it came in.
    cashMoved = Signal(str, bool)
    present = Property(bool, flag("present"), notify=changed)
    name = Property(str, text("name"), notify=changed)
    playerColour = Property(str, colour("colour"), notify=changed)
    token = Property(QUrl, url("token"), notify=changed)
    mark = Property(QUrl, url("mark"), notify=changed)
    # Quarter turns clockwise from the bottom.
    side = Property(int, number("side"), notify=changed)
    # The side that the plaque is read from.
    facing = Property(int, number("facing"), notify=changed)
    cash = Property(str, text("cash"), notify=changed)
    cards = Property(int, number("cards"), notify=changed)
    status = Property(str, text("status"), notify=changed)
    # 0 is a person.
    level = Property(int, number("level"), notify=changed)
    jailed = Property(bool, flag("jailed"), notify=changed)
    out = Property(bool, flag("out"), notify=changed)
    position = Property(int, number("position"), notify=changed)
    # The token's place among those on its square.
    slot = Property(int, number("slot"), notify=changed)
    holdsHand = Property(bool, flag("holdsHand"), notify=changed)
    undo = Property(ActionView, part("_undo"), constant=True)
    claim = Property(ActionView, part("_claim"), constant=True)
    visit = Property(ActionView, part("_visit"), constant=True)
    giveUp = Property(ActionView, part("_give_up"), constant=True)

    def __init__(self, player: int, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        self._cash: int | None = None
        self._undo, self._claim, self._visit, self._give_up = (ActionView(self) for _ in range(4))

    def clear(self) -> None:
        self._cash = None
        self.show()
        for action in (self._undo, self._claim, self._visit, self._give_up):
            action.offer(None, 0)

    def refresh(self, live: Live, page: Page, stamp: int, turns_to_seats: bool) -> None:
        p, number, state = live.phrases, self._player, live.playback.shown
        player, token = state.players[number], p.token(number)
        holds_hand = page.player == number and page.name not in ("over", "auction", "deal", "first")
        level = live.session.seats[number].bot
        is_person = level is None
        reader = p.seats[number] if is_person else next((seat for seat in live.session.seats if not seat.bot), None)
        is_waiting = live.visitor is not None and number == state.turn and not state.rolled
        self.show(
            present=True,
            name=p.name(number),
            colour=token.colour,
            token=p.art(token.art),
            mark=p.art(token.mark),
            side=SIDES.index(p.seats[number].side),
            facing=SIDES.index(reader.side) if turns_to_seats and reader else 0,
            cash=p.tr("Out") if player.out else p.money(player.cash),
            cards=len(player.cards),
            status=p.tr("Waiting to throw") if is_waiting else p.word("In_jail") if player.jailed else "",
            level=LEVEL_CHOICES.index(level),
            jailed=player.jailed,
            out=player.out,
            position=player.position,
            slot=sum(other.position == player.position and not other.out for other in state.players[:number]),
            holdsHand=holds_hand,
        )
        if self._cash not in (None, player.cash) and not player.out:
            assert self._cash is not None
            self.cashMoved.emit(p.signed(player.cash - self._cash), player.cash > self._cash)
        self._cash = player.cash
        may_undo = is_person and live.session.undoer == number and not holds_hand and page.is_between_turns
        self._undo.offer(tools.undo(live, number) if may_undo else None, stamp)
        is_settled = not (holds_hand or live.playback.moving or live.playback.card)
        self._claim.offer(tools.claim(live, number) if is_settled and is_person else None, stamp)
        self._visit.offer(visiting.button(live, page, number), stamp)
        give_up = Button(
            f"give_up-{number}",
            p.name(number),
            lambda: live.enter(GivingUp(number)),
            reason=live.why_not(GiveUp(number)),
        )
        self._give_up.offer(give_up if is_person and not player.out else None, stamp)
