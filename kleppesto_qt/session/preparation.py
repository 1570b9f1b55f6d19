"""A position that is being put together. It may be impossible for a while, and `fault` then says why."""

from dataclasses import replace
from typing import Self

from ..engine import positions
from ..engine.board import HOTEL, JAIL
from ..engine.rules import opening
from ..engine.state import Player, State
from ..model.edition import Edition, plain_text
from ..model.languages import Language
from ..model.seats import Seat
from ..storage.editions import edition_files
from ..storage.scenarios import NO_TEXT, Scenario

LEAST_PLAYERS = 2


def at_start_of_turn(state: State) -> State:
    """Copies what stands on the board, and leaves out the throw, the bills and all else that is pending."""
    fresh = opening.lay_out(state.rules, len(state.players), seed=0)
    board = state.copy()
    return replace(
        fresh,
        players=board.players,
        owners=board.owners,
        buildings=board.buildings,
        mortgaged=board.mortgaged,
        decks=board.decks,
        turn=state.turn,
        starter=state.turn,
        pot=state.pot,
        fairy=state.fairy,
    )


class Preparation:
    def __init__(self, edition: Edition, seats: tuple[Seat, ...], state: State) -> None:
        self.edition = edition
        # A scenario gives its players the tokens in their order.
        self.seats = tuple(replace(seat, token=token.id) for seat, token in zip(seats, edition.tokens, strict=False))
        self.state = at_start_of_turn(state)
        self.title = ""
        self.question = ""
        self.text = ""

    @classmethod
    def empty(cls, edition: Edition, language: Language) -> Self:
        rules = edition_files.rules_of(edition)
        seats = tuple(
            Seat(edition.say(token.name, language), token.id, "bottom") for token in edition.tokens[:LEAST_PLAYERS]
        )
        return cls(edition, seats, opening.lay_out(rules, LEAST_PLAYERS, seed=0))

    @classmethod
    def of(cls, scenario: Scenario, language: Language) -> Self:
        edition = scenario.edition
        preparation = cls(edition, scenario.seats, scenario.after_commands())
        preparation.title = edition.say(scenario.title or NO_TEXT, language)
        preparation.text, preparation.question = (
            edition.say(each, language) for each in scenario.briefing or (NO_TEXT, NO_TEXT)
        )
        return preparation

    def scenario(self) -> Scenario:
        # A briefing needs a question, and the title stands in for one.
        question = self.question or (self.title if self.text else "")
        briefing = (plain_text(self.text), plain_text(question)) if question else None
        title = plain_text(self.title) if self.title else None
        return Scenario(self.edition, self.seats, self.state.copy(), [], briefing, title=title)

    def fault(self) -> tuple[int | None, str] | None:
        """Gives the first thing that makes the position impossible: its square, if it has one, and its cause."""
        for place, cause in positions.faults(self.state):
            kind, _, square = place.partition(".")
            return (int(square) if kind == "deeds" and square else None), cause
        return None

    def toggle_owner(self, deed: int, player: int) -> None:
        """Gives a deed to a player, or takes it back to the bank if it is theirs already."""
        state = self.state
        state.owners[deed] = None if state.owners[deed] == player else player
        if state.owners[deed] is None:
            state.buildings[deed] = 0
            state.mortgaged[deed] = False

    def add_building(self, street: int) -> None:
        """Builds one more on a street. After the hotel, the street is bare again."""
        levels = [*range(self.state.rules.houses_before_hotel + 1), HOTEL, 0]
        self.state.buildings[street] = levels[levels.index(self.state.buildings[street]) + 1]

    def toggle_mortgage(self, deed: int) -> None:
        self.state.mortgaged[deed] = not self.state.mortgaged[deed]

    def move_token(self, player: int, square: int) -> None:
        """Moves a token. One that is moved to the jail where it stands already is locked in, or let out."""
        token = self.state.players[player]
        token.jailed = square == token.position == JAIL and not token.jailed
        token.attempts = 0
        token.position = square

    def rename(self, player: int, name: str) -> None:
        self.seats = (*self.seats[:player], replace(self.seats[player], name=name), *self.seats[player + 1 :])

    def add_player(self, language: Language) -> None:
        token = self.edition.tokens[len(self.seats)]
        self.seats = (*self.seats, Seat(self.edition.say(token.name, language), token.id, "bottom"))
        self.state.players.append(Player(self.state.rules.options.start_cash))

    def remove_last_player(self) -> None:
        state = self.state
        last = len(self.seats) - 1
        for deed in state.deeds_of(last):
            self.toggle_owner(deed, last)
        self.seats = self.seats[:-1]
        del state.players[-1]
        state.turn = min(state.turn, last - 1)
