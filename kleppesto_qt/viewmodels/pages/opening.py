"""Before the first turn: the short game's deal, and the throws for who starts."""

from ...engine.events import DiceThrown
from ..action import Button
from ..live import Live
from ..square import deed_row
from ..view import Row
from .notices import continue_button
from .page import Page


def _host(live: Live) -> int:
    return next(iter(live.session.people()), 0)


def deal(live: Live) -> Page:
    p, state = live.phrases, live.state
    rows = [
        {
            "name": p.name(player),
            "token": p.token_art(player),
            "deeds": [deed_row(p, state, deed) for deed in state.deeds_of(player)],
        }
        for player in state.still_in()
    ]
    title = p.tr("Two properties each, paid for at full price")
    return Page("deal", _host(live), title=title, rows=rows, finish=continue_button(live.dismiss_deal))


def first_throws(live: Live) -> Page:
    p, state, throws = live.phrases, live.state, live.session.desk.first_throws
    seen = throws[: live.playback.throws - isinstance(live.playback.beat, DiceThrown)]
    is_settled = len(seen) == len(throws) and not live.playback.moving
    rows = [_row(live, player, seen, starts=is_settled and player == state.turn) for player in state.still_in()]
    page = Page("first", _host(live), step=1, title=p.tr("Who starts?"), rows=rows)
    if not live.playback.throws:
        page.finish = Button(
            "throw_first",
            p.tr("Throw for everyone"),
            lambda: live.playback.play(throws, state),
            icon="dices",
        )
    elif is_settled:
        page.title = p.tr("{name} starts", name=p.name(state.turn))
        page.finish = continue_button(live.dismiss_first_throws)
    return page


def _row(live: Live, player: int, seen: list[DiceThrown], starts: bool) -> Row:
    own = [throw.dice for throw in seen if throw.player == player]
    return {
        "name": live.phrases.name(player),
        "token": live.phrases.token_art(player),
        "dice": list(own[-1]) if own else [],
        "totals": " · ".join(str(sum(dice)) for dice in own[-2:]),
        "starts": starts,
    }
