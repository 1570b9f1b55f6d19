"""Plays without sense or patience, and never waits for anything to come to rest."""

from collections import Counter

from PySide6.QtCore import QPointF

from kleppesto_qt.model.languages import LANGUAGES
from tests.ui.inspection import is_button

ONWARD = (
    "roll",
    "buy",
    "pay",
    "continue",
    "raise_cash",
    "end_turn",
    "decline",
    "bid",
    "pass",
    "accept",
    "confirm",
    "skip",
    "done",
)
WAYS_BACK = ("dismiss", "close", "continue")
# These would leave the game, or hand it all to the computers.
AVOIDED = ("agree", "presenter", "large_screen", "full_screen", "players", "ask_again", "call_time", "speed")
SIZES = [(1280, 800), (800, 1280), (1024, 600), (1400, 900)]


class Monkey:
    def __init__(self, app, chance):
        self.app, self.chance = app, chance
        self.in_motion = Counter()

    def act(self):
        app = self.app
        deeds = {self.go_on: 12, self.press_anything: 3, self.poke: 2, self.menu: 1, self.undo: 2}
        deeds |= {self.resize: 0.6, self.change_language: 0.6}
        moving = app.live.playback.moving
        (deed,) = self.chance.choices([*deeds], [1] * len(deeds) if moving else [*deeds.values()])
        self.in_motion[deed.__name__] += moving
        deed(self.chance.choice([0.05, 0.2] if moving else [0.05, 0.4, 1.1, 1.1, 1.1]))

    def _controls(self):
        found = (item for item in self.app.items(skip="square-") if is_button(item) and item.isEnabled())
        return [item for item in found if not item.objectName().startswith(AVOIDED)]

    def _tap(self, after, names=None):
        self.app.play_for(after)
        found = [item for item in self._controls() if not names or item.objectName() in names]
        if found:
            self.app.tap(self.app.middle(self.chance.choice(found)), after=0, watch=False)

    def go_on(self, after):
        self._tap(after, (*ONWARD, *WAYS_BACK))

    def press_anything(self, after):
        self._tap(after)

    def menu(self, after):
        self._tap(after, ["menu"])

    def undo(self, after):
        self._tap(after, ["undo"])

    def poke(self, after):
        """Two fingers anywhere on the table."""
        app, uniform = self.app, self.chance.uniform
        app.play_for(after)
        if not app.find("sheet"):
            app.touch(
                down={n: QPointF(uniform(0, app.window.width()), uniform(0, app.window.height())) for n in (0, 1)}
            )
            app.wait(0.1)
            app.touch(up=[0, 1])

    def resize(self, after):
        self.app.wait(after)
        self.app.resize(*self.chance.choice(SIZES))

    def change_language(self, after):
        self.app.wait(after)
        self.app.settings.change(language=self.chance.choice(LANGUAGES))

    def calm_down(self):
        """Puts every page and card away, and waits until the game waits for a person."""
        app = self.app
        for _ in range(30):
            app.let_computers_play()
            app.play_for(3)
            if way_back := next(filter(app.offers, WAYS_BACK), None):
                app.tap(way_back, after=0)
            elif not app.table.autopilot.has_a_plan:
                return
        raise AssertionError(f"no rest: {app.texts()}")
