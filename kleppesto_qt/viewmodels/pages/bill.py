"""A bill: who pays whom and why, and for a short debtor, a way to raise the money."""

from ...engine import advice, game
from ...engine.commands import Pay, Redeem, SquareCommand
from ...engine.rules import buildings, values
from ...engine.state import Bill, Purpose
from ...texts import bills
from ...texts.phrases import capital
from ..action import Button
from ..live import GivingUp, Live
from ..view import Row
from . import tools
from .page import Page


def page(live: Live) -> Page:
    p, state = live.phrases, live.state
    bill = state.bills[0]
    debtor, amount = bill.debtor, p.money(bill.amount)
    label = p.tr("Pay {amount} to {name}", amount=amount, name=p.name(bill.creditor))
    page = Page(
        "bill",
        debtor,
        title=bills.cause(p, bill),
        detail=bills.reckoning(p, state, bill),
        note=amount,
        square=state.players[state.turn].position if bill.square is None else bill.square,
        square_text=p.card_text(bill.card) if bill.card else "",
        primary=live.button(Pay(debtor), label, tools.cash_after(live, debtor, bill.amount)),
        tools=tools.row(live, debtor),
        undo=tools.undo(live, debtor),
    )
    if state.players[debtor].cash < bill.amount:
        _offer_help(live, page, bill)
    elif bill.purpose is Purpose.INTEREST and bill.square is not None:
        page.name, page.detail = "interest", p.tr("Pay it, or redeem the property now")
        price = p.money(state.rules.squares[bill.square].redemption)
        page.secondary = live.button(
            Redeem(debtor, bill.square), p.tr("Redeem for {price}", price=price), p.tr("No more interest to pay")
        )
        page.primary = live.button(
            Pay(debtor), p.tr("Pay {amount} in interest", amount=amount), p.tr("The mortgage stays")
        )
    else:
        page.rows = [
            {"name": capital(p.name(None)) if party is None else p.name(party), "token": p.token_art(party)}
            for party in (debtor, bill.creditor)
        ]
    return page


def _offer_help(live: Live, page: Page, bill: Bill) -> None:
    p, state, debtor = live.phrases, live.state, bill.debtor
    page.name = "debt"
    page.note = p.tr("You can raise up to {amount}", amount=p.money(values.raisable(state, debtor)))
    plan = advice.raise_cash(state, debtor, bill.amount)
    if not plan:
        page.secondary = Button("open_give_up", p.tr("Give up"), lambda: live.enter(GivingUp(debtor)), icon="flag")
        return
    page.rows, raised = _plan_rows(live, plan)
    page.secondary = Button(
        "raise_cash",
        p.tr("Raise {amount}", amount=p.money(raised)),
        lambda: live.send(*plan),
        p.tr("as suggested"),
        "check",
        guarded=True,
        money=True,
    )


def _plan_rows(live: Live, plan: list[SquareCommand]) -> tuple[list[Row], int]:
    """Worded from the outcome, since one sale can take a whole group down."""
    p, state, after = live.phrases, live.state, live.state.copy()
    for step in plan:
        game.apply(after, step)
    steps: list[tuple[int, str, int]] = []
    for deed in state.rules.deeds:
        if count := state.rules.pieces(state.buildings[deed]) - state.rules.pieces(after.buildings[deed]):
            action = p.tr("Sell one building") if count == 1 else p.tr("Sell {count} buildings", count=count)
            steps.append((deed, action, buildings.refund(state, {deed: after.buildings[deed]})))
        if after.mortgaged[deed] and not state.mortgaged[deed]:
            steps.append((deed, p.tr("Mortgage it"), state.rules.squares[deed].mortgage))
    rows = [{"name": p.square(deed), "action": action, "amount": p.signed(gain)} for deed, action, gain in steps]
    return rows, sum(gain for _, _, gain in steps)
