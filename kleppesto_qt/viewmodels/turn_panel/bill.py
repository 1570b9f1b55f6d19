"""A bill: who pays whom and why, and for a short debtor, a way to raise the money."""

from ...engine import advice, game
from ...engine.commands import Pay, Redeem, SquareCommand
from ...engine.rules import buildings, values
from ...engine.state import Bill, Purpose
from ...texts import bills
from ...texts.words import capital
from ..input.action import Button
from ..play.buttons import command_button, undo_button
from ..play.live_game import LiveGame
from ..play.panel_state import GivingUp
from . import tools
from .page import CashPlan, Page, PageButtons, PageName, PartyRow, Payment, PlanRow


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


def _offer_help(live: LiveGame, page: Page, bill: Bill) -> None:
    p = live.phrases
    state = live.state
    debtor = bill.debtor
    page.name = PageName.DEBT
    page.note = p.tr("You can raise up to {amount}", amount=p.money(values.raisable_cash(state, debtor)))
    plan = advice.raise_cash(state, debtor, bill.amount)
    if not plan:
        page.buttons.secondary = Button(
            "open_give_up", p.tr("Give up"), lambda: live.panel.enter(GivingUp(debtor)), icon="flag"
        )
        return
    rows, raised = _plan_rows(live, plan)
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
