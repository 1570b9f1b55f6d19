"""Whom a trade favours, by the adviser's verdict."""

from dataclasses import dataclass

from ...bots.adviser import EVEN
from ...engine.state import Proposal
from ..play.live_game import LiveGame

_LOPSIDED = 0.7


@dataclass(frozen=True, slots=True)
class Meter:
    # From -1, all in the sender's favour, to 1.
    leaning: float = 0.0
    words: str = ""
    # It is plainly bad for one who has a helping hand.
    warns: bool = False
    # The words name the sender, and so stand by the sender's token.
    names_sender: bool = False


def meter_for(live: LiveGame, trade: Proposal) -> Meter:
    p = live.phrases
    if not (trade.give.deeds or trade.take.deeds or trade.give.cards or trade.take.cards or trade.settles_bill):
        return Meter(words=p.tr("Who gains most?"))
    verdict = live.session.computers.verdict(trade)
    leaning = verdict.leaning
    loser = verdict.plainly_bad_for
    if loser is not None and live.session.seats[loser].is_helped:
        return Meter(
            leaning, p.tr("Careful! Bad for {name}", name=p.name(loser)), warns=True, names_sender=loser == trade.sender
        )
    if abs(leaning) < EVEN:
        return Meter(leaning, p.tr("An even trade"))
    name = p.name(trade.receiver if leaning > 0 else trade.sender)
    words = (
        p.tr("Much better for {name}", name=name) if abs(leaning) > _LOPSIDED else p.tr("Better for {name}", name=name)
    )
    return Meter(leaning, words, names_sender=leaning < 0)
