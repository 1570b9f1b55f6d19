"""Scenario files: a prepared position, and the commands to play from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from ..bots.memory import Level
from ..causes import because
from ..engine import game, positions
from ..engine.board import HOTEL, JAIL, JAIL_ATTEMPTS, SQUARE_COUNT, START, Rules
from ..engine.commands import Command
from ..engine.rules import opening
from ..engine.state import Player, State
from ..model.edition import Amount, Edition, Line, OptionChanges, SquareNumber, Text, at_most, plain_text
from ..model.file_model import FileModel
from ..model.seats import Help, Seat, Side, default_sides
from . import migrations
from .command_format import CommandEntry, OfferEntry, to_command
from .editions import edition_faults, edition_files, pictures
from .files.json_files import Document, Fault, read_json
from .files.validation import validated

MAX_TITLE = 40
MAX_QUESTION = 60
MAX_BRIEFING = 180
NO_TEXT = plain_text("")
_SQUARE_KEYS = {str(square) for square in range(SQUARE_COUNT)}
Die = Annotated[int, Field(ge=1, le=6)]


class PlayerEntry(FileModel):
    name: Line
    # Left out, these two depend on the rest: see `_player`.
    cash: Amount = 0
    position: SquareNumber = START
    jailed: bool = False
    attempts: Annotated[int, Field(ge=0, lt=JAIL_ATTEMPTS)] = 0
    cards: list[str] = Field(default_factory=list)
    out: bool = False
    bot: Level | None = None
    helping_hand: bool = False
    child: bool = False
    team: bool = False
    side: Side | None = None


class DeedEntry(FileModel):
    owner: int
    buildings: Annotated[int, Field(ge=0, le=HOTEL)] = 0
    mortgaged: bool = False


class Briefing(FileModel):
    text: Annotated[Text, at_most(MAX_BRIEFING)] | None = None
    question: Annotated[Text, at_most(MAX_QUESTION)]


class ChoiceEntry(FileModel):
    text: Annotated[Text, at_most(80)]
    commands: Annotated[list[CommandEntry], Field(max_length=200)]


class ScenarioFile(FileModel):
    version: Literal[1] = 1
    # A position that is shared holds an own board whole, under `board`, and names it here.
    edition: Line
    board: dict[str, Any] | None = None
    options: OptionChanges | None = None
    seed: int = 0
    title: Annotated[Text, at_most(MAX_TITLE)] | None = None
    briefing: Briefing | None = None
    players: list[PlayerEntry]
    deeds: dict[str, DeedEntry] = Field(default_factory=dict)
    turn: int = 0
    pot: Amount = 0
    fairy: SquareNumber | None = None
    dice: list[Annotated[list[Die], Field(min_length=2, max_length=2)]] = Field(default_factory=list)
    cards: list[str] = Field(default_factory=list)
    commands: list[CommandEntry] = Field(default_factory=list)
    choices: Annotated[list[ChoiceEntry], Field(min_length=2, max_length=4)] | None = None
    best: Annotated[int, Field(ge=0)] | None = None
    why: Annotated[Text, at_most(180)] | None = None
    difficulty: Annotated[int, Field(ge=1, le=3)] = 1

    def all_commands(self) -> Iterator[tuple[str, CommandEntry]]:
        """Gives the scenario's own commands and those of its choices, each with its place in the file."""
        yield from ((f"commands.{number}", entry) for number, entry in enumerate(self.commands))
        for index, choice in enumerate(self.choices or ()):
            yield from ((f"choices.{index}.commands.{number}", entry) for number, entry in enumerate(choice.commands))


@dataclass(frozen=True, slots=True)
class Choice:
    text: Text
    commands: tuple[Command, ...]


@dataclass(slots=True)
class Scenario:
    edition: Edition
    seats: tuple[Seat, ...]
    state: State
    commands: list[Command]
    # Its text and its question.
    briefing: tuple[Text, Text] | None = None
    # A scenario with choices is a task.
    choices: tuple[Choice, ...] = ()
    best: int | None = None
    # A sentence on why that choice is the best.
    why: Text | None = None
    title: Text | None = None
    difficulty: int = 1
    # The game goes on from a task, and counts for nobody.
    is_practice: bool = False
    # The file names a seed, or the cards that come first.
    has_fixed_order: bool = False

    def after_commands(self) -> State:
        """Gives the position after the scenario's commands. Those that the rules refuse are left out."""
        state = self.state.copy()
        for command in self.commands:
            if game.refusal(state, command) is None:
                game.apply(state, command)
        return state


