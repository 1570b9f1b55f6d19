"""One bidder's own buttons in an auction."""

import math
from dataclasses import dataclass, replace
from itertools import zip_longest

from PySide6.QtCore import QObject

from ...engine.commands import Bid, Pass
from ...engine.rules import auctions
from ...engine.state import Auction, Lot, State
from ..child.pages import pictured
from ..input.action import ActionView, Button
from ..play.buttons import command_button, hint_button, why_not
from ..play.live_game import LiveGame
from ..press_result import PressResult, refused_if
from ..turn_panel.child_picture import coin_value
from ..view import View, slot

# In opening bids.
_JUMP = 5


@dataclass(slots=True)
class _Choices:
    """What the bidder has picked for one lot."""

    lot: int = -1
    typed: int = 0
    # Counted round the streets that could take the building.
    site: int = 0


@dataclass(frozen=True, slots=True)
class PaddleShown:
    present: bool = False
    # Stands in place of the bid buttons.
    status: str = ""
    leading: bool = False
    # How many buttons the lower row has room for. Each keeps its place when another goes.
    places: int = 0
    is_for_a_child: bool = False


class PaddleView(View[PaddleShown]):
    bid: ActionView
    jump: ActionView
    hint: ActionView
    others: list[ActionView]

    def __init__(self, player: int, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        self._live: LiveGame | None = None
        self._choices = _Choices()
        self.bid, self.jump, self.hint = (ActionView(self) for _ in range(3))
        self.others = [ActionView(self) for _ in range(3)]

    def clear(self) -> None:
        self._offer([], 0)
        super().clear()

    def show_outcome(self, live: LiveGame, auction: Auction) -> None:
        p = live.phrases
        won = auction.leader == self._player
        self._offer([], 0)
        self.show(PaddleShown(present=True, leading=won, status=p.tr("Won the auction") if won else p.tr("Passed")))

    def refresh(self, live: LiveGame, auction: Auction, stamp: int) -> None:
        if self._live is not live or self._choices.lot != live.lot:
            self._live = live
            self._choices = _Choices(live.lot)
        p = live.phrases
        player = self._player
        is_in = player in auction.bidders
        leading = auction.leader == player
        status = p.tr("You have the highest bid") if leading else "" if is_in else p.tr("Passed")
        if live.session.is_computer(player):
            self._offer([], stamp)
            shown = PaddleShown(
                present=True,
                leading=leading,
                status=p.tr("Highest bid") if leading else status or p.tr("Thinking …"),
            )
            self.show(shown)
            return
        if live.session.seats[player].is_child:
            self._offer(self._childs_buttons(live, auction) if is_in and not leading else [], stamp)
            self.show(PaddleShown(present=True, leading=leading, status=status, is_for_a_child=True))
            return
        bids = self._bids(live, auction) if is_in and not leading else [None, None]
        last = self._raise_cash(live) if auction.lot is Lot.DEED else self._site_chooser(live, auction)
        others = [self._pass(live, auction), last] if is_in else [None, None]
        self._offer(
            [*bids, *others, self._pass_all(live, auction), hint_button(live, player) if is_in else None], stamp
        )
        self.show(PaddleShown(present=True, leading=leading, status=status, places=3 if live.state.waiting_lots else 2))

    def _childs_buttons(self, live: LiveGame, auction: Auction) -> list[Button | None]:
        """Makes a bid and a pass, in the places of the two bids."""
        p = live.phrases
        square = self._square(live, auction)
        amount = childs_bid(live.state, auction, self._player, square)
        bid = _for_this_lot(live, Bid(self._player, amount, square), "")
        passing = _for_this_lot(live, Pass(self._player), "")
        return [pictured(p, bid, "bid", p.number(amount)), pictured(p, passing, "no", p.tr("Pass"))]

    def _offer(self, buttons: list[Button | None], stamp: int) -> None:
        for action, button in zip_longest((self.bid, self.jump, *self.others, self.hint), buttons):
            action.offer(button, stamp)

    def _square(self, live: LiveGame, auction: Auction) -> int:
        if auction.lot is Lot.DEED or auction.leader == self._player:
            return auction.square
        sites = auctions.sites(live.state, self._player, auction.lot)
        return sites[self._choices.site % len(sites)] if sites else auction.square

    def _bids(self, live: LiveGame, auction: Auction) -> list[Button | None]:
        p = live.phrases
        state = live.state
        square = self._square(live, auction)
        step = state.rules.options.opening_bid
        lowest = auctions.lowest_bid(state, auction, square)
        # With less than a whole step left, all one's cash is still a bid.
        small = max(lowest, min(auction.amount + step, state.players[self._player].cash))
        large = (
            self._choices.typed if self._choices.typed >= lowest else max(small + step, auction.amount + _JUMP * step)
        )
        bid, jump = (
            _for_this_lot(live, Bid(self._player, amount, square), p.tr("Bid {amount}", amount=p.number(amount)))
            for amount in (small, large)
        )
        return [bid, replace(jump, suggested=False)]

    def _pass(self, live: LiveGame, auction: Auction) -> Button:
        p = live.phrases
        holds = auction.lot is not Lot.DEED and self._player not in auction.have_bid
        return _for_this_lot(live, Pass(self._player), p.tr("Pass"), p.tr("rest of the turn") if holds else "")

    def _pass_all(self, live: LiveGame, auction: Auction) -> Button | None:
        p = live.phrases
        player = self._player
        if not live.state.waiting_lots or player in live.session.table_state.passing_on_all:
            return None
        reason = why_not(live, Pass(player)) if auction.leader == player else ""
        return Button(
            "pass_all",
            p.tr("Pass"),
            lambda: live.pass_on_all_lots(player),
            p.tr("all the rest"),
            "",
            reason,
            True,
            lot=live.lot,
        )

    def _raise_cash(self, live: LiveGame) -> Button:
        p = live.phrases
        return Button(
            "open_raise_cash",
            p.tr("Get"),
            lambda: live.panel.open_estate(self._player),
            p.tr("cash"),
            guarded=True,
            lot=live.lot,
        )

    def _site_chooser(self, live: LiveGame, auction: Auction) -> Button:
        def next_site() -> None:
            self._choices.site += 1
            live.changed.emit()

        p = live.phrases
        reason = why_not(live, Pass(self._player))
        if not reason and len(auctions.sites(live.state, self._player, auction.lot)) < 2:
            reason = p.tr("This is the only property where you can put it.")
        return Button("site", p.square(self._square(live, auction)), next_site, p.tr("Change property"), reason=reason)

    @slot
    def type_amount(self, digits: str) -> PressResult:
        """Puts the amount on the larger bid button. Gives the reason if it cannot be bid."""
        live = self._live
        if not (live and live.state.auction):
            return None
        reason = why_not(live, Bid(self._player, int(digits or 0), self._square(live, live.state.auction)))
        if not reason:
            self._choices.typed = int(digits)
            live.changed.emit()
        return refused_if(reason)


def childs_bid(state: State, auction: Auction, player: int, square: int) -> int:
    """Gives the next whole number of coins that can be bid, or with less than that all the player's cash."""
    lowest = auctions.lowest_bid(state, auction, square)
    whole_coins = math.ceil(lowest / coin_value(state)) * coin_value(state)
    return max(lowest, min(whole_coins, state.players[player].cash))


def _for_this_lot(live: LiveGame, command: Bid | Pass, label: str, caption: str = "") -> Button:
    def run() -> PressResult:
        # Another finger may have got there first.
        reason = why_not(live, command)
        if not reason:
            live.send(command, then=live.panel.mode)
        return refused_if(reason)

    return replace(command_button(live, command, label, caption), run=run, lot=live.lot, meaning=command)
