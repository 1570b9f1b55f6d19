"""The two sides of a trade, while it is put together and while it is answered."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ..engine.rules import trades
from ..engine.state import Goods, Proposal
from ..texts.phrases import Phrases, listed
from .live import Live
from .pages.trading import with_card_toggled, with_deed_toggled
from .square import deed_row, looks
from .steady_rows import SteadyRows
from .view import Row, View, flag, number, part, rows, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_CASH_STEPS_IN_A_SALARY = 20


def _deed_rows(live: Live, goods: Goods, completed: list[Sequence[int]]) -> list[Row]:
    p, state, rows = live.phrases, live.state, []
    for deed in goods.deeds:
        row = deed_row(p, state, deed) | {"key": str(deed), "mortgaged": state.mortgaged[deed], "interest": ""}
        if interest := trades.interest_on(state, Goods(deeds=(deed,))):
            row["interest"] = p.number(interest)
            row["detail"] = p.tr("Mortgaged, interest {amount}", amount=p.number(interest))
        rows.append(row | {"completes": any(deed in group for group in completed)})
    return rows


def _card_face(p: Phrases) -> Row:
    art = p.art(p.edition.art.release_card)
    return {"kind": "card", "colour": p.edition.colours.deep, "art": art, "name": p.word("Release_card")}


def _card_rows(live: Live, giver: int, goods: Goods) -> list[Row]:
    """While the trade is put together, the giver's other cards are listed too, to be added."""
    p, state, rows = live.phrases, live.state, []
    to_add = live.session.desk.draft and state.rules.options.trade_cards
    for card in state.players[giver].cards if to_add else goods.cards:
        detail = p.deck_of(card) if card in goods.cards else p.tr("Not in the trade")
        rows.append(_card_face(p) | {"key": card, "detail": detail, "spare": card not in goods.cards})
    return rows


def _card_chips(p: Phrases, cards: Sequence[str]) -> list[Row]:
    """One for them all, since an edition may have any number."""
    if not cards:
        return []
    face = _card_face(p) | {"detail": listed(map(p.deck_of, cards)), "interest": ""}
    return [face | {"name": f"{len(cards)} × {face['name']}"} if len(cards) > 1 else face]


def _mortgages(live: Live, goods: Goods) -> str:
    p = live.phrases
    if interest := trades.interest_on(live.state, goods):
        return p.tr("Mortgage interest {amount}", amount=p.money(interest))
    return p.tr("Mortgaged") if any(live.state.mortgaged[deed] for deed in goods.deeds) else ""


def _completed_groups(live: Live, receiver: int, gets: Goods, gives: Goods) -> list[Sequence[int]]:
    held = {*live.state.deeds_of(receiver), *gets.deeds} - {*gives.deeds}
    return [group for group in live.state.rules.colour_groups if held.issuperset(group) and {*group} & {*gets.deeds}]


