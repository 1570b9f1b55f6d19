"""A square of the board."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine.board import Kind
from ...engine.rules import values
from ...engine.state import State
from ...model.edition import DeedSquare
from ...texts.phrases import NO_BREAK_SPACE, Phrases
from ..view import Url, View
from .focus import Focus


@dataclass(frozen=True, slots=True)
class SquareLook:
    """What never changes about a square."""

    kind: Kind = Kind.FREE
    name: str = ""
    art: Url = ""
    is_deed: bool = False
    colour: str = "transparent"


@dataclass(frozen=True, slots=True)
class GoodsRow:
    """A deed or a card in a list."""

    # A square's number or a card's id.
    key: str = ""
    look: SquareLook = SquareLook()
    detail: str = ""
    interest: str = ""
    mortgaged: bool = False
    completes: bool = False
    # A card that could be added to the trade.
    spare: bool = False


def look_of(p: Phrases, square: int) -> SquareLook:
    edition = p.edition
    entry = p.edition.squares[square]
    art = p.art(edition.square_art(square))
    colour = edition.square_colour(square)
    return SquareLook(Kind(entry.kind), p.square(square), art, isinstance(entry, DeedSquare), colour)


def deed_row(p: Phrases, state: State, square: int) -> GoodsRow:
    deed = state.rules.squares[square]
    mortgaged = state.mortgaged[square]
    detail = p.tr("Mortgaged") if mortgaged else p.tr("Price {price}", price=p.money(deed.price))
    return GoodsRow(str(square), look_of(p, square), detail, mortgaged=mortgaged)


def _figures(p: Phrases, state: State, square: int) -> tuple[str, str]:
    """Gives the square's line of figures, in full and for where room is short."""
    rules = state.rules.squares[square]
    if rules.kind is Kind.START:
        return (p.signed(state.rules.options.salary),) * 2
    if rules.kind is Kind.TAX:
        return p.tr("Pay {amount}", amount=p.money(rules.amount)), p.money(rules.amount)
    if rules.kind is Kind.FREE and state.rules.options.parking_pot:
        return (p.money(state.pot),) * 2
    if not rules.is_deed:
        return "", ""
    if state.owners[square] is None:
        return (p.money(rules.price),) * 2
    if state.mortgaged[square]:
        return (p.tr("Mortgaged"),) * 2
    rate = p.number(values.rent_rate(state, square))
    if rules.kind is Kind.UTILITY:
        return p.tr("{rate} × dice", rate=rate), f"{rate}{NO_BREAK_SPACE}×"
    return p.tr("Rent {amount}", amount=rate), rate


def _spoken(p: Phrases, state: State, square: int, figures: str) -> str:
    owner = state.owners[square]
    here = [p.name(number) for number, each in enumerate(state.players) if each.position == square and not each.out]
    parts = [
        p.square(square),
        "" if owner is None else p.tr("Owned by {name}", name=p.name(owner)),
        p.buildings(state.buildings[square]),
        figures,
        *here,
        p.tr("The fairy") if state.fairy == square else "",
    ]
    return ", ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class SquareShown:
    look: SquareLook = SquareLook()
    # The name, with soft hyphens.
    words: tuple[str, ...] = ()
    figures: str = ""
    short_figures: str = ""
    # All that the square shows, in words.
    spoken: str = ""
    owned: bool = False
    owner_colour: str = "transparent"
    owner_mark: Url = ""
    buildings: int = 0
    mortgaged: bool = False
    tokens: int = 0
    lit: bool = False
    chosen: bool = False
    candidate: bool = False
    faded: bool = False


class SquareView(View[SquareShown]):
    def __init__(self, square: int, parent: QObject) -> None:
        super().__init__(parent)
        self._square = square
        self._look = SquareLook()
        self._words: tuple[str, ...] = ()
        self._facts: object = None

    def load_edition(self, p: Phrases) -> None:
        self._facts = None
        self._look = look_of(p, self._square)
        self._words = tuple(p.breakable_words(p.square(self._square)))

    def refresh(self, p: Phrases, state: State, focus: Focus) -> None:
        picking = focus.picking
        in_play = state.players[state.turn].position if focus.at_auction is None else focus.at_auction
        square = self._square
        owner = state.owners[self._square]
        chosen = picking is not None and square in picking.chosen
        candidate = picking is not None and square in picking.candidates
        lit = chosen if picking else square in (focus.marked or [in_play]) and not state.winners
        here = [number for number, each in enumerate(state.players) if each.position == square and not each.out]
        rent = values.rent_rate(state, square) if self._look.is_deed else state.pot
        deed = owner, rent, state.buildings[square], state.mortgaged[square]
        facts = deed, here, state.fairy == square, lit, chosen, candidate, picking is None
        # A press changes few squares, and wording all forty is a good part of answering it.
        if self._facts == facts:
            return
        self._facts = facts
        figures, short_figures = _figures(p, state, square)
        shown = SquareShown(
            look=self._look,
            words=self._words,
            figures=figures,
            short_figures=short_figures,
            spoken=_spoken(p, state, square, figures),
            owned=owner is not None,
            owner_colour="transparent" if owner is None else p.token(owner).colour,
            owner_mark="" if owner is None else p.art(p.token(owner).mark),
            buildings=state.buildings[square],
            mortgaged=state.mortgaged[square],
            tokens=len(here) + 1 if state.fairy == square else len(here),
            lit=lit,
            chosen=chosen,
            candidate=candidate,
            faded=picking is not None and not (candidate or chosen),
        )
        self.show(shown)
