"""What a card does. It is worded from the figures, so an edition's own text cannot contradict it."""

from ..engine.board import START, Card, Effect
from ..model.edition import UtilitySquare
from ..storage.editions import edition_files
from .phrases import Phrases
from .words import either


def _highest_rate(p: Phrases) -> str:
    """Gives the highest factor on the dice that any utility has, since a board's two utilities may differ."""
    rates = {square.dice_factor[-1] for square in p.edition.squares if isinstance(square, UtilitySquare)}
    return either(map(p.number, sorted(rates)))


def effect_text(p: Phrases, card: Card) -> str:
    amount = p.money(card.amount)
    match card.effect:
        case Effect.ADVANCE if card.square == START:
            return p.tr("Go to {square} and collect your salary.", square=p.square(START))
        case Effect.ADVANCE:
            return p.tr(
                "Go forward to {square}. If you pass {start}, you collect your salary.",
                square=p.square(card.square),
                start=p.square(START),
            )
        case Effect.NEAREST_TRANSPORT:
            return p.tr("Go forward to {nearest_transport}. Any rent there is doubled.")
        case Effect.NEAREST_UTILITY:
            return p.tr("Go forward to {nearest_utility}. Any rent is a new throw times {rate}.", rate=_highest_rate(p))
        case Effect.BACK if card.steps == 1:
            return p.tr("Go back one square.")
        case Effect.BACK:
            return p.tr("Go back {count} squares.", count=card.steps)
        case Effect.GO_TO_JAIL:
            return p.tr("You end up {in_jail} at once, with no salary.")
        case Effect.RELEASE:
            return p.tr("Keep this card. It gets you {out_of_jail} once.")
        case Effect.GAIN:
            return p.tr("You get {amount} from the bank.", amount=amount)
        case Effect.COST:
            return p.tr("Pay {amount} to the bank.", amount=amount)
        case Effect.PAY_EACH:
            return p.tr("Pay {amount} to each of the others.", amount=amount)
        case Effect.COLLECT_EACH:
            return p.tr("You get {amount} from each of the others.", amount=amount)
        case Effect.REPAIRS:
            return p.tr(
                "Pay {per_house} per {house} and {per_hotel} per {hotel}.",
                per_house=p.money(card.house),
                per_hotel=p.money(card.hotel),
            )


def effect_names(p: Phrases) -> dict[Effect, str]:
    """Names the kinds of effect that a card in the workshop can have."""
    return {
        Effect.GAIN: p.tr("Get money from the bank"),
        Effect.COST: p.tr("Pay the bank"),
        Effect.COLLECT_EACH: p.tr("Get money from each player"),
        Effect.PAY_EACH: p.tr("Pay each player"),
        Effect.REPAIRS: p.tr("Pay for each building"),
        Effect.ADVANCE: p.tr("Go forward to a square"),
        Effect.BACK: p.tr("Go back a few squares"),
        Effect.NEAREST_TRANSPORT: p.tr("Go to {nearest_transport}"),
        Effect.NEAREST_UTILITY: p.tr("Go to {nearest_utility}"),
        Effect.GO_TO_JAIL: p.tr("End up {in_jail}"),
        Effect.RELEASE: p.tr("Get {a_release_card}"),
    }


def picture(p: Phrases, card_id: str) -> str:
    """Gives the URL of a card's picture.

    A card that tells one of Kleppestø's stories has that story's picture. Any other has the picture for its effect.
    """
    card = next(card for card in p.edition.cards if card.id == card_id)
    if any((each.id, each.text) == (card.id, card.text) for each in edition_files.built_in("kleppesto").cards):
        return p.art(f"cards/kleppesto/{card.id.replace('.', '-')}.svg")
    return p.art(f"cards/{'eventyr' if p.edition.is_fairy_tale else 'effects'}/{card.effect}.svg")
