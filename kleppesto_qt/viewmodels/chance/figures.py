"""The figures of each page about chance: as rows to draw, as marks on the board, and as a table to save."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QLocale

from ...bots.odds import landing_odds
from ...engine.board import Rules
from ...session import chance
from ...storage.files.csv_files import Cell
from ...texts.phrases import NO_BREAK_SPACE, Phrases
from ..board.square import SquareLook, look_of

_MOST_ROWS = 11


@dataclass(frozen=True, slots=True)
class ChartRow:
    look: SquareLook = SquareLook()
    label: str = ""
    # Of the longest bar.
    share: float = 0.0
    figure: str = ""


@dataclass(frozen=True, slots=True)
class SquareMarkRow:
    square: int = 0
    figure: str = ""
    # Of the highest figure.
    share: float = 0.0


@dataclass(frozen=True, slots=True)
class Figures:
    title: str
    table: list[list[Cell]]
    rows: tuple[ChartRow, ...] = ()
    marks: tuple[SquareMarkRow, ...] = ()


def _percent(share: float) -> str:
    return f"{QLocale().toString(100 * share, 'f', 1)}{NO_BREAK_SPACE}%"


def of_throws(p: Phrases, seen: Counter[int]) -> Figures:
    count = seen.total()
    table: list[list[Cell]] = [[p.tr("Total"), p.tr("Thrown"), p.tr("Expected"), p.tr("Chance in per cent")]]
    table += [[total, seen[total], count * ways / 36, 100 * ways / 36] for total, ways in chance.WAYS.items()]
    return Figures(p.tr("Throws: {count}. The marks show the odds.", count=p.number(count)), table)


def of_next_throw(p: Phrases, start: int) -> Figures:
    ahead = chance.squares_ahead(start)
    most = max(chance.WAYS.values())
    table: list[list[Cell]] = [[p.tr("Total"), p.tr("Square"), p.tr("Ways of 36"), p.tr("Chance in per cent")]]
    rows = []
    marks = []
    for total, ways in chance.WAYS.items():
        square = ahead[total]
        table.append([total, p.square(square), ways, 100 * ways / 36])
        figure = f"{ways}/36 = {_percent(ways / 36)}"
        rows.append(ChartRow(look_of(p, square), f"{total}: {p.square(square)}", ways / most, figure))
        marks.append(SquareMarkRow(square, f"{ways}/36", ways / most))
    return Figures(p.tr("The next throw from {square}", square=p.square(start)), table, tuple(rows), tuple(marks))


def of_long_run(p: Phrases, rules: Rules) -> Figures:
    odds = landing_odds(rules)
    most = max(odds)
    table: list[list[Cell]] = [[p.tr("Number"), p.tr("Square"), p.tr("Chance in per cent")]]
    table += [[square, p.square(square), 100 * share] for square, share in enumerate(odds)]
    likeliest = sorted(range(len(odds)), key=lambda square: -odds[square])[:_MOST_ROWS]
    rows = (ChartRow(look_of(p, each), p.square(each), odds[each] / most, _percent(odds[each])) for each in likeliest)
    marks = (SquareMarkRow(square, _percent(share), share / most) for square, share in enumerate(odds))
    return Figures(p.tr("Where throws end most often"), table, tuple(rows), tuple(marks))


def of_payback(p: Phrases, rules: Rules, level: int) -> Figures:
    paybacks = chance.paybacks(rules, level)
    most = max([1.0, *(each.visits or 0 for each in paybacks)])
    table: list[list[Cell]] = [
        [p.tr("Colour group"), p.tr("Cost"), p.tr("Average rent"), p.tr("Visits needed"), p.tr("Chance in per cent")]
    ]
    rows = []
    for each in paybacks:
        visits = None if each.visits is None else ceil(each.visits)
        table.append([", ".join(map(p.square, each.streets)), each.cost, each.rent, visits, 100 * each.chance])
        sum_ = f"{p.number(each.cost)} : {p.number(round(each.rent))}"
        figure = p.tr("{sum}, so {count} visits", sum=sum_, count=p.number(visits)) if visits else sum_
        dearest = each.streets[-1]
        rows.append(ChartRow(look_of(p, dearest), p.square(dearest), (each.visits or 0) / most, figure))
    if level:
        title = p.tr("Visits that pay for a group with {buildings} on each", buildings=p.buildings(level))
    else:
        title = p.tr("Visits that pay for a group with no buildings")
    return Figures(title, table, tuple(rows))
