"""A task: a position, a few words and some choices. Puzzles, mistakes and questions for a class are all tasks."""

from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from ..bots.playouts import Decision, with_fresh_dice
from ..engine import commands as c
from ..engine import game
from ..engine.rules import ending, phases
from ..model.edition import Edition, Text
from ..model.seats import Seat
from ..storage import scenarios
from ..storage.errors import BadInputError
from ..storage.paths import shipped
from ..storage.scenarios import Scenario

_LAST_ROUNDS = 3


class Topic(Enum):
    BUYING, BUILDING, BIDDING, TRADING, DEBT, LAST_ROUNDS = range(6)


@dataclass(frozen=True, slots=True)
class Task:
    edition: Edition
    seats: tuple[Seat, ...]
    decision: Decision
    # The words that its author gave it. Those that are left out are made from the position.
    briefing: tuple[Text, Text] | None = None
    labels: tuple[Text, ...] = ()
    why: Text | None = None
    title: Text | None = None
    # The best choice, where that is known before the choices are played out.
    best: int | None = None
    difficulty: int = 1
    # The choice that was made in the game that the task comes from.
    played: int | None = None

    @property
    def deeds_at_stake(self) -> frozenset[int]:
        """The deeds that are on offer or on sale."""
        state = self.decision.state
        offers = [each.proposal for choice in self.decision.choices for each in choice if isinstance(each, c.Offer)]
        offers += [state.offer] if state.offer else []
        lot = state.auction.square if state.auction else state.on_sale
        traded = (deed for offer in offers for deed in offer.give.deeds + offer.take.deeds)
        return frozenset(traded if offers or lot is None else [lot])

    @property
    def topic(self) -> Topic:
        state = self.decision.state
        if (ending.rounds_left(state) or _LAST_ROUNDS + 1) <= _LAST_ROUNDS:
            return Topic.LAST_ROUNDS
        if state.offer or any(isinstance(command, c.Offer) for each in self.decision.choices for command in each):
            return Topic.TRADING
        if state.auction:
            return Topic.BIDDING
        if state.bills:
            return Topic.DEBT
        return Topic.BUILDING if state.on_sale is None else Topic.BUYING

    def continued(self, choice: int, seed: int) -> Scenario:
        """Gives the game that follows a choice, with fresh dice. Computers take the seats of the other people."""
        player = self.decision.player
        seats = tuple(
            replace(seat, bot=None if number == player else seat.bot or "normal")
            for number, seat in enumerate(self.seats)
        )
        state = with_fresh_dice(self.decision.state, seed)
        return Scenario(self.edition, seats, state, [*self.decision.choices[choice]], is_practice=True)


def load(path: Path) -> Task:
    """Reads a task's file. Raises BadInputError."""
    scenario = scenarios.load(path)
    if not scenario.choices:
        raise BadInputError(f"{path}: choices: a task needs two to four choices, and this scenario has none")
    state = scenario.after_commands()
    choices = tuple(choice.commands for choice in scenario.choices)
    player = next((commands[0].player for commands in choices if commands), phases.awaited_player(state))
    if player is None or state.winners:
        raise BadInputError(f"{path}: commands: the game is over, so there is nothing to choose")
    for number, commands in enumerate(choices):
        trial = state.copy()
        for step, command in enumerate(commands):
            if refusal := game.refusal(trial, command):
                raise BadInputError(f"{path}: choices.{number}.commands.{step}: the rules refuse it ({refusal.value})")
            if isinstance(command, c.Roll):
                # What may follow depends on the dice.
                break
            game.apply(trial, command)
    return Task(
        scenario.edition,
        scenario.seats,
        Decision(state, player, choices),
        briefing=scenario.briefing,
        labels=tuple(choice.text for choice in scenario.choices),
        why=scenario.why,
        title=scenario.title,
        best=scenario.best,
        difficulty=scenario.difficulty,
    )


def puzzle_path(name: str) -> Path:
    return shipped("data") / "tasks" / f"{name}.json"


def puzzles() -> dict[str, Task]:
    """Gives the puzzles that come with the game, the easiest first, by the names that the record knows them by."""
    loaded = {path.stem: load(path) for path in sorted((shipped("data") / "tasks").glob("*.json"))}
    return dict(sorted(loaded.items(), key=lambda each: each[1].difficulty))
