"""A new game's players: their names, tokens and seats."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...bots.memory import Level
from ...model.edition import MAX_PLAYERS, Token
from ...model.lengths import Length
from ...model.seats import LEVEL_CHOICES, SIDES, Help, Seat, Side, default_sides
from ...session.duration import usual_minutes
from ...storage.editions.catalogue import CatalogueReader
from ...storage.files.text_files import one_line
from ...storage.settings import LastGame, LastPlayer
from ...texts.computers import level_name
from ...texts.phrases import tr
from ..press_result import PressResult, refused_if
from ..view import Url, View, slot
from .game_choice import GameChoiceView

MAX_NAME_LENGTH = 16
_MIN_PLAYERS = 2
_COMPANY: tuple[Level, ...] = ("easy", "normal")


@dataclass(slots=True)
class _Entrant:
    # Counted in the edition's list.
    token: int
    # Until a name is typed, the player is called after the token.
    name: str = ""
    side: Side = "bottom"
    bot: Level | None = None
    help: Help = Help.NONE


@dataclass(frozen=True, slots=True)
class EntrantRow:
    name: str = ""
    token: Url = ""
    token_number: int = 0
    colour: str = "transparent"
    side: int = 0
    level: int = 0
    level_name: str = ""
    help: Help = Help.NONE


@dataclass(frozen=True, slots=True)
class TokenRow:
    name: str = ""
    art: Url = ""
    taken: bool = False


@dataclass(frozen=True, slots=True)
class SetupShown:
    summary: str = ""
    # For each length, with these players.
    durations: tuple[str, ...] = ()
    entrants: tuple[EntrantRow, ...] = ()
    tokens: tuple[TokenRow, ...] = ()
    can_add: bool = False
    why_no_fewer: str = ""
    why_no_start: str = ""
    one_sided: bool = False
    max_name_length: int = MAX_NAME_LENGTH


class SetupView(View[SetupShown]):
    choice: GameChoiceView

    def __init__(self, reader: CatalogueReader, last: LastGame | None, parent: QObject) -> None:
        super().__init__(parent)
        self.choice = GameChoiceView(reader, last, self)
        self.choice.changed.connect(self._refresh)
        self._entrants = [_Entrant(token) for token in range(_MIN_PLAYERS)]
        self.set_one_sided(False)
        tokens = [token.id for token in self._tokens]
        if last and len({player.token for player in last.players} & {*tokens}) == len(last.players):
            self._entrants = [
                _Entrant(tokens.index(each.token), (each.name or "")[:MAX_NAME_LENGTH], each.side, each.bot, each.help)
                for each in last.players
            ]
            self._refresh()

    def seat_party(self, people: int, one_sided: bool) -> None:
        """Seats that many people. Someone alone gets computers to play with."""
        company = _COMPANY[: self.choice.phrases.edition.max_players - 1] if people == 1 else ()
        self._entrants = [_Entrant(token, bot=bot) for token, bot in enumerate([*[None] * people, *company])]
        self.set_one_sided(one_sided)

    def choices(self) -> LastGame:
        players = [
            LastPlayer(name=e.name or None, token=self._token(e).id, side=e.side, bot=e.bot, help=e.help)
            for e in self._entrants
        ]
        return LastGame(edition=self.choice.chosen, options=self.choice.changes, players=players)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(self._name(each), self._token(each).id, each.side, each.bot, each.help) for each in self._entrants
        )

    @property
    def _tokens(self) -> list[Token]:
        return self.choice.phrases.edition.tokens[:MAX_PLAYERS]

    def _token(self, entrant: _Entrant) -> Token:
        # With more entrants than the edition takes, some share a token until one is removed.
        return self._tokens[entrant.token % len(self._tokens)]

    def _free_tokens(self) -> set[int]:
        return set(range(len(self._tokens))) - {entrant.token for entrant in self._entrants}

    def _name(self, entrant: _Entrant) -> str:
        return entrant.name or self.choice.phrases.say(self._token(entrant).name)

    def _why_taken(self, name: str, entrant: _Entrant) -> str:
        if any(self._name(other).casefold() == name.casefold() for other in self._entrants if other is not entrant):
            return tr("Two players cannot both be called {name}.", name=name)
        return ""

    def _row(self, entrant: _Entrant) -> EntrantRow:
        token = self._token(entrant)
        return EntrantRow(
            name=self._name(entrant),
            token=self.choice.phrases.art(token.art),
            token_number=entrant.token,
            colour=token.colour,
            side=SIDES.index(entrant.side),
            level=LEVEL_CHOICES.index(entrant.bot),
            level_name=level_name(entrant.bot) if entrant.bot else "",
            help=entrant.help,
        )

    @Slot()
    def _refresh(self) -> None:
        p = self.choice.phrases
        edition = self.choice.phrases.edition
        entrants = self._entrants
        for entrant in entrants:
            if entrant.token >= len(self._tokens):
                entrant.token = min(self._free_tokens(), default=entrant.token)
        taken = {entrant.token for entrant in entrants}
        shown = SetupShown(
            summary=p.tr(
                "For 2–{most} players. Everyone starts with {cash}.",
                most=edition.max_players,
                cash=p.money(self.choice.rules.options.start_cash),
            ),
            durations=tuple(map(self._duration, Length)),
            entrants=tuple(map(self._row, entrants)),
            tokens=tuple(
                TokenRow(p.say(token.name), p.art(token.art), index in taken)
                for index, token in enumerate(self._tokens)
            ),
            can_add=len(entrants) < edition.max_players,
            why_no_fewer="" if len(entrants) > _MIN_PLAYERS else p.tr("It takes at least two to play."),
            why_no_start=self._why_no_start(),
            one_sided=self._one_sided(),
        )
        self.show(shown)

    def _duration(self, length: Length) -> str:
        options = self.choice.options_with(length)
        computers = sum(each.bot is not None for each in self._entrants)
        minutes = usual_minutes(options, len(self._entrants) - computers, computers)
        p = self.choice.phrases
        return (
            p.tr("{count} min", count=minutes) if length is Length.TIMED else p.tr("about {count} min", count=minutes)
        )

    def _why_no_start(self) -> str:
        p = self.choice.phrases
        most = self.choice.phrases.edition.max_players
        if len(self._entrants) > most:
            return p.tr("{edition} is for at most {most} players.", edition=p.say(p.edition.name), most=most)
        clashes = (self._why_taken(self._name(each), each) for each in self._entrants)
        return next(filter(None, clashes), self.choice.why_unplayable())

    def _one_sided(self) -> bool:
        return len({entrant.side for entrant in self._entrants}) == 1

    def _has_default_sides(self) -> bool:
        return tuple(entrant.side for entrant in self._entrants) == default_sides(len(self._entrants))

    @slot
    def add(self, is_computer: bool) -> None:
        if not self.shown.can_add:
            return
        rearrange = self._has_default_sides()
        sides = [entrant.side for entrant in self._entrants]
        token = min(self._free_tokens())
        self._entrants.append(_Entrant(token, side=sides[0] if self._one_sided() else min(SIDES, key=sides.count)))
        self._entrants[-1].bot = "normal" if is_computer else None
        self._rearrange(rearrange)

    @slot
    def choose_level(self, index: int, level: int) -> None:
        self._entrants[index].bot = LEVEL_CHOICES[level]
        self.choose_help(index, Help.NONE if level else self._entrants[index].help)

    @slot
    def choose_help(self, index: int, wanted: Help) -> None:
        self._entrants[index].help = wanted
        self._refresh()

    @slot
    def remove(self, index: int) -> None:
        if len(self._entrants) > max(_MIN_PLAYERS, index):
            rearrange = self._has_default_sides()
            del self._entrants[index]
            self._rearrange(rearrange)

    def _rearrange(self, wanted: bool) -> None:
        if wanted:
            for entrant, side in zip(self._entrants, default_sides(len(self._entrants)), strict=True):
                entrant.side = side
        self._refresh()

    @slot
    def rename_entrant(self, index: int, typed: str) -> PressResult:
        """Renames a player. Gives the reason if the name cannot be used."""
        name = one_line(typed)
        reason = self._why_taken(name, self._entrants[index]) if name else tr("Type a name first.")
        if not reason:
            self._entrants[index].name = name
            self._refresh()
        return refused_if(reason)

    @slot
    def choose_token(self, index: int, token: int) -> None:
        if all(entrant.token != token for entrant in self._entrants):
            self._entrants[index].token = token
            self._refresh()

    @slot
    def move_seat(self, index: int) -> None:
        entrant = self._entrants[index]
        entrant.side = SIDES[(SIDES.index(entrant.side) + 1) % len(SIDES)]
        self._refresh()

    @slot
    def set_one_sided(self, one_sided: bool) -> None:
        for entrant in self._entrants:
            entrant.side = "bottom"
        self._rearrange(not one_sided)
