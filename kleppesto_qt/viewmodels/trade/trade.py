"""The two sides of a trade, while it is put together and while it is answered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal, Slot

from ...engine.board import Kind
from ...engine.rules import trades
from ...engine.state import Goods, Proposal
from ...texts.phrases import Phrases
from ...texts.words import listed
from ..board.square import GoodsRow, SquareLook, deed_row, look_of
from ..play.live_game import LiveGame
from ..press_result import PressResult, Refused
from ..view import Url, View, slot
from .drafts import toggled
from .meter import Meter, meter_for

_CASH_STEPS_IN_A_SALARY = 20


@dataclass(frozen=True, slots=True)
class GroupRow:
    look: SquareLook = SquareLook()
    streets: str = ""


@dataclass(frozen=True, slots=True)
class PartnerRow:
    player: int = 0
    name: str = ""
    token: Url = ""


def _deed_rows(live: LiveGame, goods: Goods, completed: list[Sequence[int]]) -> list[GoodsRow]:
    p = live.phrases
    state = live.state
    rows = []
    for deed in goods.deeds:
        row = replace(deed_row(p, state, deed), completes=any(deed in group for group in completed))
        if interest := trades.interest_on(state, Goods(deeds=(deed,))):
            amount = p.number(interest)
            row = replace(row, interest=amount, detail=p.tr("Mortgaged, interest {amount}", amount=amount))
        rows.append(row)
    return rows


def _card_look(p: Phrases, count: int = 1) -> SquareLook:
    name = p.word("Release_card")
    if count > 1:
        name = f"{count} × {name}"
    return SquareLook(Kind.CARD, name, p.art(p.edition.art.release_card), colour=p.edition.colours.deep)


def _card_rows(live: LiveGame, giver: int, goods: Goods) -> list[GoodsRow]:
    """Lists the release cards on one side of the trade.

    While the trade is put together, the giver's other cards are listed too, to be added.
    """
    p = live.phrases
    state = live.state
    rows = []
    to_add = live.session.table_state.draft and state.rules.options.trade_cards
    for card in state.players[giver].cards if to_add else goods.cards:
        detail = p.deck_of(card) if card in goods.cards else p.tr("Not in the trade")
        rows.append(GoodsRow(card, _card_look(p), detail, spare=card not in goods.cards))
    return rows


def _card_chips(p: Phrases, cards: Sequence[str]) -> list[GoodsRow]:
    """Gives one chip for all the release cards, since an edition may have any number of them."""
    return [GoodsRow("cards", _card_look(p, len(cards)), listed(map(p.deck_of, cards)))] if cards else []


def _mortgages(live: LiveGame, goods: Goods) -> str:
    p = live.phrases
    if interest := trades.interest_on(live.state, goods):
        return p.tr("Mortgage interest {amount}", amount=p.money(interest))
    return p.tr("Mortgaged") if any(live.state.mortgaged[deed] for deed in goods.deeds) else ""


def _completed_groups(live: LiveGame, receiver: int, gets: Goods, gives: Goods) -> list[Sequence[int]]:
    held = {*live.state.deeds_of(receiver), *gets.deeds} - {*gives.deeds}
    return [group for group in live.state.rules.colour_groups if held.issuperset(group) and {*group} & {*gets.deeds}]


@dataclass(frozen=True, slots=True)
class TradeSideShown:
    heading: str = ""
    token: Url = ""
    # New ones go last, where they push no other aside.
    goods: tuple[GoodsRow, ...] = ()
    # The cards alone, for when the rest are chips.
    cards: tuple[GoodsRow, ...] = ()
    # The goods in short, for a large trade.
    chips: tuple[GoodsRow, ...] = ()
    # Empty unless some are mortgaged. It has the receiver's interest, where the rules ask for any.
    mortgages: str = ""
    has_cash: bool = False
    cash: str = ""
    holding: str = ""
    total: str = ""
    # The colour groups that these goods make whole.
    groups: tuple[GroupRow, ...] = ()
    remark: str = ""
    why_no_more: str = ""
    why_no_less: str = ""


class TradeSideView(View[TradeSideShown]):
    # Asks the trade to change this side's cash.
    cashWanted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._amount = self._limit = self._step = 0
        self._too_much = ""

    def forget_order(self) -> None:
        self.show(replace(self.shown, goods=()))

    def refresh(self, live: LiveGame, giver: int, receiver: int, gives: Goods, gets: Goods) -> None:
        p = live.phrases
        state = live.state
        self._amount = gives.cash
        self._limit = state.players[giver].cash
        self._step = max(state.rules.options.salary // _CASH_STEPS_IN_A_SALARY, 1)
        self._too_much = p.tr("{name} has only {cash}.", name=p.name(giver), cash=p.money(self._limit))
        completes = _completed_groups(live, receiver, gives, gets)
        deeds = _deed_rows(live, gives, completes)
        cards = _card_rows(live, giver, gives)
        places = {row.key: place for place, row in enumerate(self.shown.goods)}
        shown = TradeSideShown(
            heading=p.tr("{name} gives", name=p.name(giver)),
            token=p.token_art(giver),
            goods=tuple(sorted(deeds + cards, key=lambda row: places.get(row.key, len(places)))),
            cards=tuple(cards),
            chips=(*deeds, *_card_chips(p, gives.cards)),
            mortgages=_mortgages(live, gives),
            has_cash=gives.cash > 0,
            cash=p.money(gives.cash),
            holding=p.tr("has {cash}", cash=p.money(self._limit)),
            total=p.tr("In all {amount}", amount=p.money(trades.goods_worth(state, gives))),
            groups=tuple(GroupRow(look_of(p, group[0]), listed(map(p.square, group))) for group in completes),
            remark=p.tr("{name} gets a whole colour group", name=p.name(receiver)) if completes else "",
            why_no_more=self._too_much if gives.cash >= self._limit else "",
            why_no_less="" if gives.cash else p.tr("The amount cannot be less than nothing."),
        )
        self.show(shown)

    @slot
    def step_cash(self, direction: int) -> None:
        self.cashWanted.emit(min(max(self._amount + direction * self._step, 0), self._limit))

    @slot
    def type_cash(self, digits: str) -> PressResult:
        """Sets one side's cash to a typed amount. Gives the reason if the amount cannot be used."""
        amount = int(digits or 0)
        if amount > self._limit:
            return Refused(self._too_much)
        self.cashWanted.emit(amount)
        return None


