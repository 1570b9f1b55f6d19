"""Who stands in each house on the pier, with their token and their side of the table."""

from dataclasses import dataclass
from enum import Enum

from ...bots.memory import Level
from ...model.edition import MAX_PLAYERS
from ...model.seats import SIDES, Help, Side, default_sides

MIN_PLAYERS = 2


class Role(Enum):
    ADULT, CHILD, COMPUTER, VACANT = range(4)


@dataclass(eq=False, slots=True)
class Entrant:
    # Counted in the edition's list.
    token: int
    role: Role = Role.ADULT
    # Until a name is typed, the player is called after the token. A computer has its rival's name.
    name: str = ""
    side: Side = "bottom"
    # What a computer plays at, and the help that a person has asked for.
    level: Level = "normal"
    help: Help = Help.NONE
    # Someone has put this player here or changed them, so a remembered name does not take their place.
    is_chosen: bool = False
    # It counts only while the role is an adult's.
    is_team: bool = False

    @property
    def plays_as_team(self) -> bool:
        return self.is_team and self.role is Role.ADULT

    @property
    def bot(self) -> Level | None:
        return self.level if self.role is Role.COMPUTER else None

    @property
    def own_name(self) -> str:
        return "" if self.bot else self.name

    @property
    def help_in_force(self) -> Help:
        """A child always has the helping hand, and a computer never."""
        if self.role is Role.CHILD and self.help is Help.NONE:
            return Help.ADVICE
        return Help.NONE if self.bot else self.help


class Pier:
    """The houses, in the order of play. A house stays vacant when its player leaves, so nobody else moves."""

    def __init__(self, entrants: list[Entrant]) -> None:
        self.houses: list[Entrant | None] = [*entrants]
        self.is_one_sided = len({entrant.side for entrant in entrants}) == 1
        self.token_count = MAX_PLAYERS

    @property
    def entrants(self) -> list[Entrant]:
        return [entrant for entrant in self.houses if entrant]

    def fit(self, house_count: int, token_count: int) -> None:
        """Gives the pier the houses and the tokens of a board. Players who are too many stay until they are removed."""
        self.token_count = token_count
        while len(self.houses) > house_count and None in self.houses:
            last_vacant = len(self.houses) - 1 - self.houses[::-1].index(None)
            del self.houses[last_vacant]
        self.houses += [None] * (house_count - len(self.houses))
        for entrant in self.entrants:
            if entrant.token >= token_count:
                entrant.token = min(self.free_tokens(), default=entrant.token)

    def free_tokens(self) -> set[int]:
        return set(range(self.token_count)) - {entrant.token for entrant in self.entrants}

    def put(self, house: int, entrant: Entrant | None) -> None:
        """Puts a player in a house, or with None empties it.

        The players are spread round the table anew, unless someone has been moved by hand.
        """
        sides = tuple(each.side for each in self.entrants)
        was_moved_by_hand = len(sides) >= MIN_PLAYERS and sides != default_sides(len(sides))
        before = self.houses[house]
        self.houses[house] = entrant
        if entrant:
            entrant.side = before.side if before else min(SIDES, key=sides.count)
        if self.is_one_sided and entrant and sides:
            entrant.side = sides[0]
        elif not (self.is_one_sided or was_moved_by_hand):
            self.arrange(is_one_sided=False)

    def arrange(self, is_one_sided: bool) -> None:
        """Seats everyone at the bottom, or spreads them round the table."""
        self.is_one_sided = is_one_sided
        sides = default_sides(max(len(self.entrants), MIN_PLAYERS))
        for entrant, side in zip(self.entrants, sides, strict=False):
            entrant.side = "bottom" if is_one_sided else side

    def move_to_next_side(self, entrant: Entrant) -> None:
        entrant.side = SIDES[(SIDES.index(entrant.side) + 1) % len(SIDES)]
        self.is_one_sided = len({each.side for each in self.entrants}) == 1

    def give_next_token(self, entrant: Entrant) -> None:
        """Gives a player the next token that is free. If all are taken, the player swaps with the next one's holder."""
        candidates = self.free_tokens() or set(range(self.token_count)) - {entrant.token}
        token = min(candidates, key=lambda each: (each - entrant.token) % self.token_count)
        for holder in self.entrants:
            if holder.token == token:
                holder.token = entrant.token
        entrant.token = token

    def house_for_a_name(self) -> int | None:
        """Finds the house that a remembered name goes to.

        That is the first with an adult whom nobody has named or changed, or else the first vacant one. On a full pier
        it is the last one whose player is only left from the game before.
        """
        unchosen = [house for house, each in enumerate(self.houses) if each and not each.is_chosen]
        stand_ins = [house for house in unchosen if _is_stand_in(self.houses[house])]
        vacant = [house for house, each in enumerate(self.houses) if each is None]
        return next(iter([*stand_ins, *vacant, *reversed(unchosen)]), None)


def _is_stand_in(entrant: Entrant | None) -> bool:
    return entrant is not None and entrant.role is Role.ADULT and not entrant.name
