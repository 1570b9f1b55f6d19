"""A square of the board."""

from PySide6.QtCore import Property, QObject, QUrl, Signal
from PySide6.QtQml import QmlElement

from ..engine.board import Kind
from ..engine.rules import values
from ..engine.state import State
from ..storage.edition_format import CardSquare, DeedSquare, StreetSquare
from ..texts.phrases import NO_BREAK_SPACE, Phrases
from .pages.page import Page
from .view import Row, View, colour, flag, number, rows, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


def looks(p: Phrases, square: int) -> Row:
    """What never changes about a square."""
    edition, entry = p.edition, p.edition.squares[square]
    if isinstance(entry, StreetSquare):
        art = edition.groups[entry.group].art
    else:
        art = edition.decks[entry.deck].art if isinstance(entry, CardSquare) else entry.art
    return {
        "square": square,
        "kind": entry.kind,
        "name": p.square(square),
        "art": p.art(art),
        "isDeed": isinstance(entry, DeedSquare),
        "colour": edition.groups[entry.group].colour if isinstance(entry, DeedSquare) else edition.colours.deep,
    }


def deed_row(p: Phrases, state: State, square: int) -> Row:
    """A deed in a list."""
    deed = state.rules.squares[square]
    detail = p.tr("Mortgaged") if state.mortgaged[square] else p.tr("Price {price}", price=p.money(deed.price))
    return looks(p, square) | {"detail": detail}


def _figures(p: Phrases, state: State, square: int) -> tuple[str, str]:
    """The square's line of figures, in full and for where room is short."""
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


@QmlElement
class SquareView(View):
    changed = Signal()
    square = Property(int, number("square"), notify=changed)
    kind = Property(str, text("kind"), notify=changed)
    name = Property(str, text("name"), notify=changed)
    words = Property(list, rows("words"), notify=changed)
    art = Property(QUrl, url("art"), notify=changed)
    isDeed = Property(bool, flag("isDeed"), notify=changed)
    groupColour = Property(str, colour("colour"), notify=changed)
    figures = Property(str, text("figures"), notify=changed)
    shortFigures = Property(str, text("shortFigures"), notify=changed)
    # All that the square shows, in words.
    spoken = Property(str, text("spoken"), notify=changed)
    owned = Property(bool, flag("owned"), notify=changed)
    ownerColour = Property(str, colour("ownerColour"), notify=changed)
    ownerMark = Property(QUrl, url("ownerMark"), notify=changed)
    buildings = Property(int, number("buildings"), notify=changed)
    mortgaged = Property(bool, flag("mortgaged"), notify=changed)
    tokens = Property(int, number("tokens"), notify=changed)
    hasFairy = Property(bool, flag("hasFairy"), notify=changed)
    lit = Property(bool, flag("lit"), notify=changed)
    chosen = Property(bool, flag("chosen"), notify=changed)
    candidate = Property(bool, flag("candidate"), notify=changed)
    faded = Property(bool, flag("faded"), notify=changed)

    def __init__(self, square: int, parent: QObject) -> None:
        super().__init__(parent)
        self._square = square
        self._looks: Row = {}

    def dress(self, p: Phrases) -> None:
        self._looks = looks(p, self._square) | {"words": p.breakable_words(p.square(self._square))}

    def refresh(self, p: Phrases, state: State, page: Page) -> None:
        picking = page.picking
        in_play = page.square if page.name == "auction" else state.players[state.turn].position
        square, owner = self._square, state.owners[self._square]
        figures, short_figures = _figures(p, state, square)
        chosen = picking is not None and square in picking.chosen
        candidate = picking is not None and square in picking.candidates
        self.show(
            **self._looks,
            figures=figures,
            shortFigures=short_figures,
            spoken=_spoken(p, state, square, figures),
            owned=owner is not None,
            ownerColour="transparent" if owner is None else p.token(owner).colour,
            ownerMark="" if owner is None else p.art(p.token(owner).mark),
            buildings=state.buildings[square],
            mortgaged=state.mortgaged[square],
            tokens=sum(each.position == square and not each.out for each in state.players) + (state.fairy == square),
            hasFairy=state.fairy == square,
            lit=chosen if picking else square == in_play and not state.winners,
            chosen=chosen,
            candidate=candidate,
            faded=picking is not None and not (candidate or chosen),
        )
