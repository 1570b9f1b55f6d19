"""A story's figures, shaped for drawing. Lengths are shares of the longest, so that QML does no sums on money."""

from dataclasses import dataclass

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
        throws=_throws(story),
    )


def worth_chart(p: Phrases, story: Story) -> WorthChart:
    sampled = story.worths(every=len(story.turn_starts) // _MOST_POINTS + 1)
    top = max(story.peak(), 1)
    lines = (
        CurveRow(
            p.name(player), p.token(player).colour, p.token_art(player), tuple(row[player] / top for row in sampled)
        )
        for player in range(len(p.seats))
    )
    turns = (p.tr("Turn {number}", number=number) for number in (1, len(story.turn_starts)))
    return WorthChart(tuple(lines), p.money(top), p.money(0), *turns)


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
    squares = range(len(p.edition.squares))
    return tuple(BarRow(p.square(square), story.visits[square], story.visits[square] / most) for square in squares)


def _throws(story: Story) -> tuple[BarRow, ...]:
    seen = story.throws
    expected = {total: seen.total() * (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    most = max([1, *seen.values(), *expected.values()])
    return tuple(BarRow(str(total), seen[total], seen[total] / most, due / most) for total, due in expected.items())
