"""A player: the nameplate, the token, and the head of the turn panel."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ...engine.rules import phases
from ...model.seats import SIDES, level_choice
from ..input.action import ActionView
from ..view import Url, View
from .focus import Focus
from .picture import BoardPicture
from .race import WorthBar


def _badge(picture: BoardPicture, focus: Focus, player: int) -> str:
    seat = picture.seats[player]
    state = picture.state
    if seat.bot:
        return "bot"
    resting = "users" if seat.is_team else "lightbulb" if seat.is_helped else ""
    may_manage = not (state.players[player].out or state.winners or phases.check_may_manage(state, player))
    return "hammer" if may_manage and focus.is_between_turns else resting


@dataclass(frozen=True, slots=True)
class PlayerShown:
    present: bool = False
    name: str = ""
    colour: str = "transparent"
    token: Url = ""
    mark: Url = ""
    # Quarter turns clockwise from the bottom.
    side: int = 0
    # The side that the nameplate is read from.
    facing: int = 0
    cash: str = ""
    cards: int = 0
    status: str = ""
    # The computer's level, counted from 1. 0 is a person.
    level: int = 0
    # An icon's name.
    badge: str = ""
    jailed: bool = False
    out: bool = False
    position: int = 0
    # The token's place among those on its square.
    slot: int = 0
    has_panel: bool = False
    worth: WorthBar = WorthBar()


class PlayerView(View[PlayerShown]):
    # The amount, worded with its sign, and whether it came in.
    cashMoved = Signal(str, bool)
    undo: ActionView
    claim: ActionView

    def __init__(self, player: int, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        self._cash: int | None = None
        self.undo = ActionView(self)
        self.claim = ActionView(self)

    def refresh(self, picture: BoardPicture, focus: Focus, worth: WorthBar, turns_to_seats: bool) -> None:
        p = picture.phrases
        number = self._player
        state = picture.state
        player = state.players[number]
        token = p.token(number)
        has_panel = focus.player == number and focus.has_panel
        level = picture.seats[number].bot
        is_person = level is None
        reader = p.seats[number] if is_person else next((seat for seat in picture.seats if not seat.bot), None)
        shown = PlayerShown(
            present=True,
            name=p.name(number),
            colour=token.colour,
            token=p.art(token.art),
            mark=p.art(token.mark),
            side=SIDES.index(p.seats[number].side),
            facing=SIDES.index(reader.side) if turns_to_seats and reader else 0,
            cash=p.tr("Out") if player.out else p.brief_money(player.cash),
            cards=len(player.cards),
            status=p.word("In_jail") if player.jailed else "",
            level=level_choice(level),
            badge=_badge(picture, focus, number),
            jailed=player.jailed,
            out=player.out,
            position=player.position,
            slot=sum(other.position == player.position and not other.out for other in state.players[:number]),
            has_panel=has_panel,
            worth=worth,
        )
        self.show(shown)
        if self._cash not in (None, player.cash) and not player.out:
            assert self._cash is not None
            self.cashMoved.emit(p.signed(player.cash - self._cash), player.cash > self._cash)
        self._cash = player.cash
