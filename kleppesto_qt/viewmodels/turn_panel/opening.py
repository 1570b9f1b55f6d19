"""Before the first turn: the deal, and the throws for who starts."""

from dataclasses import replace

from ...engine.events import DiceThrown
from ..board.square import GoodsRow, deed_row
from ..input.action import Button
from ..play.live_game import LiveGame
from .notices import continue_button
from .page import DealtDeeds, DealtRow, FirstThrows, Page, PageButtons, PageName, ThrowerRow


def _host(live: LiveGame) -> int:
    """Picks who reads the opening for everyone: an adult if there is one."""
    return min(live.session.people(), key=lambda player: live.session.seats[player].is_child, default=0)


def _is_for_a_child(live: LiveGame) -> bool:
    return live.session.seats[_host(live)].is_child


def _dealt(live: LiveGame, deed: int) -> GoodsRow:
    row = deed_row(live.phrases, live.state, deed)
    return replace(row, detail="") if _is_for_a_child(live) else row


def deal(live: LiveGame) -> Page:
    p = live.phrases
    state = live.state
    rows = tuple(
        DealtRow(p.name(player), p.token_art(player), tuple(_dealt(live, deed) for deed in state.deeds_of(player)))
        for player in state.still_in()
    )
    title = p.tr("Two properties each, paid for at full price")
    if state.rules.options.free_pairs:
        title = p.tr("Get the third of your colour, and you can build")
    return Page(
        PageName.DEAL,
        _host(live),
        title=title,
        body=DealtDeeds(rows),
        buttons=PageButtons(finish=continue_button(live.dismiss_deal)),
    )


def first_throws(live: LiveGame) -> Page:
    p = live.phrases
    state = live.state
    throws = live.session.table_state.first_throws
    landed = live.playback.throws - 1 if live.playback.is_rolling else live.playback.throws
    seen = throws[:landed]
    is_settled = len(seen) == len(throws) and not live.playback.moving
    rows = [_row(live, player, seen, starts=is_settled and player == state.turn) for player in state.still_in()]
    page = Page(PageName.FIRST, _host(live), step=1, title=p.tr("Who starts?"), body=FirstThrows(tuple(rows)))
    if not live.playback.throws:
        page.buttons.finish = Button(
            "throw_first",
            p.tr("Throw for everyone"),
            lambda: live.playback.play(throws, state),
            icon="dices",
        )
    elif is_settled:
        page.title = p.tr("{name} starts", name=p.name(state.turn))
        page.buttons.finish = continue_button(live.dismiss_first_throws)
    return page


def _row(live: LiveGame, player: int, seen: list[DiceThrown], starts: bool) -> ThrowerRow:
    own = [throw.dice for throw in seen if throw.player == player]
    p = live.phrases
    totals = "" if _is_for_a_child(live) else " · ".join(str(sum(dice)) for dice in own[-2:])
    return ThrowerRow(p.name(player), p.token_art(player), own[-1] if own else (), totals, starts)
