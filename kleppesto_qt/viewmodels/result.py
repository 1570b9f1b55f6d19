"""The winner's screen."""

from PySide6.QtCore import Property, Signal
from PySide6.QtQml import QmlElement

from ..engine.events import GaveUp
from ..engine.rules import values
from ..texts.phrases import listed
from .live import Live
from .view import Row, View, flag, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


def _items(live: Live, player: int) -> list[Row]:
    """The three parts of the player's worth, each followed by what it is made of."""
    p, state = live.phrases, live.state
    worth, deeds = values.worth(state, player), state.deeds_of(player)

    def item(label: str, amount: int, is_sum: bool = False, buildings: int = 0) -> Row:
        return {"label": label, "value": p.money(amount), "isSum": is_sum, "buildings": buildings}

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


def _standings(live: Live) -> list[Row]:
    p, state = live.phrases, live.state
    leavers = [event.player for entry in live.session.history.entries for event in entry if isinstance(event, GaveUp)]

    def score(player: int) -> tuple[bool, int]:
        if state.players[player].out:
            return False, leavers.index(player) if player in leavers else -1
        return True, values.worth(state, player).total

    def row(player: int) -> Row:
        worth, out = values.worth(state, player), state.players[player].out
        return {
            "place": 1 + sum(score(other) > score(player) for other in players),
            "name": p.name(player),
            "token": p.token_art(player),
            "worth": p.tr("Out") if out else p.money(worth.total),
            "items": [] if out else _items(live, player),
        }

    players = range(len(state.players))
    return [row(player) for player in sorted(players, key=score, reverse=True)]


@QmlElement
class ResultView(View):
    changed = Signal()
    present = Property(bool, flag("present"), notify=changed)
    title = Property(str, text("title"), notify=changed)
    tokens = Property(list, rows("tokens"), notify=changed)
    standings = Property(list, rows("standings"), notify=changed)

    def refresh(self, live: Live, is_over: bool) -> None:
        if not is_over:
            self.show()
            return
        p, winners = live.phrases, live.state.winners
        names = listed(map(p.name, winners))
        self.show(
            present=True,
            title=p.tr("{name} wins!", name=names)
            if len(winners) == 1
            else p.tr("{names} share the win!", names=names),
            tokens=[p.token_art(winner) for winner in winners],
            standings=_standings(live),
        )
