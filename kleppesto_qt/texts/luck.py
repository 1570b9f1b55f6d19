"""Says how lucky a player's dice were."""

from ..session.luck import Luck
from .phrases import Phrases

# In standard deviations. About one game in two lies within the first, and one in nine beyond the second.
_ORDINARY = 0.7
_RARE = 1.6


def luck_text(p: Phrases, luck: Luck) -> str:
    deviations = luck.deviations
    if abs(deviations) < _ORDINARY:
        return p.tr("Your dice were about as lucky as most.")
    amount = p.money(round(abs(luck.surplus) / 10) * 10)
    if deviations > 0:
        verdict = p.tr("Your dice were very lucky.") if deviations > _RARE else p.tr("Your dice were lucky.")
        figure = p.tr("They left you about {amount} better off than average throws.", amount=amount)
    else:
        verdict = p.tr("Your dice were very unlucky.") if deviations < -_RARE else p.tr("Your dice were unlucky.")
        figure = p.tr("They cost you about {amount} more than average throws.", amount=amount)
    return f"{verdict} {figure}"
