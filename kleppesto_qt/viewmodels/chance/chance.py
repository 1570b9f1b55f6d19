"""The screen about chance."""

import secrets
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from math import ceil
from random import Random

from PySide6.QtCore import QLocale

from ...beats.beat import Sound
from ...engine.board import HOTEL, START
from ...engine.rules import opening
from ...engine.state import State
from ...storage.editions import edition_files
from ...storage.files import csv_files
from ...texts.phrases import Phrases
from ...texts.words import capital, tr
from ..board.board import BoardView
from ..board.focus import Focus
from ..board.picture import BoardPicture
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult, Refused
from ..prompts.saving import ask_where_to_save
from ..story.charts import BarRow, throw_bars
from ..view import slot
from . import figures
from .figures import ChartRow, Figures, SquareMarkRow

MOST_THROWS = 1_000_000
# The throws of one press are shown in so many steps, so that the bars are seen to grow.
_STEPS = 10
_STEP_MS = 60


class ChancePage(Enum):
    THROWS, NEXT_THROW, LONG_RUN, PAYBACK = range(4)


@dataclass(frozen=True, slots=True)
class ChanceShown:
    page: ChancePage = ChancePage.THROWS
    title: str = ""
    bars: tuple[BarRow, ...] = ()
    rows: tuple[ChartRow, ...] = ()
    marks: tuple[SquareMarkRow, ...] = ()
    # The last throw, if there has been one.
    dice: tuple[int, ...] = ()
    buildings: str = ""


class ChanceView(ScreenLayer[ChanceShown]):
    qml = "chance/ChanceScreen.qml"
    audience_qml = "chance/AudienceChance.qml"
    board: BoardView

    def __init__(
        self, app: AppContext, p: Phrases, state: State | None, page: ChancePage = ChancePage.THROWS, level: int = 0
    ) -> None:
        """Makes the screen, for the game that is in that state or else for the bare board."""
        super().__init__()
        self._app = app
        self._phrases = p
        self._state = state
        self._rules = state.rules if state else edition_files.rules_of(p.edition)
        self.board = BoardView(self)
        self._page = page
        self._level = level
        self._square = state.players[state.turn].position if state else START
        self._random = Random(secrets.randbits(64))
        self._seen: Counter[int] = Counter()
        self._dice: tuple[int, ...] = ()
        self._throws_left = 0
        self._throws_a_step = 1
        self._throwing = app.clock.timer(self._throw_some, self, repeats=True)

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    @property
    def audience_words(self) -> str:
        return tr("Chance")

    def refresh(self) -> None:
        p = self._phrases
        self.board.load_edition(p, self._rules)
        if self._state:
            self.board.refresh(BoardPicture(p, self._state, p.seats), Focus(marked=frozenset([self._square])))
        else:
            self.board.show_bare(p, opening.lay_out(self._rules, player_count=2, seed=0), self._square)
        self._show_own()

    def leave(self) -> None:
        self._throwing.stop()

    def _figures(self) -> Figures:
        p = self._phrases
        match self._page:
            case ChancePage.THROWS:
                return figures.of_throws(p, self._seen)
            case ChancePage.NEXT_THROW:
                return figures.of_next_throw(p, self._square)
            case ChancePage.LONG_RUN:
                return figures.of_long_run(p, self._rules)
            case ChancePage.PAYBACK:
                return figures.of_payback(p, self._rules, self._level)

    def _show_own(self) -> None:
        p = self._phrases
        now = self._figures()
        buildings = capital(p.buildings(self._level)) or p.tr("No buildings")
        self.show(
            ChanceShown(self._page, now.title, throw_bars(p, self._seen), now.rows, now.marks, self._dice, buildings)
        )

    def _throw_some(self) -> None:
        count = min(self._throws_a_step, self._throws_left)
        first, second = (self._random.choices(range(1, 7), k=count) for _ in range(2))
        self._seen.update(map(sum, zip(first, second, strict=True)))
        self._dice = first[-1], second[-1]
        self._throws_left -= count
        if not self._throws_left:
            self._throwing.stop()
        self._show_own()

    @slot
    def choose_page(self, page: ChancePage) -> None:
        self._page = page
        self._show_own()

    @slot
    def throw_dice(self, count: int) -> PressResult:
        if self._seen.total() + self._throws_left + count > MOST_THROWS:
            return Refused(tr("The limit is {count} throws. Start again.", count=self._phrases.number(MOST_THROWS)))
        self._throws_left += count
        self._throws_a_step = ceil(self._throws_left / _STEPS)
        self._app.sounded.emit(str(Sound.DICE))
        self._throwing.start(_STEP_MS)
        self._throw_some()
        return None

    @slot
    def start_again(self) -> None:
        self._throwing.stop()
        self._throws_left = 0
        self._seen.clear()
        self._dice = ()
        self._show_own()

    @slot
    def start_from(self, square: int) -> None:
        """Shows the next throw's chances from a square."""
        self._square = square
        self._page = ChancePage.NEXT_THROW
        self.refresh()

    @slot
    def step_buildings(self, direction: int) -> None:
        levels = [*range(self._rules.houses_before_hotel + 1), HOTEL]
        self._level = levels[min(max(levels.index(self._level) + direction, 0), len(levels) - 1)]
        self._show_own()

    @slot
    def save_figures(self) -> None:
        now = self._figures()
        content = csv_files.encoded(now.table, QLocale.system().decimalPoint())
        ask_where_to_save(self._app.prompts, tr("Chance"), ".csv", lambda: content, tr("Open it in a spreadsheet."))
