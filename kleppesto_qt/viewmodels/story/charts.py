"""A story's figures, shaped for drawing. Lengths are shares of the longest, so that QML does no sums on money."""

from collections import Counter
from dataclasses import dataclass

from ...bots.odds import THROWS
from ...session.story import Investment, Story
from ...texts.phrases import Phrases
from ..play.log_lines import LogRow
from ..view import Url

_MOST_POINTS = 160
_INVESTMENTS = 3
_FAVOURITES = 6


@dataclass(frozen=True, slots=True)
class CurveRow:
    name: str = ""
    colour: str = "transparent"
    token: Url = ""
    heights: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class WorthChart:
    lines: tuple[CurveRow, ...] = ()
    # The ends of the two axes.
    top: str = ""
    bottom: str = ""
    first: str = ""
    last: str = ""


@dataclass(frozen=True, slots=True)
class RentCell:
    text: str = ""
    share: float = 0.0


@dataclass(frozen=True, slots=True)
class RentRow:
    name: str = ""
    token: Url = ""
    cells: tuple[RentCell, ...] = ()


@dataclass(frozen=True, slots=True)
class BarRow:
    label: str = ""
    count: int = 0
    # The count in words.
    figure: str = ""
    share: float = 0.0
    # Below 0 where there are no odds to mark.
    expected: float = -1


@dataclass(frozen=True, slots=True)
class Charts:
    worth: WorthChart = WorthChart()
    rent: tuple[RentRow, ...] = ()
    best: tuple[LogRow, ...] = ()
    worst: tuple[LogRow, ...] = ()
    # By square, and with the most visited first.
    visits: tuple[BarRow, ...] = ()
    favourites: tuple[BarRow, ...] = ()
    throws: tuple[BarRow, ...] = ()


def charts_of(p: Phrases, story: Story) -> Charts:
    visits = _visits(p, story)
    ranked = [_investment(p, each) for each in story.investments()]
    count = min(_INVESTMENTS, (len(ranked) + 1) // 2)
    return Charts(
        worth=worth_chart(p, story),
        rent=_rent_table(p, story),
        best=tuple(ranked[:count]),
        worst=tuple(ranked[count:][::-1][:_INVESTMENTS]),
        visits=visits,
        favourites=tuple(sorted(visits, key=lambda bar: -bar.count)[:_FAVOURITES]),
        throws=throw_bars(p, story.throws),
    )


def worth_chart(p: Phrases, story: Story) -> WorthChart:
    sampled = story.worths(every=len(story.turn_starts) // _MOST_POINTS + 1)
    # The axis begins at the lowest worth, so that the lines come apart early in a game.
    bottom = min(min(row) for row in sampled)
    top = max(story.peak(), bottom + 1)
    lines = (
        CurveRow(
            p.name(player),
            p.token(player).colour,
            p.token_art(player),
            tuple((row[player] - bottom) / (top - bottom) for row in sampled),
        )
        for player in range(len(p.seats))
    )
    turns = (p.tr("Turn {number}", number=number) for number in (1, len(story.turn_starts)))
    return WorthChart(tuple(lines), p.money(top), p.money(bottom), *turns)


def _rent_table(p: Phrases, story: Story) -> tuple[RentRow, ...]:
    players = range(len(p.seats))
    most = max([1, *story.rent.values()])

    def cell(payer: int, payee: int) -> RentCell:
        amount = story.rent[payer, payee]
        return RentCell("" if payer == payee else p.number(amount), amount / most)

    return tuple(
        RentRow(p.name(payer), p.token_art(payer), tuple(cell(payer, payee) for payee in players)) for payer in players
    )


def _investment(p: Phrases, each: Investment) -> LogRow:
    spent = p.number(each.spent)
    earned = p.number(each.earned)
    gain = each.earned - each.spent
    text = p.tr("{square}: cost {spent}, rent {earned}", square=p.square(each.square), spent=spent, earned=earned)
    return LogRow(p.token_art(each.player), text, p.signed(gain), gain > 0, notable=True)


def _visits(p: Phrases, story: Story) -> tuple[BarRow, ...]:
    most = max([1, *story.visits.values()])
    counts = ((square, story.visits[square]) for square in range(len(p.edition.squares)))
    return tuple(BarRow(p.square(square), count, p.number(count), count / most) for square, count in counts)


def throw_bars(p: Phrases, seen: Counter[int]) -> tuple[BarRow, ...]:
    """Gives a bar for each total of two dice, with a mark where the odds would have it."""
    expected = {total: seen.total() * chance for total, chance in THROWS}
    most = max([1, *seen.values(), *expected.values()])
    return tuple(
        BarRow(str(total), seen[total], p.number(seen[total]), seen[total] / most, due / most)
        for total, due in expected.items()
    )
