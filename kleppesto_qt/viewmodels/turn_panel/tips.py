"""The tips that carry a first game. Each is shown until it has been followed or dismissed, once to each player."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine import game
from ...engine.board import START
from ...engine.commands import Build
from ...engine.rules import values
from ...engine.state import State
from ..play.live_game import LiveGame
from ..settings import SettingsView
from ..view import View, slot
from .page import Page, PageName


def _tips(live: LiveGame, page: Page) -> Iterator[tuple[str, str]]:
    """Yields the tips that fit the moment, the most pressing first. Their names are stored in the settings."""
    p = live.phrases
    state = live.state
    player = page.player
    if state.fairy == state.players[player].position != START and page.name is PageName.ACT:
        yield "fairy", p.tr("Where the fairy stands, she pays your rent, and a property that is for sale is free.")
    if page.name is PageName.ROLL:
        yield "throw", p.tr("Tap the dice to move. Buy properties and collect rent, and you may end up the richest.")
        if state.fairy is not None:
            yield "fairy_flies", p.tr("The fairy flies on when someone throws a double. Land where she is, for luck!")
        if state.rules.options.act_between_turns and any(owner is not None for owner in state.owners):
            yield "between_turns", p.tr("Not your turn? Tap your own nameplate before the throw to build or trade.")
    elif page.name is PageName.BILL:
        yield "bill", p.tr("Pay the bill with the yellow button. The game waits until you have paid.")
    elif page.name is PageName.DEBT and values.means(state, player) >= state.bills[0].amount:
        yield "debt", p.tr("Short of cash? Take the suggestion, or choose yourself what to sell and mortgage.")
    elif page.name is PageName.ACT and state.on_sale is not None:
        yield (
            "buy",
            p.tr("If you buy it, others pay you rent when they land here. Try to collect a whole colour group."),
        )
        if state.rules.options.auctions:
            yield "auction", p.tr("If you do not buy it, everyone may bid for it, and so may you.")
    elif page.name is PageName.ACT:
        yield "end", p.tr("End your turn when you are done. Pressed the wrong thing? Undo takes it back.")
        deeds = state.deeds_of(player)
        has_built = any(state.buildings[deed] for deed in deeds)
        if not has_built and any(game.refusal(state, Build(player, deed)) is None for deed in deeds):
            yield "build", p.tr("You own a whole colour group! Build there, and the rent rises steeply.")
        if _lacks_one_street(state, player):
            yield "trade", p.tr("Someone has the last property in your colour group. Offer them a trade.")
        yield "deeds", p.tr("Tap a square to see what it costs, or a nameplate to see what that player owns.")
        if live.session.seats[player].is_helped:
            yield "advice", p.tr("The light bulb marks a good move. Tap Hint to see why.")


def _lacks_one_street(state: State, player: int) -> bool:
    owners = ([state.owners[street] for street in group] for group in state.rules.colour_groups)
    return any(group.count(player) == len(group) - 1 and None not in group for group in owners)


@dataclass(frozen=True, slots=True)
class TipShown:
    words: str = ""


class TipView(View[TipShown]):
    def __init__(self, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._name = self._reader = ""
        # The state that a tip has been shown for. It gets no second one.
        self._state: State | None = None

    def refresh(self, live: LiveGame, page: Page) -> None:
        is_new_state = live.state is not self._state
        if is_new_state and self._name:
            self._retire()
        stored = self._settings.stored
        seat = live.session.seats[page.player]
        fitting = {}
        # A child is told by the voice, and by pictures.
        if not seat.is_child and (seat.is_helped or (stored.tips and not seat.bot)):
            seen = {*stored.tips_seen_by.get(seat.name, ()), *(() if seat.is_helped else stored.seen_tips)}
            fitting = {name: words for name, words in _tips(live, page) if name not in seen}
        if is_new_state and fitting:
            self._name = next(iter(fitting))
            self._reader = seat.name
            self._state = live.state
        self.show(TipShown(words=fitting.get(self._name, "")))

    def _retire(self) -> None:
        name = self._name
        self._name = ""
        self._settings.keep_tips(self._reader, [*self._settings.stored.tips_seen_by.get(self._reader, ()), name])

    @slot
    def dismiss(self) -> None:
        self._retire()
        self.clear()
