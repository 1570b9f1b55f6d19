"""A story's figures, shaped for drawing. Lengths are shares of the longest, so that QML does no sums on money."""

from ..story import Investment, Story
from ..texts.phrases import Phrases
from .view import Row

_MOST_POINTS = 160
_INVESTMENTS = 3


def curves(p: Phrases, story: Story) -> Row:
    sampled, top = story.worths(every=len(story.turn_starts) // _MOST_POINTS + 1), max(story.peak(), 1)
    lines = [
        {
            "colour": p.token(player).colour,
            "token": p.token_art(player),
            "heights": [row[player] / top for row in sampled],
        }
        for player in range(len(p.seats))
    ]
    return {"lines": lines, "top": p.money(top)}


def rent_table(p: Phrases, story: Story) -> list[Row]:
    players, most = range(len(p.seats)), max([1, *story.rent.values()])

    def cell(payer: int, payee: int) -> Row:
        amount = story.rent[payer, payee]
        return {"text": "" if payer == payee else p.number(amount), "share": amount / most}

    return [
        {"name": p.name(payer), "token": p.token_art(payer), "cells": [cell(payer, payee) for payee in players]}
        for payer in players
    ]


def investments(p: Phrases, story: Story) -> list[list[Row]]:
    """The best, and the worst."""

    def row(each: Investment) -> Row:
        text = p.tr(
            "{square}: cost {spent}, rent {earned}",
            square=p.square(each.square),
            spent=p.number(each.spent),
            earned=p.number(each.earned),
        )
        gain = each.earned - each.spent
        return {
            "token": p.token_art(each.player),
            "text": text,
            "amount": p.signed(gain),
            "gain": gain > 0,
            "notable": True,
        }

    ranked = story.investments()
    count = min(_INVESTMENTS, (len(ranked) + 1) // 2)
    return [[*map(row, ranked[:count])], [*map(row, ranked[count:][::-1][:_INVESTMENTS])]]


def visits(p: Phrases, story: Story) -> list[Row]:
    most = max([1, *story.visits.values()])
    return [
        {"name": p.square(square), "count": story.visits[square], "share": story.visits[square] / most}
        for square in range(len(p.edition.squares))
    ]


def throws(story: Story) -> list[Row]:
    expected = {total: story.throws.total() * (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    most = max([1, *story.throws.values(), *expected.values()])
    return [
        {"total": total, "count": story.throws[total], "share": story.throws[total] / most, "expected": due / most}
        for total, due in expected.items()
    ]
