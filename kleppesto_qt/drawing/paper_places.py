"""The places' stories on paper: on the backs of the deeds, and in a booklet."""

from PySide6.QtCore import QRectF, QSizeF, Qt

from ..engine.board import Rules
from ..texts import places
from ..texts.phrases import Phrases
from .paper import LEFT, MUTE, ROOM, Paper

_TOP = Qt.AlignmentFlag.AlignTop
_PICTURE = QSizeF(80, 56)
_GAP = 7.0
_STORY = 4.0


def draw_backs(paper: Paper, p: Phrases, rules: Rules) -> None:
    """Draws a back for each deed that has a story. They are glued on, so the game can be printed on one side."""
    deeds = [square for square in p.edition.places if rules.squares[square].is_deed]
    for square in paper.grid(
        p.tr("The backs of the properties. Cut them out, and glue them on."), QSizeF(63, 88), deeds
    ):
        story = places.story(p, square)
        picture = places.picture(p, square)
        # A long story takes room from the picture.
        height = 0 if not picture else 22 if len(story) > 350 else 36
        paper.fill(QRectF(3, 3, 57, 9), p.edition.square_colour(square), 2)
        paper.text(QRectF(4, 3, 55, 9), p.square(square), 4.6, "heading")
        if picture:
            paper.picture(QRectF(3, 13.5, 57, height), picture, fills=True)
        paper.text(QRectF(3.5, 15 + height, 56, 65 - height), story, 3.6, align=_TOP)
        paper.text(QRectF(3.5, 80.5, 56, 5.5), places.credit(p, square), 2.3, colour=MUTE, align=LEFT)


def draw_booklet(paper: Paper, p: Phrases) -> None:
    if not p.edition.places:
        return
    caption = p.tr("A walk round the board")
    paper.new_sheet(caption)
    _draw_cover(paper, p)
    y = ROOM.bottom()
    for square in p.edition.places:
        picture = places.picture(p, square)
        left = ROOM.left() + (_PICTURE.width() + _GAP if picture else 0)
        width = ROOM.right() - left
        story = places.story(p, square)
        credit = places.credit(p, square)
        story_height = paper.height_of(width, story, _STORY)
        credit_height = paper.height_of(width, credit, 3) + 1 if credit else 0
        height = max(10 + story_height + credit_height, _PICTURE.height() if picture else 0)
        if y + height > ROOM.bottom():
            paper.new_sheet(caption)
            y = ROOM.top()
        if picture:
            paper.picture(QRectF(ROOM.left(), y, _PICTURE.width(), _PICTURE.height()), picture, fills=True)
        paper.text(QRectF(left, y, width, 9), p.square(square), 6.5, "heading", align=LEFT)
        paper.text(QRectF(left, y + 10, width, story_height), story, _STORY, align=_TOP)
        paper.text(QRectF(left, y + 11 + story_height, width, credit_height), credit, 3, colour=MUTE, align=_TOP)
        y += height + _GAP


def _draw_cover(paper: Paper, p: Phrases) -> None:
    edition = p.edition

    def across(top: float, height: float) -> QRectF:
        return QRectF(ROOM.left(), ROOM.top() + top, ROOM.width(), height)

    paper.picture(across(0, 120), p.art(edition.art.cover), fills=True)
    paper.text(across(128, 26), p.say(edition.name), 18, "heading")
    paper.text(across(155, 16), p.say(edition.tagline), 6, "bold")
    paper.text(across(175, 14), places.makers(p), 5)
    paper.text(across(200, 60).adjusted(20, 0, -20, 0), p.say(edition.about), _STORY, colour=MUTE)