@QmlElement
class TradeSideView(View):
    changed = Signal()
    # Asks the trade to change this side's cash.
    cashWanted = Signal(object)
    heading = Property(str, text("heading"), notify=changed)
    token = Property(QUrl, url("token"), notify=changed)
    goods = Property(SteadyRows, part("_goods"), constant=True)
    goodsCount = Property(int, number("goodsCount"), notify=changed)
    # The goods in short, for a large trade.
    chips = Property(list, rows("chips"), notify=changed)
    # Empty unless some are mortgaged. It has the receiver's interest, where the rules ask for any.
    mortgages = Property(str, text("mortgages"), notify=changed)
    hasCash = Property(bool, flag("hasCash"), notify=changed)
    cash = Property(str, text("cash"), notify=changed)
    holding = Property(str, text("holding"), notify=changed)
    total = Property(str, text("total"), notify=changed)
    # The colour groups that these goods make whole.
    groups = Property(list, rows("groups"), notify=changed)
    remark = Property(str, text("remark"), notify=changed)
    whyNoMore = Property(str, text("whyNoMore"), notify=changed)
    whyNoLess = Property(str, text("whyNoLess"), notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._amount = self._limit = self._step = 0
        self._too_much = ""
        self._goods = SteadyRows(self)

    def forget_order(self) -> None:
        self._goods.show([])

    def refresh(self, live: Live, giver: int, receiver: int, gives: Goods, gets: Goods) -> None:
        p, state = live.phrases, live.state
        self._amount, self._limit = gives.cash, state.players[giver].cash
        self._step = max(state.rules.options.salary // _CASH_STEPS_IN_A_SALARY, 1)
        self._too_much = p.tr("{name} has only {cash}.", name=p.name(giver), cash=p.money(self._limit))
        completes = _completed_groups(live, receiver, gives, gets)
        deeds, cards = _deed_rows(live, gives, completes), _card_rows(live, giver, gives)
        self._goods.show(deeds + cards)
        self.show(
            heading=p.tr("{name} gives", name=p.name(giver)),
            token=p.token_art(giver),
            goodsCount=len(deeds + cards),
            chips=deeds + _card_chips(p, gives.cards),
            mortgages=_mortgages(live, gives),
            hasCash=gives.cash > 0,
            cash=p.money(gives.cash),
            holding=p.tr("has {cash}", cash=p.money(self._limit)),
            total=p.tr("In all {amount}", amount=p.money(trades.goods_worth(state, gives))),
            groups=[looks(p, group[0]) | {"streets": listed(map(p.square, group))} for group in completes],
            remark=p.tr("{name} gets a whole colour group", name=p.name(receiver)) if completes else "",
            whyNoMore=self._too_much if gives.cash >= self._limit else "",
            whyNoLess="" if gives.cash else p.tr("The amount cannot be less than nothing."),
        )

    @Slot(int)
    def stepCash(self, direction: int) -> None:
        self.cashWanted.emit(min(max(self._amount + direction * self._step, 0), self._limit))

    @Slot(str, result=str)
    def typeCash(self, digits: str) -> str:
        """Gives the reason if the amount cannot be used."""
        amount = int(digits or 0)
        if amount > self._limit:
            return self._too_much
        self.cashWanted.emit(amount)
        return ""


@QmlElement
class TradeView(View):
    changed = Signal()
    partners = Property(list, rows("partners"), notify=changed)
    partner = Property(int, number("partner"), notify=changed)
    # Empty unless one of the two owes the other the first bill.
    settlement = Property(str, text("settlement"), notify=changed)
    settles = Property(bool, flag("settles"), notify=changed)
    give = Property(TradeSideView, part("_give"), constant=True)
    take = Property(TradeSideView, part("_take"), constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._live: Live | None = None
        self._give, self._take = TradeSideView(self), TradeSideView(self)
        self._give.cashWanted.connect(self._give_cash)
        self._take.cashWanted.connect(self._take_cash)

    def refresh(self, live: Live) -> None:
        self._live = live
        p, state, trade = live.phrases, live.state, live.session.desk.draft or live.state.offer
        if trade is None:
            self._give.forget_order()
            self._take.forget_order()
            return
        self._give.refresh(live, trade.sender, trade.receiver, trade.give, trade.take)
        self._take.refresh(live, trade.receiver, trade.sender, trade.take, trade.give)
        can_settle = trades.can_settle(state, trade.sender, trade.receiver)
        amount = p.money(state.bills[0].amount) if can_settle else ""
        self.show(
            partners=[
                {"player": other, "name": p.name(other), "token": p.token_art(other)}
                for other in ([trade.receiver] if state.offer else state.others_after(trade.sender))
            ],
            partner=trade.receiver,
            settlement=p.tr("The trade settles the bill of {amount}", amount=amount) if can_settle else "",
            settles=trade.settles_bill,
        )

    @property
    def _draft(self) -> Proposal | None:
        return self._live.session.desk.draft if self._live else None

    def _keep(self, draft: Proposal) -> None:
        assert self._live
        self._live.draft(draft)

    def _give_cash(self, amount: int) -> None:
        if draft := self._draft:
            self._keep(replace(draft, give=replace(draft.give, cash=amount)))

    def _take_cash(self, amount: int) -> None:
        if draft := self._draft:
            self._keep(replace(draft, take=replace(draft.take, cash=amount)))

    @Slot(int)
    def choosePartner(self, player: int) -> None:
        if (draft := self._draft) and player != draft.receiver:
            self._keep(Proposal(draft.sender, player, draft.give, Goods()))

    @Slot(str)
    def toggle(self, key: str) -> None:
        """The key is a square's number or a card's id."""
        if self._live and (draft := self._draft):
            state = self._live.state
            self._keep(
                with_deed_toggled(state, draft, int(key)) if key.isdigit() else with_card_toggled(state, draft, key)
            )

    @Slot()
    def toggleSettles(self) -> None:
        if draft := self._draft:
            self._keep(replace(draft, settles_bill=not draft.settles_bill))
