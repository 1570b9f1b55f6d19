"""The whole game as a PDF."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QGuiApplication

from ..engine.board import Rules
from ..model.edition import Edition
from ..model.languages import Language
from ..storage.editions import edition_files
from ..texts import language, rulebook
from ..texts.phrases import Phrases
from . import paper_board, paper_pieces, paper_places
from .paper import ROOM, Face, Paper, as_pdf

_GUTTER = 8
_TEXT = 3.3
_HEADING = 5


@cache
def start_qt() -> QCoreApplication:
    """Starts Qt if it is not running. Fonts need an application, also where there is no window."""
    return QGuiApplication.instance() or QGuiApplication([])


def pdf(edition: Edition, wording: Language | None = None) -> bytes:
    """Draws the whole game in the edition's own language, unless another is named."""
    with language.speaking(wording or edition.language):
        return _drawn(Phrases(edition), edition_files.rules_of(edition))


def _drawn(p: Phrases, rules: Rules) -> bytes:
    def draw(paper: Paper) -> None:
        paper_board.draw(paper, p, rules)
        paper_pieces.draw_deeds(paper, p, rules)
        paper_places.draw_backs(paper, p, rules)
        paper_pieces.draw_cards(paper, p, rules)
        paper_pieces.draw_money(paper, p, rules)
        paper_pieces.draw_tokens(paper, p, rules)
        _draw_rules(paper, p, rules)
        paper_places.draw_booklet(paper, p)

    return as_pdf(p.say(p.edition.name), draw)


def _draw_rules(paper: Paper, p: Phrases, rules: Rules) -> None:
    preparing = (
        p.tr(
            "Print at full size, on one side. Cut out the six parts of the board, and tape them together on the back."
        ),
        p.tr("You need two dice. Shuffle each deck of cards, and let one of you look after the bank."),
        p.tr("Round amounts up to a whole {amount}.", amount=p.money(paper_pieces.smallest_note(rules))),
    )
    sections = (
        rulebook.RulesSection("", p.tr("Before you play"), preparing),
        *rulebook.sections(p, rules, on_paper=True),
    )
    width = (ROOM.width() - _GUTTER) / 2
    column = 1
    y = ROOM.bottom()
    for section in sections:
        blocks: list[tuple[str, float, Face]] = [(section.title, _HEADING, "heading")]
        blocks += ((text, _TEXT, "regular") for text in section.paragraphs)
        heights = [paper.height_of(width, *block) + 1.5 for block in blocks]
        for number, (words, size, face) in enumerate(blocks):
            # A heading stays with its first paragraph.
            if y + sum(heights[number : max(number + 1, 2)]) > ROOM.bottom():
                column = 1 - column
                y = ROOM.top()
                if not column:
                    paper.new_sheet(p.tr("Rules"))
            box = QRectF(ROOM.left() + column * (width + _GUTTER), y, width, heights[number])
            paper.text(box, words, size, face, align=Qt.AlignmentFlag.AlignTop)
            y += heights[number]
        y += 3
