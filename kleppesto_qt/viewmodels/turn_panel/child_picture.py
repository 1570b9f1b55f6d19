"""What a child's panel shows in place of sentences and sums."""

from dataclasses import dataclass
from enum import Enum

from ...engine.state import State
from ...texts.phrases import Phrases
from ..board.square import SquareLook, look_of
from ..view import Url

# The starting cash is this many coins.
_COINS_AT_THE_START = 30
_COINS_IN_A_SACK = 10
_MOST_LOOSE_COINS = 15
_MOST_SACKS = 6


class Subject(Enum):
    """What fills the left of the panel."""

    DICE, SQUARE, SALES, SWAP = range(4)


class Money(Enum):
    """What the amount beside the child's own coins is."""

    NONE, PRICE, OUT, IN = range(4)


@dataclass(frozen=True, slots=True)
class Pile:
    """An amount as coins. A sack holds ten."""

    sacks: int = 0
    coins: int = 0
    # Hollow coins, for what is lacking.
    lacking: int = 0
    amount: str = ""


@dataclass(frozen=True, slots=True)
class SetRow:
    """One deed of a set that is being collected, sold or swapped."""

    look: SquareLook = SquareLook()
    # Empty while nobody owns it.
    owner_token: Url = ""
    buildings: int = 0
    mortgaged: bool = False
    is_marked: bool = False


@dataclass(frozen=True, slots=True)
class Bundle:
    """One side of a swap, and the token of whoever gets it."""

    deeds: tuple[SetRow, ...] = ()
    money: Pile = Pile()
    has_card: bool = False
    giver_token: Url = ""
    receiver_token: Url = ""


@dataclass(frozen=True, slots=True)
class ChildPicture:
    present: bool = False
    subject: Subject = Subject.DICE
    look: SquareLook = SquareLook()
    is_for_sale: bool = False
    # The square's group, or the deeds that would be sold or mortgaged.
    deeds: tuple[SetRow, ...] = ()
    # Stands where a button would, to show what is hoped for.
    hint_art: Url = ""
    cash: Pile = Pile()
    money: Money = Money.NONE
    amount: Pile = Pile()
    # The tokens of those who get the amount or pay it. With none, that is the bank.
    others: tuple[str, ...] = ()
    gives: Bundle = Bundle()
    gets: Bundle = Bundle()


def coin_value(state: State) -> int:
    return max(state.rules.options.start_cash // _COINS_AT_THE_START, 1)


def pile(p: Phrases, state: State, amount: int, needed: int = 0) -> Pile:
    """Shows an amount as the nearest number of coins, and at least one. What it lacks of `needed` is hollow."""

    def count(money: int) -> int:
        return max(round(money / coin_value(state)), 1) if money > 0 else 0

    coins = count(amount)
    sacks, coins = divmod(coins, _COINS_IN_A_SACK) if coins > _MOST_LOOSE_COINS else (0, coins)
    lacking = min(count(needed - amount), _COINS_IN_A_SACK)
    return Pile(min(sacks, _MOST_SACKS), coins, lacking, p.brief_money(amount))


def set_row(p: Phrases, state: State, deed: int, is_marked: bool = False) -> SetRow:
    owner = p.token_art(state.owners[deed])
    return SetRow(look_of(p, deed), owner, state.buildings[deed], state.mortgaged[deed], is_marked)
