"""The screen of the walk. It opens with the board's cover, and goes on from one place to the next."""

from dataclasses import dataclass

from ...engine.rules import opening
from ...model.edition import Edition
from ...storage.editions import edition_files
from ...texts import places
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..board.board import BoardView
from ..board.place import Place, place_of
from ..context import AppContext
from ..large_screen import LargeScreenView
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult, Refused
from ..settings import SettingsView
from ..view import slot


@dataclass(frozen=True, slots=True)
class WalkShown:
    title: str = ""
    place: Place = Place()
    is_cover: bool = False
    # How far the walk has come, such as "3 of 19".
    progress: str = ""


def open_in_place_of_dialog(app: AppContext, edition: Edition) -> PressResult:
    if not edition.places:
        return Refused(tr("No place on this board has a story yet."))
    app.navigator.replace_dialog(WalkView(app, edition))
    return None


class WalkView(ScreenLayer[WalkShown]):
    qml = "walk/WalkScreen.qml"
    audience_qml = "walk/AudienceWalk.qml"
    board: BoardView
    settings: SettingsView
    large_screen: LargeScreenView

    def __init__(self, app: AppContext, edition: Edition) -> None:
        super().__init__()
        self._app = app
        self._phrases = Phrases(edition)
        self._bare = opening.lay_out(edition_files.rules_of(edition), player_count=2, seed=0)
        # None stands for the cover.
        self._stops: list[int | None] = [None, *edition.places]
        self._number = 0
        self.board = BoardView(self)
        self.settings = app.settings
        self.large_screen = app.large_screen

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    @property
    def audience_words(self) -> str:
        return self.shown.title

    @property
    def keeps_display_on(self) -> bool:
        return True

    def enter(self) -> None:
        self._app.voiceWanted.emit()

    def refresh(self) -> None:
        p = self._phrases
        edition = p.edition
        square = self._stops[self._number]
        self.board.show_bare(p, self._bare, -1 if square is None else square)
        count = len(edition.places)
        if square is None:
            cover = Place(True, story=p.say(edition.tagline), picture=p.art(edition.art.cover), credit=places.makers(p))
            self.show(WalkShown(p.say(edition.name), cover, True, tr("Places: {count}", count=count)))
        else:
            progress = tr("{number} of {count}", number=self._number, count=count)
            self.show(WalkShown(p.square(square), place_of(p, square), False, progress))

    @slot
    def step(self, direction: int) -> None:
        """Goes to the next place or the one before. After the last comes the cover again."""
        self._number = (self._number + direction) % len(self._stops)
        self.refresh()

    @slot
    def go_to(self, square: int) -> PressResult:
        if square not in self._stops:
            return Refused(tr("{square} has no story yet.", square=self._phrases.square(square)))
        self._number = self._stops.index(square)
        self.refresh()
        return None

    @slot
    def read_story(self) -> PressResult:
        return self._app.read_aloud(self._phrases, self.shown.title, self.shown.place.story)
