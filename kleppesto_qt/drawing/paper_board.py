"""The board on six sheets. Every cut runs between two squares."""

from itertools import pairwise, product

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ..engine.board import SQUARE_COUNT, Kind, Rules
from ..texts import places
from ..texts.phrases import Phrases
from .paper import INK, MUTE, ROOM, WHITE, Paper

_WIDTH = 38
_DEPTH = 62
# Where the lines between the squares lie, along either side.
_LINES = [0, *range(_DEPTH, _DEPTH + 10 * _WIDTH, _WIDTH), 2 * _DEPTH + 9 * _WIDTH]
_CUTS_ACROSS = (0, 4, 7, 11)
_CUTS_DOWN = (0, 5, 11)


def draw(paper: Paper, p: Phrases, rules: Rules) -> None:
    parts = product(enumerate(pairwise(_CUTS_DOWN), 1), enumerate(pairwise(_CUTS_ACROSS), 1))
    for (row, (top, bottom)), (column, (left, right)) in parts:
        paper.new_sheet(p.tr("The board, row {row}, part {part}. Cut by the marks.", row=row, part=column))
        part = _between(left, top, right, bottom)
        on_sheet = QRectF(part)
        on_sheet.moveCenter(ROOM.center())
        paper.cutting_marks(on_sheet)
        whole = QSizeF(_LINES[-1], _LINES[-1])
        with paper.placed(on_sheet.center(), part.size()), paper.placed(QRectF(-part.topLeft(), whole).center(), whole):
            _middle(paper, p, part)
            for square in range(SQUARE_COUNT):
                if (box := _box_of(square)).intersects(part):
                    _square(paper, p, rules, square, box)


def _between(left: int, top: int, right: int, bottom: int) -> QRectF:
    return QRectF(QPointF(_LINES[left], _LINES[top]), QPointF(_LINES[right], _LINES[bottom]))


def _box_of(square: int) -> QRectF:
    along = square % 10
    column, row = [(10 - along, 10), (0, 10 - along), (along, 0), (10, along)][square // 10]
    return _between(column, row, column + 1, row + 1)


def _middle(paper: Paper, p: Phrases, part: QRectF) -> None:
    paper.picture(_between(1, 1, 10, 10), p.art(p.edition.art.centre), fills=True)
    # On one sheet, so that no cut runs through the name.
    plate = _between(4, 2, 7, 4).adjusted(3, 2, -3, -10)
    if plate.intersects(part):
        paper.fill(plate, p.edition.colours.deep, 6)
        inside = plate.adjusted(5, 2, -5, -3)
        paper.text(QRectF(inside.left(), inside.top(), inside.width(), 30), p.say(p.edition.name), 20, "heading", WHITE)
        paper.text(inside.adjusted(0, 30, 0, -12), p.say(p.edition.tagline), 5.5, "bold", WHITE)
        paper.text(inside.adjusted(0, inside.height() - 12, 0, 0), places.makers(p), 4, colour=WHITE)


def _square(paper: Paper, p: Phrases, rules: Rules, number: int, box: QRectF) -> None:
    square = rules.squares[number]
    is_corner = number % 10 == 0
    name = p.square(number)
    words = p.breakable_words(name)
    art = p.art(p.edition.square_art(number))
    colour = p.edition.square_colour(number)
    width = _DEPTH if is_corner else _WIDTH
    with paper.placed(box.center(), QSizeF(width, _DEPTH), 90 * (number // 10)):
        paper.fill(QRectF(0, 0, width, _DEPTH), WHITE if square.is_deed else colour)
        if is_corner:
            paper.picture(QRectF(0, 0, width, 46), art, fills=True)
            salary = f"  {p.signed(rules.options.salary)}" if square.kind is Kind.START else ""
            paper.text(QRectF(2, 47, width - 4, 14), ("« " if salary else "") + name + salary, 6.5, "heading", WHITE)
        elif square.is_deed:
            is_street = square.kind is Kind.STREET
            paper.gable(QRectF(0, 0, width, 19), colour, 5 if is_street else 0)
            paper.picture(QRectF(2, 7, 34, 8) if is_street else QRectF(2, 2, 34, 15), art)
            paper.name(QRectF(1.5, 21, 35, 28), words, 5.2)
            paper.text(QRectF(1.5, 51, 35, 8), p.money(square.price), 4.6, colour=MUTE)
        else:
            paper.picture(QRectF(7, 7, 24, 24), art)
            paper.name(QRectF(1.5, 33, 35, 17), words, 5.2, WHITE)
            if square.kind is Kind.TAX:
                paper.text(
                    QRectF(1.5, 51, 35, 8), p.tr("Pay {amount}", amount=p.money(square.amount)), 4.2, colour=WHITE
                )
    paper.frame(box, INK, 0.5)
