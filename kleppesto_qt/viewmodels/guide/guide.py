"""Leads a newcomer through the guided game's steps, by changing the pages of the turn panel."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from ...session import guide
from ...session.guide import LEARNER, Step
from ...texts import guide as words
from ..context import AppContext
from ..input.action import Button
from ..play.live_game import LiveGame
from ..turn_panel.notices import continue_button
from ..turn_panel.page import Page, PageButtons, PageName
from ..view import View, slot

_STEPS = tuple(Step)
# The buttons that each step is about. On an ordinary page, the others say that they must wait.
_BUTTONS = {
    Step.THROW: {"roll"},
    Step.BUY: {"buy"},
    Step.RENT: {"roll", "pay"},
    Step.GROUP: {"roll", "buy"},
    Step.HOUSE: {"open_build", "build"},
    Step.QUEUE: {"roll", "end_turn"},
    Step.MORTGAGE: {"roll", "raise_cash", "pay"},
    Step.TRADE: {"open_trade", "accept"},
}
_SAY_WHAT_TO_TAP = (Step.THROW, Step.BUY)
_ORDINARY = (PageName.ROLL, PageName.ACT, PageName.BILL, PageName.DEBT, PageName.ANSWER)


@dataclass(frozen=True, slots=True)
class GuideShown:
    present: bool = False
    # Counted from 0. It equals `step_count` once all are done.
    step: int = 0
    step_count: int = 0
    title: str = ""
    instruction: str = ""


class GuideView(View[GuideShown]):
    """A part of every table. It does nothing unless the game is the guided one."""

    def __init__(self, app: AppContext, live: LiveGame, parent: QObject) -> None:
        super().__init__(parent)
        self._app = app
        self._live = live
        self._number = 0 if live.session.is_guided else None

    def lead(self, page: Page) -> Page:
        """Gives the page to show in place of the game's own, and shows the card that goes with it."""
        if self._number is None:
            return page
        p = self._live.phrases
        if self._number == len(_STEPS):
            self._show(p.tr("Well done!"), p.tr("In a real game, the Hint button always has advice for you."))
            return self._farewell()
        step = _STEPS[self._number]
        playback = self._live.playback
        if guide.is_done(step, self._live.state):
            if playback.moving:
                return page
            if not (lesson := words.lesson(p, step)):
                self._number += 1
                return self.lead(page)
            self._show(words.title(p, step), p.tr("That is how it is done. Tap Continue."))
            return self._notice(p.tr("Well done!"), lesson, PageButtons(finish=continue_button(self.skip)))
        if playback.moving and self.shown.step == self._number:
            return page
        instruction = words.instruction(p, step, playback.shown, self._is_child)
        self._show(words.title(p, step), instruction)
        if page.name not in _ORDINARY:
            return page
        spoken = f"{instruction} {page.spoken}" if self._is_child and step not in _SAY_WHAT_TO_TAP else instruction
        return replace(page, buttons=self._narrowed(page.buttons, step), spoken=spoken)

    @property
    def _is_child(self) -> bool:
        return self._live.session.seats[LEARNER].is_child

    def _show(self, title: str, instruction: str) -> None:
        self.show(GuideShown(True, self._number or 0, len(_STEPS), title, instruction))

    def _narrowed(self, buttons: PageButtons, step: Step) -> PageButtons:
        p = self._live.phrases
        not_now = p.tr("That can wait. Follow the yellow card, or tap Skip.")

        def narrow(button: Button) -> Button:
            is_wanted = button.name in _BUTTONS[step]
            return replace(button, reason=button.reason if is_wanted else not_now, suggested=is_wanted)

        return PageButtons(
            primary=buttons.primary and narrow(buttons.primary),
            secondary=buttons.secondary and narrow(buttons.secondary),
            tertiary=buttons.tertiary and narrow(buttons.tertiary),
            finish=buttons.finish and narrow(buttons.finish),
            tools=[*map(narrow, buttons.tools)],
        )

    def _notice(self, title: str, text: str, buttons: PageButtons) -> Page:
        art = self._live.phrases.art("rivals/puffin-glad.svg")
        return Page(PageName.NOTICE, LEARNER, title=title, detail=text, art=art, buttons=buttons)

    def _farewell(self) -> Page:
        p = self._live.phrases
        new_game = Button("new_game", p.tr("New game"), self._app.open_new_game, icon="play", guarded=True)
        text = p.tr("Buy, build and trade until you are the richest. You are ready for a real game.")
        return self._notice(p.tr("Now you know the game!"), text, PageButtons(primary=new_game))

    @slot
    def skip(self) -> None:
        """Goes on to the next step."""
        assert self._number is not None
        self._number = min(self._number + 1, len(_STEPS))
        step = _STEPS[min(self._number, len(_STEPS) - 1)]
        live = self._live
        is_last = self._number == len(_STEPS)
        live.jump_to(live.state if is_last else guide.position(step, live.state.rules, self._is_child, live.state))

    @slot
    def leave_guide(self) -> None:
        self._app.navigator.reset()
