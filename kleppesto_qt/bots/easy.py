"""`easy`, a kind opponent: it reasons as `normal` does, with less care, and takes advantage of nobody."""

from ..engine import commands as c
from ..engine.state import Proposal, State
from .appraisal import Appraiser
from .bot import Objection
from .deals import Deal
from .judge import Judge
from .manners import Manners
from .normal import NormalBot
from .ownership import Ownership


class EasyBot(NormalBot):
    def __init__(self, player: int, ownership: Ownership, own: Appraiser, judge: Judge, manners: Manners) -> None:
        super().__init__(player, ownership, own, manners)
        self._judge = judge

    def objection(self, state: State, offer: Proposal) -> Objection | None:
        if objection := super().objection(state, offer):
            return objection
        return Objection.BAD_FOR_YOU if Deal(self._judge, state, offer).is_plainly_bad_for(offer.sender) else None

    def would_offer(self, state: State, offer: c.Offer) -> bool:
        deal = Deal(self._judge, state, offer.proposal)
        return super().would_offer(state, offer) and not deal.is_plainly_bad_for(offer.to)
