"""A bill: who pays whom and why, and for a short debtor, a way to raise the money."""

from dataclasses import replace

from ...engine import advice, game
from ...engine.commands import GiveUp, Mortgage, Offer, Pay, Redeem, SquareCommand
from ...engine.rules import buildings, going_out, values
from ...engine.state import Bill, Goods, Proposal, Purpose, State
from ...texts import bills
from ...texts.words import capital
from ..board.focus import Picking
from ..input.action import Button
from ..play.buttons import command_button, undo_button
from ..play.live_game import LiveGame
from ..play.panel_state import GivingUp
from . import tools
from .page import CashPlan, Page, PageButtons, PageName, PartyRow, Payment, PlanRow

_MOST_PLAN_ROWS = 4


def page(live: LiveGame) -> Page:
    p = live.phrases
    state = live.state
    bill = state.bills[0]
    debtor = bill.debtor
    amount = p.money(bill.amount)
    label = p.tr("Pay {amount} to {name}", amount=amount, name=p.name(bill.creditor))
    page = Page(
        PageName.BILL,
        debtor,
        title=bills.cause(p, bill),
        detail=bills.reckoning(p, state, bill),
        note=amount,
        spoken=bills.bill_text(p, bill),
        square=state.players[state.turn].position if bill.square is None else bill.square,
        square_text=p.card_text(bill.card) if bill.card else "",
        buttons=PageButtons(
            primary=command_button(live, Pay(debtor), label, tools.cash_after(live, debtor, bill.amount)),
            undo=undo_button(live, debtor),
            tools=tools.row(live, debtor),
        ),
    )
    if state.players[debtor].cash < bill.amount:
        _offer_help(live, page, bill)
    elif bill.purpose is Purpose.INTEREST and bill.square is not None:
        page.name = PageName.INTEREST
        page.detail = p.tr("Pay it, or redeem the property now")
        price = p.money(state.rules.squares[bill.square].redemption)
        page.buttons.secondary = command_button(
            live, Redeem(debtor, bill.square), p.tr("Redeem for {price}", price=price), p.tr("No more interest to pay")
        )
        page.buttons.primary = command_button(
            live, Pay(debtor), p.tr("Pay {amount} in interest", amount=amount), p.tr("The mortgage stays")
        )
    else:
        payee = capital(p.name(None)) if bill.creditor is None else p.name(bill.creditor)
        page.body = Payment(PartyRow(p.name(debtor), p.token_art(debtor)), PartyRow(payee, p.token_art(bill.creditor)))
    return page


def plan_for(state: State) -> list[SquareCommand]:
    """Gives the suggested way to raise the money for the first bill, or nothing if it is out of reach."""
    return advice.raise_cash(state, state.bills[0].debtor, state.bills[0].amount)


def _offer_a_way_out(live: LiveGame, page: Page, bill: Bill) -> None:
    """Offers what is left to someone who cannot pay: asking to be let off, and giving up."""
    p = live.phrases
    debtor = bill.debtor
    if bill.creditor is not None:
        plea = Offer.of(Proposal(debtor, bill.creditor, Goods(), Goods(), settles_bill=True))
        page.buttons.tertiary = command_button(live, plea, p.tr("Ask to be let off"))
    if going_out.ends_the_game(live.state, debtor):
        page.note = p.tr("This is more than you can pay, so the game is over, and everyone counts up. Well played!")
        page.buttons.secondary = replace(
            command_button(live, GiveUp(debtor), p.tr("Count up"), icon="flag"), plain=True, suggested=False
        )
    else:
        page.note = p.tr("Selling and mortgaging everything will not cover this bill. Try a trade, or give up.")
        page.buttons.secondary = Button(
            "open_give_up", p.tr("Give up"), lambda: live.panel.enter(GivingUp(debtor)), icon="flag"
        )


def _summed_up(live: LiveGame, plan: list[SquareCommand]) -> tuple[PlanRow, ...]:
    p = live.phrases
    state = live.state
    after = state.copy()
    for step in plan:
        game.apply(after, step)
    mortgaged = [step.square for step in plan if isinstance(step, Mortgage)]
    borrowed = sum(state.rules.squares[deed].mortgage for deed in mortgaged)
    sold = sum(map(state.rules.pieces, state.buildings)) - sum(map(state.rules.pieces, after.buildings))
    refund = after.players[plan[0].player].cash - state.players[plan[0].player].cash - borrowed
    rows = [
        PlanRow(p.tr("Properties: {count}", count=len(mortgaged)), p.tr("Mortgage"), p.signed(borrowed)),
        PlanRow(p.tr("Buildings: {count}", count=sold), p.tr("Sell"), p.signed(refund)),
    ]
    return tuple(row for row, count in zip(rows, (len(mortgaged), sold), strict=True) if count)


def _offer_help(live: LiveGame, page: Page, bill: Bill) -> None:
    p = live.phrases
    state = live.state
    debtor = bill.debtor
    page.name = PageName.DEBT
    page.note = p.tr("You can raise up to {amount}", amount=p.money(values.raisable_cash(state, debtor)))
    plan = plan_for(state)
    if not plan:
        _offer_a_way_out(live, page, bill)
        return
    rows, raised = _plan_rows(live, plan)
    if len(rows) > _MOST_PLAN_ROWS:
        # The list cannot show it all, so it sums up, and the board shows which deeds it is about.
        deeds = {step.square for step in plan}
        page.picking = Picking(deeds, deeds, lambda deed: live.panel.open_estate(debtor, deed, raising_cash=True))
        rows = _summed_up(live, plan)
    page.body = CashPlan(rows)
    page.buttons.secondary = Button(
        "raise_cash",
        p.tr("Raise {amount}", amount=p.money(raised)),
        lambda: live.send(*plan),
        p.tr("as suggested"),
        "check",
        guarded=True,
        money=True,
        suggested=live.session.seats[debtor].is_helped,
    )


def _plan_rows(live: LiveGame, plan: list[SquareCommand]) -> tuple[tuple[PlanRow, ...], int]:
    """Lists the steps of a plan for raising cash.

    They are worded from the outcome, since one sale can take a whole group down.
    """
    p = live.phrases
    state = live.state
    after = live.state.copy()
    for step in plan:
        game.apply(after, step)
    steps: list[tuple[int, str, int]] = []
    for deed in state.rules.deeds:
        if count := state.rules.pieces(state.buildings[deed]) - state.rules.pieces(after.buildings[deed]):
            action = p.tr("Sell one building") if count == 1 else p.tr("Sell {count} buildings", count=count)
            steps.append((deed, action, buildings.refund(state, {deed: after.buildings[deed]})))
        if after.mortgaged[deed] and not state.mortgaged[deed]:
            steps.append((deed, p.tr("Mortgage it"), state.rules.squares[deed].mortgage))
    rows = tuple(PlanRow(p.square(deed), action, p.signed(gain)) for deed, action, gain in steps)
    return rows, sum(gain for _, _, gain in steps)
