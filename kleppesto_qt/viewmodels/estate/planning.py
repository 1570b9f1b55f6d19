"""Making a plan in one's own estate, and the press that carries it out."""

from dataclasses import replace

from ...engine import commands as c
from ...engine import plans
from ...engine.plans import BuildPlan, PlanResult
from ...engine.refusals import Refusal
from ...engine.rules import phases
from ...texts import refusals
from ..input.action import Button
from ..play.live_game import LiveGame
from ..play.panel_state import OpenEstate
from ..press_result import PressResult, Refused, refused_if
from ..turn_panel.page import Page, PageName

# On the other pages, something must be read or answered first.
_PAGES_AT_REST = (
    PageName.ROLL,
    PageName.ACT,
    PageName.BILL,
    PageName.DEBT,
    PageName.INTEREST,
    PageName.COMPUTER,
    PageName.AUCTION,
)


def why_only_looking(live: LiveGame, page: Page, player: int) -> str:
    """Says why the owner may not build, sell or mortgage now, or gives nothing if they may."""
    p = live.phrases
    state = live.state
    if live.session.is_computer(player):
        return p.tr("The computer plays for {name}.", name=p.name(player))
    if state.winners:
        return refusals.explain(p, state, c.Command(player), Refusal.GAME_OVER)
    if refusal := Refusal.PLAYER_OUT if state.players[player].out else phases.check_may_raise_cash(state, player):
        return refusals.explain(p, state, c.Command(player), refusal)
    if page.name not in _PAGES_AT_REST or live.playback.moving:
        return p.tr("Finish what is going on at the table first.")
    return ""


class Planner:
    """Makes the buttons that change a plan, for one showing of an estate whose owner may manage it."""

    def __init__(self, live: LiveGame, estate: OpenEstate) -> None:
        self._live = live
        self._estate = estate
        self._state = live.state
        self.outcome = plans.try_out(live.state, estate.plan)
        self.may_build = phases.check_may_manage(live.state, estate.player) is None
        self.is_raising_cash = estate.raising_cash or not self.may_build

    def tap(self, deed: int) -> PressResult:
        """Changes the plan by a tap on a deed. Gives the reason if that changes nothing."""
        if self._state.owners[deed] != self._estate.player:
            return Refused(
                refusals.explain(self._live.phrases, self._state, c.Command(self._estate.player), Refusal.NOT_YOUR_DEED)
            )
        plan = plans.with_a_tap(self._state, self._estate.plan, deed, self.is_raising_cash)
        reason = self._why_not(plan, deed)
        self._keep(self._estate.plan if reason else plan, deed)
        return refused_if(reason)

    def row_button(self, first: int, sign: int) -> Button:
        p = self._live.phrases
        step = plans.with_a_row_more if sign > 0 else plans.with_a_row_less
        plan = step(self._state, self._estate.plan, first)
        name, text, icon = ("more", p.tr("More"), "plus") if sign > 0 else ("less", p.tr("Fewer"), "minus")
        reason = self._why_not(plan, first)
        return Button(f"{name}-{first}", text, lambda: self._keep(plan, first), "", icon, reason)

    def _keep(self, plan: BuildPlan, square: int) -> None:
        self._live.panel.show_estate(replace(self._estate, plan=plan, square=square))

    def _why_not(self, plan: BuildPlan, square: int) -> str:
        p = self._live.phrases
        outcome = plans.try_out(self._state, plan)
        if outcome.refused:
            return refusals.explain(p, outcome.after, *outcome.refused)
        if outcome.commands != self.outcome.commands:
            return ""
        if self._opens_an_auction(outcome):
            return p.tr("The plan stops here, since the next building is auctioned.")
        return refusals.explain(p, self._state, c.Sell(plan.player, square), Refusal.NO_BUILDINGS)

    def _opens_an_auction(self, outcome: PlanResult) -> bool:
        return bool(outcome.after.auction and not self._state.auction)

    def note(self) -> str:
        p = self._live.phrases
        state = self._state
        player = self._estate.player
        cash = self.outcome.after.players[player].cash
        if self._opens_an_auction(self.outcome):
            return p.tr("The bank is running out, so the last building is auctioned.")
        if state.auction:
            if state.auction.leader is None:
                return p.tr("No bids yet")
            return p.tr("Highest bid: {amount}", amount=p.money(state.auction.amount))
        if state.bills and cash < state.bills[0].amount:
            return p.tr("You are {amount} short", amount=p.money(state.bills[0].amount - cash))
        if state.bills:
            return p.tr("Enough for the bill")
        if self.is_raising_cash or not state.owns_group(player, self._estate.square or 0):
            return p.tr("Tap a property, here or on the board, to mortgage, redeem or sell.")
        cost = p.money(state.rules.squares[self._estate.square or 0].building_cost)
        return p.tr("{A_house} costs {cost}. Plus builds one on each.", cost=cost)

    def confirm_button(self) -> Button | None:
        live = self._live
        commands = self.outcome.commands
        player = self._estate.player
        if not commands:
            return None
        p = live.phrases
        cash = self.outcome.after.players[player].cash
        change = cash - self._state.players[player].cash
        kinds = {type(command) for command in commands}
        amount = p.money(abs(change))
        labels: dict[type[c.SquareCommand], str] = {
            c.Build: p.tr("Build for {amount}", amount=amount),
            c.Sell: p.tr("Sell for {amount}", amount=amount),
            c.Mortgage: p.tr("Mortgage for {amount}", amount=amount),
            c.Redeem: p.tr("Redeem for {price}", price=amount),
        }
        label = labels[kinds.pop()] if len(kinds) == 1 else p.tr("Do it all: {amount}", amount=p.signed(change))
        if self._opens_an_auction(self.outcome):
            label = p.tr("Build and bid") if commands[1:] else p.tr("Bid at auction")
        caption = p.tr("You will have {amount} left", amount=p.money(cash))
        return Button("confirm", label, lambda: live.send(*commands), caption, "coins", guarded=True, money=True)