def load(path: Path) -> Scenario:
    document = read_json(path)
    file = validated(ScenarioFile, document)
    edition = _edition_of(file, path)
    rules = edition_files.rules_of(edition, migrations.options_of_scenario(file.options))
    if not 2 <= len(file.players) <= edition.max_players:
        document.refuse(
            [
                (
                    "players",
                    because(
                        "this edition is for 2 to {most}, not {count}",
                        most=edition.max_players,
                        count=len(file.players),
                    ),
                )
            ]
        )
    no_squares = ((f"deeds.{key}", because("there is no such square")) for key in file.deeds if key not in _SQUARE_KEYS)
    names = chain(_unknown_players(file), _card_faults(file, rules), no_squares)
    document.refuse(chain(edition_faults.option_faults(rules), names))
    state = _position(file, rules)
    document.refuse(positions.faults(state))
    seats = tuple(
        Seat(
            player.name,
            token.id,
            player.side or side,
            player.bot,
            Help.ADVICE if player.helping_hand or player.child else Help.NONE,
            player.child,
            player.team,
        )
        for player, token, side in zip(file.players, edition.tokens, default_sides(len(file.players)), strict=False)
    )
    commands = [to_command(entry) for entry in file.commands]
    briefing = (file.briefing.text or NO_TEXT, file.briefing.question) if file.briefing else None
    choices = tuple(Choice(each.text, tuple(map(to_command, each.commands))) for each in file.choices or ())
    if file.best is not None and file.best >= len(choices):
        document.refuse([("best", because("there is no such choice"))])
    return Scenario(
        edition,
        seats,
        state,
        commands,
        briefing,
        choices,
        file.best,
        file.why,
        file.title,
        file.difficulty,
        has_fixed_order="seed" in file.model_fields_set or bool(file.cards),
    )


def _edition_of(file: ScenarioFile, path: Path) -> Edition:
    if file.board is None:
        return edition_files.find(file.edition, path.parent, path, "edition")
    edition = edition_files.parse(Document(path, file.board))
    pictures.attach(edition, path.parent)
    return edition


def _unknown_players(file: ScenarioFile) -> Iterator[Fault]:
    named = [("turn", file.turn), *((f"deeds.{key}.owner", deed.owner) for key, deed in file.deeds.items())]
    for place, entry in file.all_commands():
        named.append((f"{place}.player", entry.player))
        if isinstance(entry, OfferEntry):
            named.append((f"{place}.to", entry.to))
    for place, player in named:
        if not 0 <= player < len(file.players):
            yield (
                place,
                because(
                    "there is no player {player}; they are numbered 0 to {last}",
                    player=player,
                    last=len(file.players) - 1,
                ),
            )


def _card_faults(file: ScenarioFile, rules: Rules) -> Iterator[Fault]:
    lists = [("cards", file.cards), *((f"players.{n}.cards", player.cards) for n, player in enumerate(file.players))]
    for place, entry in file.all_commands():
        if isinstance(entry, OfferEntry):
            lists += [(f"{place}.give.cards", entry.give.cards)]
            lists += [(f"{place}.take.cards", entry.take.cards)]
    for place, cards in lists:
        yield from ((place, because("there is no card {card}", card=card)) for card in cards if card not in rules.cards)
    first: dict[str, int] = {}
    held = {card for player in file.players for card in player.cards}
    for number, card in enumerate(file.cards):
        if first.setdefault(card, number) != number:
            yield f"cards.{number}", because("{card} is listed twice", card=card)
        elif card in held:
            yield f"cards.{number}", because("{card} is held by a player, so it is not in its deck", card=card)


def _position(file: ScenarioFile, rules: Rules) -> State:
    state = opening.lay_out(rules, len(file.players), file.seed)
    state.players = [_player(entry, rules) for entry in file.players]
    for key, deed in file.deeds.items():
        square = int(key)
        state.owners[square] = deed.owner
        state.buildings[square] = deed.buildings
        state.mortgaged[square] = deed.mortgaged
    taken = {*file.cards, *(card for player in file.players for card in player.cards)}
    for deck, pile in state.decks.items():
        on_top = (card for card in file.cards if rules.cards[card].deck == deck)
        state.decks[deck] = (*on_top, *(card for card in pile if card not in taken))
    state.scripted_dice = tuple((first, second) for first, second in file.dice)
    state.turn = state.starter = file.turn
    state.pot = file.pot
    if rules.options.fairy and file.fairy is not None:
        state.fairy = file.fairy
    return state


def _player(entry: PlayerEntry, rules: Rules) -> Player:
    usual_cash = 0 if entry.out else rules.options.start_cash
    usual_position = JAIL if entry.jailed else START
    return Player(
        entry.cash if "cash" in entry.model_fields_set else usual_cash,
        entry.position if "position" in entry.model_fields_set else usual_position,
        entry.jailed,
        entry.attempts,
        tuple(entry.cards),
        entry.out,
    )