@dataclass(frozen=True, slots=True)
class TradeShown:
    partners: tuple[PartnerRow, ...] = ()
    partner: int = 0
    # Empty unless one of the two owes the other the first bill.
    settlement: str = ""
    settles: bool = False
    meter: Meter = Meter()


class TradeView(View[TradeShown]):
    give: TradeSideView
    take: TradeSideView

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._live: LiveGame | None = None
        self.give = TradeSideView(self)
        self.take = TradeSideView(self)
        self.give.cashWanted.connect(self._give_cash)
        self.take.cashWanted.connect(self._take_cash)

    def refresh(self, live: LiveGame) -> None:
        self._live = live
        p = live.phrases
        state = live.state
        trade = live.session.table_state.draft or live.state.offer
        if trade is None:
            self.give.forget_order()
            self.take.forget_order()
            return
        self.give.refresh(live, trade.sender, trade.receiver, trade.give, trade.take)
        self.take.refresh(live, trade.receiver, trade.sender, trade.take, trade.give)
        can_settle = trades.can_settle(state, trade.sender, trade.receiver)
        amount = p.money(state.bills[0].amount) if can_settle else ""
        shown = TradeShown(
            partners=tuple(
                PartnerRow(other, p.name(other), p.token_art(other))
                for other in ([trade.receiver] if state.offer else state.others_after(trade.sender))
            ),
            partner=trade.receiver,
            settlement=p.tr("The trade settles the bill of {amount}", amount=amount) if can_settle else "",
            settles=trade.settles_bill,
            meter=meter_for(live, trade),
        )
        self.show(shown)

    @property
    def _draft(self) -> Proposal | None:
        return self._live.session.table_state.draft if self._live else None

    def _keep(self, draft: Proposal) -> None:
        assert self._live
        self._live.keep_draft(draft)

    @Slot(object)
    def _give_cash(self, amount: int) -> None:
        if draft := self._draft:
            self._keep(replace(draft, give=replace(draft.give, cash=amount)))

    @Slot(object)
    def _take_cash(self, amount: int) -> None:
        if draft := self._draft:
            self._keep(replace(draft, take=replace(draft.take, cash=amount)))

    @slot
    def choose_partner(self, player: int) -> None:
        if (draft := self._draft) and player != draft.receiver:
            self._keep(Proposal(draft.sender, player, draft.give, Goods()))

    @slot
    def toggle(self, key: str) -> None:
        """Puts a deed or a card into the trade, or takes it out. The key is a square's number or a card's id."""
        if self._live and (draft := self._draft):
            self._keep(toggled(self._live.state, draft, int(key) if key.isdigit() else key))

    @slot
    def toggle_settles(self) -> None:
        if draft := self._draft:
            self._keep(replace(draft, settles_bill=not draft.settles_bill))
