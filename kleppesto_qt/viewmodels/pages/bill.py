"""A bill: who pays whom and why, and for a short debtor, a way to raise the money."""

from collections import Counter

from ...engine import advice, game
from ...engine.commands import Mortgage, Pay, SquareCommand
from ...engine.rules import values
from ...engine.state import Bill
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
        detail=tools.cash_after(live, debtor, bill.amount),
        note=amount,
        square=state.players[state.turn].position if bill.square is None else bill.square,
        square_text=p.card_text(bill.card) if bill.card else "",
        primary=live.button(Pay(debtor), label, icon="coins"),
        tools=tools.row(live, debtor),
        undo=tools.undo(live, debtor),
    )
    if state.players[debtor].cash < bill.amount:
        _offer_help(live, page, bill)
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
    p, trial = live.phrases, live.state.copy()
    gains: Counter[SquareCommand] = Counter()
    for step in plan:
        before = trial.players[step.player].cash
        game.apply(trial, step)
        gains[step] += trial.players[step.player].cash - before

    def action(step: SquareCommand) -> str:
        if isinstance(step, Mortgage):
            return p.tr("Mortgage it")
        count = plan.count(step)
        return p.tr("Sell one building") if count == 1 else p.tr("Sell {count} buildings", count=count)

    rows = [{"name": p.square(step.square), "action": action(step), "amount": p.signed(n)} for step, n in gains.items()]
    return rows, gains.total()
