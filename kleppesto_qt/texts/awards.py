"""An award's name, and the figure behind it."""

from ..session.awards import Award, Feat
from .phrases import Phrases


def words(p: Phrases, award: Award) -> tuple[str, str]:
    count = award.figure
    amount = p.money(award.figure)
    match award.feat:
        case Feat.RENT:
            return p.tr("Gold mine"), p.tr("Got {amount} in rent", amount=amount)
        case Feat.BUILDING:
            return p.tr("Master builder"), p.tr("Built for {amount}", amount=amount)
        case Feat.TRADES:
            return p.tr("Deal maker"), p.tr("Trades made: {count}", count=count)
        case Feat.DOUBLES:
            return p.tr("Lucky one"), p.tr("Doubles thrown: {count}", count=count)
        case Feat.BUYING:
            return p.tr("Collector"), p.tr("Properties bought: {count}", count=count)
        case Feat.WAITING:
            return p.tr("Patient soul"), p.tr("Turns {in_jail}: {count}", count=count)
        case Feat.LAPS:
            return p.tr("Hard worker"), p.tr("Earned {amount} in salary", amount=amount)
        case Feat.PAYING:
            return p.tr("Welcome guest"), p.tr("Paid {amount} in rent", amount=amount)
        case Feat.CARDS:
            return p.tr("Adventurer"), p.tr("Cards drawn: {count}", count=count)
        case Feat.TAKING_PART:
            return p.tr("Good company"), p.tr("Thanks for playing!")
