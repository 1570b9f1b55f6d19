"""The podium."""

from dataclasses import dataclass

from ...engine.events import GaveUp
from ...engine.rules import values
from ...session.awards import Feat, awards_of
from ...texts import awards
from ...texts.words import listed
from ..play.live_game import LiveGame
from ..view import Url, View

_RIBBONS = {
    **dict.fromkeys((Feat.RENT, Feat.BUILDING, Feat.BUYING, Feat.LAPS), "rent"),
    **dict.fromkeys((Feat.TRADES, Feat.PAYING), "trade"),
    Feat.WAITING: "queue",
}


@dataclass(frozen=True, slots=True)
class WorthRow:
    label: str = ""
    value: str = ""
    is_sum: bool = False
    buildings: int = 0


@dataclass(frozen=True, slots=True)
class StandingRow:
    place: int = 0
    name: str = ""
    token: Url = ""
    worth: str = ""
    items: tuple[WorthRow, ...] = ()
    award: str = ""
    feat: str = ""
    ribbon: Url = ""


def _items(live: LiveGame, player: int) -> list[WorthRow]:
    """Lists the three parts of the player's worth, each followed by what it is made of."""
    p = live.phrases
    state = live.state
    worth = values.worth(state, player)
    deeds = state.deeds_of(player)

    def item(label: str, amount: int, is_sum: bool = False, buildings: int = 0) -> WorthRow:
        return WorthRow(label, p.money(amount), is_sum, buildings)

    def name(deed: int) -> str:
        return p.tr("{square} (mortgaged)", square=p.square(deed)) if state.mortgaged[deed] else p.square(deed)

    built = [deed for deed in deeds if state.buildings[deed]]
    return [
        item(p.tr("Cash"), worth.cash, is_sum=True),
        item(p.tr("Properties"), worth.deeds, is_sum=True),
        *(item(name(deed), values.deed_worth(state, deed)) for deed in deeds),
        item(p.tr("Buildings"), worth.buildings, is_sum=True),
        *(item(name(deed), values.buildings_worth(state, deed), buildings=state.buildings[deed]) for deed in built),
    ]


def _standings(live: LiveGame) -> tuple[StandingRow, ...]:
    p = live.phrases
    state = live.state
    leavers = [event.player for entry in live.session.history.entries for event in entry if isinstance(event, GaveUp)]

    def score(player: int) -> tuple[bool, int]:
        if state.players[player].out:
            return False, leavers.index(player) if player in leavers else -1
        return True, values.worth(state, player).total

    def row(player: int) -> StandingRow:
        place = 1 + sum(score(other) > score(player) for other in players)
        is_out = state.players[player].out
        award = given[player]
        worth = p.tr("Out") if is_out else p.money(values.worth(state, player).total)
        items = () if is_out else tuple(_items(live, player))
        ribbon = _RIBBONS.get(award.feat, "dice")
        art = p.art(f"scenes/award-{ribbon}.svg")
        return StandingRow(place, p.name(player), p.token_art(player), worth, items, *awards.words(p, award), art)

    players = range(len(state.players))
    given = awards_of(live.session.history.newest_first(), len(state.players))
    return tuple(map(row, sorted(players, key=score, reverse=True)))


@dataclass(frozen=True, slots=True)
class ResultShown:
    present: bool = False
    title: str = ""
    standings: tuple[StandingRow, ...] = ()


class ResultView(View[ResultShown]):
    def refresh(self, live: LiveGame, is_over: bool) -> None:
        if not is_over:
            self.clear()
            return
        p = live.phrases
        winners = live.state.winners
        names = listed(map(p.name, winners))
        shown = ResultShown(
            present=True,
            title=p.tr("{name} wins!", name=names)
            if len(winners) == 1
            else p.tr("{names} share the win!", names=names),
            standings=_standings(live),
        )
        self.show(shown)
