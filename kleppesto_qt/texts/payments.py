"""The sentence for each kind of payment."""

from ..engine import events as e
from ..engine.state import Bill, Purpose
from ..model.edition import engine_square
from . import bills
from .phrases import Phrases


def _is_for_one_building(p: Phrases, sale: e.Paid) -> bool:
    return sale.square is not None and sale.amount == engine_square(p.edition.squares[sale.square]).building_refund


def payment_text(p: Phrases, paid: e.Paid, player: int) -> str:
    """Words a payment from the side of the player who made it, or who got it from the bank."""
    name = p.name(player)
    square = "" if paid.square is None else p.square(paid.square)
    match paid.purpose:
        case Purpose.SALARY:
            return p.tr("{name} collected their salary", name=name)
        case Purpose.PURCHASE:
            return p.tr("{name} bought {square}", name=name, square=square)
        case Purpose.BID:
            return p.tr("{name} won {square} at auction", name=name, square=square)
        case Purpose.DEAL if paid.payer is None:
            return p.tr("{name} got extra money to start with", name=name)
        case Purpose.DEAL:
            return p.tr("{name} was dealt {square}", name=name, square=square)
        case Purpose.POT:
            return p.tr("{name} took the pot", name=name)
        case Purpose.FAIRY:
            return p.tr("The fairy paid the rent to {name}", name=name)
        case Purpose.HOUSE:
            return p.tr("{name} built {a_house} on {square}", name=name, square=square)
        case Purpose.HOTEL:
            return p.tr("{name} built {a_hotel} on {square}", name=name, square=square)
        case Purpose.SALE if _is_for_one_building(p, paid):
            return p.tr("{name} sold a building on {square}", name=name, square=square)
        case Purpose.SALE:
            return p.tr("{name} sold buildings on {square}", name=name, square=square)
        case Purpose.MORTGAGE:
            return p.tr("{name} mortgaged {square}", name=name, square=square)
        case Purpose.REDEMPTION:
            return p.tr("{name} redeemed {square}", name=name, square=square)
        case Purpose.RENT:
            return p.tr("{name} paid rent to {other}", name=name, other=p.name(paid.payee))
        case Purpose.CARD if paid.payer is None:
            return p.tr("{name} got money from the bank", name=name)
        case Purpose.CARD | Purpose.TAX | Purpose.FINE | Purpose.INTEREST:
            bill = Bill(player, paid.payee, paid.amount, paid.purpose, paid.square, paid.card)
            return p.tr("{name} paid {other}: {cause}", name=name, other=p.name(paid.payee), cause=bills.cause(p, bill))
    # A trade or an estate has a line of its own.
    return ""
