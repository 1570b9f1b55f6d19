"""A new game's players: their names, tokens and seats, and what each starts with."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...bots.memory import Level
from ...bots.rivals import RIVALS
from ...model.edition import MAX_PLAYERS, Token
from ...model.lengths import Length
from ...model.seats import MAX_NAME_LENGTH, SIDES, Help, Seat, default_sides
from ...session.duration import usual_minutes
from ...storage.editions.catalogue import CatalogueReader
from ...storage.files.text_files import one_line
from ...storage.settings import KnownPlayer, LastGame, LastPlayer
from ...texts import options, starting
from ...texts.computers import level_name
from ...texts.rivals import FIRST_NAMES
from ...texts.words import tr
from ..press_result import PressResult, Refused, refused_if
from ..view import Url, View, slot
from .entrants import MIN_PLAYERS, Entrant, Pier, Role
from .game_choice import GameChoiceView

_COMPANY: tuple[Level, ...] = ("puffin", "seal")
# A new computer is the first of these that is not playing.
_RIVALS_BY_DEFAULT: tuple[Level, ...] = ("seal", "otter", "gull", "puffin", "sheep", "eagle")


@dataclass(frozen=True, slots=True)
class HouseRow:
    role: Role = Role.VACANT
    name: str = ""
    token: Url = ""
    token_name: str = ""
    colour: str = "transparent"
    # Quarter turns clockwise from the bottom.
    side: int = 0
    # A computer's level in words, and its rival's portrait.
    level_name: str = ""
    face: Url = ""
    help: Help = Help.NONE
    is_team: bool = False
    # What the player starts with, and why that differs from the usual.
    starts_with: str = ""
    reasons: str = ""


@dataclass(frozen=True, slots=True)
class LengthRow:
    length: Length = Length.STANDARD
    name: str = ""
    # With these players.
    duration: str = ""
    # How the game ends.
    line: str = ""
    # Why a game of this length cannot start.
    reason: str = ""
    minutes: int = 0


@dataclass(frozen=True, slots=True)
class SetupShown:
    # The board, the length and the seating, in one line.
    summary: str = ""
    houses: tuple[HouseRow, ...] = ()
    lengths: tuple[LengthRow, ...] = ()
    why_no_start: str = ""
    one_sided: bool = False


class SetupView(View[SetupShown]):
    choice: GameChoiceView

    def __init__(self, reader: CatalogueReader, last: LastGame | None, parent: QObject) -> None:
        super().__init__(parent)
        self.choice = GameChoiceView(reader, last, self)
        self.choice.changed.connect(self._refresh)
        tokens = [token.id for token in self._tokens]
        if last and len({player.token for player in last.players} & {*tokens}) == len(last.players):
            self._pier = Pier([_entrant_from(player, tokens.index(player.token)) for player in last.players])
        else:
            self._pier = Pier([Entrant(token, side=side) for token, side in enumerate(default_sides(MIN_PLAYERS))])
        self._refresh()

    def seat_party(self, people: int, one_sided: bool) -> None:
        """Seats that many people. Someone alone gets computers to play with."""
        company = _COMPANY[: self.choice.phrases.edition.max_players - 1] if people == 1 else ()
        entrants = [Entrant(token) for token in range(people)]
        entrants += [Entrant(token, Role.COMPUTER, level=level) for token, level in enumerate(company, people)]
        self._pier = Pier(entrants)
        self.set_one_sided(one_sided)

    def seat_known(self, person: KnownPlayer) -> PressResult:
        """Puts a remembered person in a house, with their own token unless that is taken."""
        house = self._pier.house_for_a_name()
        if house is None:
            return Refused(tr("Every seat is taken. Tap a cross to free one."))
        role = Role.CHILD if person.is_child else Role.ADULT
        entrant = Entrant(-1, role, person.name[:MAX_NAME_LENGTH], help=person.help, is_chosen=True)
        self._pier.put(house, entrant)
        ids = [token.id for token in self._tokens]
        wanted = ids.index(person.token) if person.token in ids else -1
        for other in self._pier.entrants:
            if other is not entrant and other.token == wanted and not (other.is_chosen or other.own_name):
                self._pier.give_next_token(other)
        free = self._pier.free_tokens()
        entrant.token = wanted if wanted in free else min(free, default=0)
        self._refresh()
        return None

    def drop_name(self, name: str) -> None:
        for entrant in self._pier.entrants:
            if entrant.name == name:
                entrant.name = ""
        self._refresh()

    def named_people(self) -> list[KnownPlayer]:
        return [
            KnownPlayer(name=each.name, token=self._token(each).id, is_child=each.role is Role.CHILD, help=each.help)
            for each in self._pier.entrants
            if each.own_name
        ]

    def choices(self) -> LastGame:
        players = [
            LastPlayer(
                name=each.own_name or None,
                token=self._token(each).id,
                side=each.side,
                bot=each.bot,
                help=each.help,
                is_child=each.role is Role.CHILD,
                is_team=each.plays_as_team,
            )
            for each in self._pier.entrants
        ]
        return LastGame(edition=self.choice.chosen, options=self.choice.changes, players=players)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(
                self._name(each),
                self._token(each).id,
                each.side,
                each.bot,
                each.help_in_force,
                each.role is Role.CHILD,
                each.plays_as_team,
            )
            for each in self._pier.entrants
        )

    @property
    def _tokens(self) -> list[Token]:
        return self.choice.phrases.edition.tokens[:MAX_PLAYERS]

    def _token(self, entrant: Entrant) -> Token:
        # With more entrants than the edition takes, some share a token until one is removed.
        return self._tokens[entrant.token % len(self._tokens)]

    def _name(self, entrant: Entrant) -> str:
        if entrant.bot in RIVALS:
            return FIRST_NAMES[entrant.level]
        return entrant.own_name or self.choice.phrases.say(self._token(entrant).name)

    def _why_taken(self, name: str, entrant: Entrant) -> str:
        others = (other for other in self._pier.entrants if other is not entrant)
        if any(self._name(other).casefold() == name.casefold() for other in others):
            return tr("Two players cannot both be called {name}.", name=name)
        return ""

    def _choose(self, house: int) -> Entrant:
        """Gives the player in a house, and notes that someone has changed them. A vacant house gets a new adult."""
        entrant = self._pier.houses[house]
        if entrant is None:
            entrant = Entrant(min(self._pier.free_tokens()))
            self._pier.put(house, entrant)
        entrant.is_chosen = True
        return entrant

    @Slot()
    def _refresh(self) -> None:
        p = self.choice.phrases
        self._pier.fit(p.edition.max_players, len(self._tokens))
        lengths = tuple(map(self._length_row, Length))
        chosen = next(row for row in lengths if row.length is self.choice.shown.length)
        seating = tr("All on one side") if self._pier.is_one_sided else tr("Around the table")
        parts = [p.say(p.edition.name), f"{chosen.name}, {chosen.duration}", seating]
        if self.choice.shown.has_house_rules:
            parts.append(tr("House rules"))
        shown = SetupShown(
            summary=" · ".join(parts),
            houses=tuple(self._house_row(each) if each else HouseRow() for each in self._pier.houses),
            lengths=lengths,
            why_no_start=self._why_no_start(),
            one_sided=self._pier.is_one_sided,
        )
        self.show(shown)

    def _house_row(self, entrant: Entrant) -> HouseRow:
        p = self.choice.phrases
        token = self._token(entrant)
        place = self._pier.entrants.index(entrant)
        has_head_start = entrant.help_in_force is Help.ADVICE_AND_CASH
        starts_with, reasons = starting.described(p, self.choice.rules, place, has_head_start)
        return HouseRow(
            role=entrant.role,
            name=self._name(entrant),
            token=p.art(token.art),
            token_name=p.say(token.name),
            colour=token.colour,
            side=SIDES.index(entrant.side),
            level_name=level_name(entrant.level),
            face=p.art(f"rivals/{entrant.bot}-calm.svg") if entrant.bot in RIVALS else "",
            help=entrant.help_in_force,
            is_team=entrant.plays_as_team,
            starts_with=starts_with,
            reasons="\n".join(reasons),
        )

    def _length_row(self, length: Length) -> LengthRow:
        p = self.choice.phrases
        chosen = self.choice.options_with(length)
        computers = len([each for each in self._pier.entrants if each.bot])
        people = max(len(self._pier.entrants), MIN_PLAYERS) - computers
        minutes = usual_minutes(chosen, people, computers)
        is_exact = length is Length.TIMED
        duration = p.tr("{count} min", count=minutes) if is_exact else p.tr("about {count} min", count=minutes)
        line = options.length_line(p, chosen)
        return LengthRow(
            length, options.length_name(length), duration, line, self.choice.why_unplayable(chosen), minutes
        )

    def _why_no_start(self) -> str:
        p = self.choice.phrases
        entrants = self._pier.entrants
        most = p.edition.max_players
        if len(entrants) < MIN_PLAYERS:
            return p.tr("It takes at least two to play.")
        if len(entrants) > most:
            return p.tr("{edition} is for at most {most} players.", edition=p.say(p.edition.name), most=most)
        clashes = (self._why_taken(self._name(each), each) for each in entrants)
        return next(filter(None, clashes), self.choice.why_unplayable(self.choice.rules.options))

    @slot
    def choose_role(self, house: int, role: Role) -> None:
        if role is Role.VACANT:
            self._pier.put(house, None)
        else:
            entrant = self._choose(house)
            if role is Role.COMPUTER and not entrant.bot:
                entrant.level = self.free_rivals(house)[0]
            entrant.role = role
        self._refresh()

    def free_rivals(self, house: int) -> list[Level]:
        """Lists the rivals that are in no other house."""
        taken = {each.bot for number, each in enumerate(self._pier.houses) if each and number != house}
        return [rival for rival in _RIVALS_BY_DEFAULT if rival not in taken]

    def level_in(self, house: int) -> Level:
        return self._choose(house).level

    def choose_rival(self, house: int, rival: Level) -> None:
        self._choose(house).level = rival
        self._refresh()

    def choose_help(self, house: int, wanted: Help) -> None:
        self._choose(house).help = wanted
        self._refresh()

    def rename_entrant(self, house: int, typed: str) -> PressResult:
        """Renames a player. Gives the reason if the name cannot be used."""
        entrant = self._choose(house)
        name = one_line(typed)
        reason = self._why_taken(name, entrant) if name else tr("Type a name first.")
        if not reason:
            entrant.name = name
            self._refresh()
        return refused_if(reason)

    @slot
    def step_token(self, house: int) -> None:
        self._pier.give_next_token(self._choose(house))
        self._refresh()

    @slot
    def toggle_team(self, house: int) -> None:
        entrant = self._choose(house)
        entrant.is_team = not entrant.is_team
        self._refresh()

    @slot
    def move_seat(self, house: int) -> None:
        self._pier.move_to_next_side(self._choose(house))
        self._refresh()

    @slot
    def set_one_sided(self, one_sided: bool) -> None:
        self._pier.arrange(one_sided)
        self._refresh()


def _entrant_from(player: LastPlayer, token: int) -> Entrant:
    role = Role.COMPUTER if player.bot else Role.CHILD if player.is_child else Role.ADULT
    name = (player.name or "")[:MAX_NAME_LENGTH]
    return Entrant(token, role, name, player.side, player.bot or "normal", player.help, is_team=player.is_team)
