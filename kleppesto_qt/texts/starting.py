"""What a seat starts with, and why."""

from ..engine.board import Rules
from ..engine.rules import opening
from .phrases import Phrases


def described(p: Phrases, rules: Rules, place: int, has_head_start: bool) -> tuple[str, list[str]]:
    """Words what the player in a place starts with, and gives a line for each thing that changes the usual amount.

    Places are counted from 0 in the order of the seats.
    """
    options = rules.options
    cash = options.start_cash
    reasons = []
    if options.roll_for_first and (step := opening.late_seat_bonus(options, 1)):
        reasons.append(p.tr("+{amount} for each who starts before", amount=p.number(step)))
    elif bonus := opening.late_seat_bonus(options, place):
        cash += bonus
        reasons.append(p.tr("+{amount} for starting later", amount=p.number(bonus)))
    if has_head_start:
        cash += opening.head_start(options)
        reasons.append(p.tr("+{amount} as a helping hand", amount=p.number(opening.head_start(options))))
    if options.short_game:
        reasons.append(p.tr("pays for two dealt properties"))
    if place < opening.free_pair_count(rules):
        return p.tr("{cash} and 2 properties", cash=p.brief_money(cash)), reasons
    return p.money(cash), reasons
