"""A player: the nameplate, the token, and the head of the hand panel."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ...engine.commands import GiveUp
from ...engine.rules import phases
from ...storage.seats import LEVEL_CHOICES, SIDES
from ..input.action import ActionView, Button
from ..live_game import GivingUp, LiveGame
from ..view import Url, View
from .focus import Focus


def _badge(live: LiveGame, focus: Focus, player: int) -> str:
    seat, state = live.session.seats[player], live.state
    if seat.bot:
        return "bot"
    may_manage = not (state.players[player].out or state.winners or phases.check_may_manage(state, player))
    return "hammer" if may_manage and focus.is_between_turns else "lightbulb" if seat.is_helped else ""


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
    # 0 is a person.
    level: int = 0
    # An icon's name.
    badge: str = ""
    jailed: bool = False
    out: bool = False
    position: int = 0
    # The token's place among those on its square.
    slot: int = 0
    holds_hand: bool = False


class PlayerView(View[PlayerShown]):
    # The amount, worded with its sign, and whether it came in.
    cashMoved = Signal(str, bool)
    undo: ActionView
    claim: ActionView
    give_up: ActionView

    def __init__(self, player: int, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        self._cash: int | None = None
        self.undo, self.claim, self.give_up = (ActionView(self) for _ in range(3))

    def clear(self) -> None:
        self._cash = None
        super().clear()
        for action in (self.undo, self.claim, self.give_up):
            action.offer(None, 0)

    def refresh(self, live: LiveGame, focus: Focus, stamp: int, turns_to_seats: bool) -> None:
        p, number, state = live.phrases, self._player, live.playback.shown
        player, token = state.players[number], p.token(number)
        holds_hand = focus.player == number and focus.holds_hand
        level = live.session.seats[number].bot
        is_person = level is None
        reader = p.seats[number] if is_person else next((seat for seat in live.session.seats if not seat.bot), None)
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
            level=LEVEL_CHOICES.index(level),
            badge=_badge(live, focus, number),
            jailed=player.jailed,
            out=player.out,
            position=player.position,
            slot=sum(other.position == player.position and not other.out for other in state.players[:number]),
            holds_hand=holds_hand,
        )
        self.show(shown)
        if self._cash not in (None, player.cash) and not player.out:
            assert self._cash is not None
            self.cashMoved.emit(p.signed(player.cash - self._cash), player.cash > self._cash)
        self._cash = player.cash
        may_undo = (
            is_person
            and live.session.undoer == number
            and not holds_hand
            and focus.is_between_turns
            and not live.estate
        )
        self.undo.offer(live.undo_button(number) if may_undo else None, stamp)
        is_settled = not (holds_hand or live.playback.moving or live.playback.card or live.estate)
        self.claim.offer(live.claim_button(number) if is_settled and is_person else None, stamp)
        give_up = Button(
            f"give_up-{number}",
            p.name(number),
            lambda: live.enter(GivingUp(number)),
            reason=live.why_not(GiveUp(number)),
        )
        self.give_up.offer(give_up if is_person and not player.out else None, stamp)
