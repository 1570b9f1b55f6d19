"""Moving a token, and what the square or the card then does. The two call each other, so they live together.

Rules: "Squares".
"""

from ..board import SQUARE_COUNT, START, Card, Effect, Kind, Rules
from ..events import CardDrawn, Events, FairyGaveDeed, Moved, Paid, RentClaimable, Throw
from ..state import Bill, Purpose, State
from . import dice, jail, ledger, values


def walk(state: State, events: Events, player: int, steps: int, card: Card | None = None) -> None:
    """Moves the token, pays any salary, and lets the square take effect. `card` is the card that sent it."""
    walker = state.players[player]
    origin = walker.position
    square = walker.position = (origin + steps) % SQUARE_COUNT
    events.append(Moved(player, origin, square, steps))
    if origin + steps >= SQUARE_COUNT:
        options = state.rules.options
        times = 2 if square == START and options.double_start else 1
        ledger.transfer(state, events, Paid(None, player, options.salary * times, Purpose.SALARY))
    _land(state, events, player, square, card)


def _land(state: State, events: Events, player: int, square: int, card: Card | None) -> None:
    here = state.rules.squares[square]
    if here.is_deed:
        _land_on_deed(state, events, player, square, card)
    elif here.kind is Kind.CARD:
        _draw(state, events, player, here.deck)
    elif here.kind is Kind.TAX:
        ledger.open_bill(state, events, Bill(player, None, here.amount, Purpose.TAX, square))
    elif here.kind is Kind.GO_TO_JAIL:
        jail.send(state, events, player)
    elif here.kind is Kind.FREE and state.rules.options.parking_pot and state.pot:
        ledger.transfer(state, events, Paid(None, player, state.pot, Purpose.POT))
        ledger.set_pot(state, events, 0)


def _land_on_deed(state: State, events: Events, player: int, square: int, card: Card | None) -> None:
    owner = state.owners[square]
    lucky = state.fairy == square
    if owner is None and lucky:
        ledger.set_owner(state, events, square, player)
        events.append(FairyGaveDeed(player, square))
    elif owner is None:
        state.on_sale = square
    elif owner != player and values.collects_rent(state, square):
        rent = _rent(state, events, player, square, card)
        bill = Bill(player, owner, rent, Purpose.RENT, square, card.id if card else None)
        if lucky:
            ledger.transfer(state, events, Paid(None, owner, rent, Purpose.FAIRY, square))
        elif state.rules.options.claim_rent:
            state.claims += (bill,)
            events.append(RentClaimable(bill))
        else:
            ledger.open_bill(state, events, bill)


def _rent(state: State, events: Events, player: int, square: int, card: Card | None) -> int:
    deed = state.rules.squares[square]
    if card and card.effect is Effect.NEAREST_UTILITY:
        return sum(dice.throw(state, events, player, Throw.UTILITY)) * deed.rent[-1]
    rate = values.rent_rate(state, square)
    if deed.kind is Kind.UTILITY:
        assert state.dice
        return sum(state.dice) * rate
    return 2 * rate if card and card.effect is Effect.NEAREST_TRANSPORT else rate


def _draw(state: State, events: Events, player: int, deck: str) -> None:
    pile = state.decks[deck]
    card = state.rules.cards[pile[0]]
    state.decks[deck] = (*pile[1:], card.id)
    events.append(CardDrawn(player, card.id))
    steps = card_steps(state.rules, state.players[player].position, card)
    if steps is not None:
        walk(state, events, player, steps, card)
    elif card.effect is Effect.GO_TO_JAIL:
        jail.send(state, events, player)
    elif card.effect is Effect.RELEASE:
        ledger.move_card(state, events, card.id, None, player)
    elif card.effect is Effect.GAIN:
        ledger.transfer(state, events, Paid(None, player, card.amount, Purpose.CARD, card=card.id))
    else:
        for debtor, creditor, amount in _card_debts(state, player, card):
            ledger.open_bill(state, events, Bill(debtor, creditor, amount, Purpose.CARD, card=card.id))


def card_steps(rules: Rules, origin: int, card: Card) -> int | None:
    """Gives how far a card walks a token, or None if it is not that kind of card."""
    if card.effect is Effect.ADVANCE:
        return (card.square - origin - 1) % SQUARE_COUNT + 1
    if card.effect is Effect.BACK:
        return -card.steps
    if card.effect in (Effect.NEAREST_TRANSPORT, Effect.NEAREST_UTILITY):
        kind = Kind.TRANSPORT if card.effect is Effect.NEAREST_TRANSPORT else Kind.UTILITY
        squares = rules.squares
        return next(step for step in range(1, SQUARE_COUNT) if squares[(origin + step) % SQUARE_COUNT].kind is kind)
    return None


def _card_debts(state: State, player: int, card: Card) -> list[tuple[int, int | None, int]]:
    if card.effect is Effect.PAY_EACH:
        return [(player, other, card.amount) for other in state.others_after(player)]
    if card.effect is Effect.COLLECT_EACH:
        return [(other, player, card.amount) for other in state.others_after(player)]
    if card.effect is Effect.REPAIRS:
        houses, hotels = values.houses_and_hotels([state.buildings[deed] for deed in state.deeds_of(player)])
        return [(player, None, houses * card.house + hotels * card.hotel)]
    return [(player, None, card.amount)]
