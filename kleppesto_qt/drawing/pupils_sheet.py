"""A lesson's sheet for the pupils, on one side of A4."""

from PySide6.QtCore import QRectF, Qt

from ..storage.lessons import Exercise, Lesson
from ..texts.phrases import Phrases
from .paper import LEFT, LINE, MUTE, ROOM, Paper, as_pdf

_TEXT = 3.9
_LINE_HEIGHT = 8.0
_ROW_HEIGHT = 7.5
_INDENT = 8.0


def pdf(p: Phrases, lesson: Lesson) -> bytes:
    def draw(paper: Paper) -> None:
        paper.new_sheet(p.tr("Pupils’ sheet"))
        paper.text(QRectF(ROOM.left(), ROOM.top(), 120, 12), p.say(lesson.title), 8, "heading", align=LEFT)
        paper.text(QRectF(ROOM.right() - 66, ROOM.top() + 3, 14, 8), p.tr("Name"), _TEXT, colour=MUTE, align=LEFT)
        paper.fill(QRectF(ROOM.right() - 52, ROOM.top() + 9, 52, 0.2), LINE)
        y = ROOM.top() + 17
        for number, exercise in enumerate(lesson.sheet, 1):
            y = _draw_exercise(paper, p, number, exercise, y) + 5

    return as_pdf(p.say(p.edition.name), draw)


def _draw_exercise(paper: Paper, p: Phrases, number: int, exercise: Exercise, top: float) -> float:
    """Draws an exercise from a height down, and gives the height at which it ends."""
    left = ROOM.left() + _INDENT
    width = ROOM.width() - _INDENT
    words = p.say(exercise.text)
    height = paper.height_of(width, words, _TEXT)
    paper.text(QRectF(ROOM.left(), top, _INDENT, 6), f"{number}.", _TEXT, "bold", align=Qt.AlignmentFlag.AlignTop)
    paper.text(QRectF(left, top, width, height), words, _TEXT, align=Qt.AlignmentFlag.AlignTop)
    y = top + height + 1.5
    for row in exercise.table:
        for column, cell in enumerate(row):
            box = QRectF(left + column * width / len(row), y, width / len(row), _ROW_HEIGHT)
            paper.frame(box, LINE, 0.2)
            if cell:
                paper.text(box.adjusted(0.5, 0, -0.5, 0), p.say(cell), _TEXT - 0.4, "bold")
        y += _ROW_HEIGHT
    for _ in range(exercise.lines):
        y += _LINE_HEIGHT
        paper.fill(QRectF(left, y, width, 0.2), LINE)
    return y
