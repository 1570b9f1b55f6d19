"""The screen on which a task is answered: a position, a few words and some choices, and then how each choice did."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from ...bots.playouts import Commands, Tally, play_one_by_one
from ...engine.rules import ending
from ...session.tasks import Task
from ...texts import choices as words
from ...texts.phrases import Phrases
from ...texts.words import listed
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.focus import Focus
from ..board.picture import BoardPicture
from ..context import AppContext
from ..large_screen import LargeScreenView
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult
from ..view import Url, slot
from .long_job import LongJob

GAMES = 1000
_LETTERS = "ABCD"
_MOST_HANDS = 999


class TaskStep(Enum):
    """How far a task has come. Only a room counts hands."""

    CHOICES, HANDS, BARS = range(3)


@dataclass(frozen=True, slots=True)
class PurseRow:
    name: str = ""
    token: Url = ""
    cash: str = ""
    # It is this player's decision.
    is_deciding: bool = False


@dataclass(frozen=True, slots=True)
class TaskChoiceRow:
    letter: str = ""
    label: str = ""
    consequence: str = ""
    hands: int = 0
    wins: str = ""
    # Of the longest bar, once all the games have been played.
    share: float = 0.0
    is_chosen: bool = False
    is_best: bool = False


@dataclass(frozen=True, slots=True)
class TaskShown:
    step: TaskStep = TaskStep.CHOICES
    # The presenter leads a room through it, in place of answering it.
    is_for_room: bool = False
    # The square that it is about, and the token of whoever decides.
    square: int = 0
    token: Url = ""
    # The question, and later how the answer was.
    heading: str = ""
    # The briefing, and later why the best choice is the best.
    text: str = ""
    purses: tuple[PurseRow, ...] = ()
    colour: str = "transparent"
    choices: tuple[TaskChoiceRow, ...] = ()
    footnote: str = ""
    clock: str = ""
    # Each is empty if its button is not offered.
    play_label: str = ""
    onward_label: str = ""


class TaskView(ScreenLayer[TaskShown]):
    qml = "tasks/TaskScreen.qml"
    audience_qml = "tasks/AudienceTask.qml"
    large_screen: LargeScreenView
    board: BoardView
    inspected: DeedView

    def __init__(
        self,
        app: AppContext,
        task: Task,
        on_solved: Callable[[], object] = lambda: None,
        open_next: Callable[[], object] | None = None,
        play_in_game: Callable[[Commands], object] | None = None,
    ) -> None:
        """Makes the screen. With `play_in_game`, the task is a decision in the game under this screen."""
        super().__init__()
        self.large_screen = app.large_screen
        self._play_in_game = play_in_game
        self._is_for_room = False
        self._step = TaskStep.CHOICES
        self._hands = [0] * len(task.decision.choices)
        self._app = app
        self._task = task
        self._on_solved = on_solved
        self._open_next = open_next
        self._phrases = Phrases(task.edition, task.seats)
        self.board = BoardView(self)
        self.inspected = DeedView(self)
        self._inspected_square: int | None = None
        # The first choice that was pressed, and the last.
        self._answer: int | None = None
        self._chosen: int | None = None
        self._tally = Tally.empty(task.decision)
        self._playouts = LongJob(app.clock, self._show_own, self)

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    @property
    def audience_words(self) -> str:
        return self._question()

    @property
    def may_ask_room(self) -> bool:
        return not self._is_for_room

    def ask_room(self) -> None:
        """Starts the task anew, as a question for the room."""
        self._app.large_screen.follow_the_game()
        self._is_for_room = True
        self._step = TaskStep.CHOICES
        self._answer = self._chosen = None
        self._playouts.stop()
        self._tally = Tally.empty(self._task.decision)
        self._show_own()

    def refresh(self) -> None:
        p = self._phrases
        task = self._task
        state = task.decision.state
        self.board.load_edition(p, state.rules)
        self.board.refresh(
            BoardPicture(p, state, task.seats), Focus(task.decision.player, True, marked=task.deeds_at_stake)
        )
        self.inspected.refresh(p, state, self._inspected_square)
        self._show_own()

    def leave(self) -> None:
        self._playouts.stop()

    def set_paused(self, is_paused: bool) -> None:
        self._playouts.set_paused(is_paused)

    def _show_own(self) -> None:
        p = self._phrases
        task = self._task
        decision = task.decision
        state = decision.state
        has_bars = self._step is TaskStep.BARS
        purses = (
            PurseRow(p.name(each), p.token_art(each), p.brief_money(state.players[each].cash), each == decision.player)
            for each in state.still_in()
        )
        left = ending.rounds_left(state)
        square = max(task.deeds_at_stake, default=state.players[decision.player].position)
        shown = TaskShown(
            step=self._step,
            is_for_room=self._is_for_room,
            square=square,
            token=p.token_art(decision.player) if square == state.players[decision.player].position else "",
            heading=self._verdict() if has_bars else self._question(),
            text=self._why() if has_bars and self._best() else self._briefing(),
            purses=tuple(purses),
            colour=p.token(decision.player).colour,
            choices=tuple(map(self._row, range(len(decision.choices)))),
            footnote=p.tr("Wins in {count} games", count=p.number(self._tally.games)) if has_bars else "",
            clock=p.tr("Rounds left: {count}", count=left) if left else "",
            play_label=self._play_label(),
            onward_label=self._onward_label(),
        )
        self.show(shown)

    def _play_label(self) -> str:
        p = self._phrases
        if self._chosen is None or not self._app.profile.keeps_games:
            return ""
        letter = _LETTERS[self._chosen]
        return (
            p.tr("Play {letter}", letter=letter) if self._play_in_game else p.tr("Play on from {letter}", letter=letter)
        )

    def _onward_label(self) -> str:
        p = self._phrases
        if self._step is TaskStep.BARS:
            return "" if self._play_in_game else p.tr("Next") if self._open_next else p.tr("Done")
        if not self._is_for_room:
            return ""
        return p.tr("Count hands") if self._step is TaskStep.CHOICES else p.tr("Play them out")

    def _question(self) -> str:
        task = self._task
        return self._phrases.say(task.briefing[1]) if task.briefing else words.question(self._phrases, task.decision)

    def _briefing(self) -> str:
        p = self._phrases
        task = self._task
        return p.say(task.briefing[0]) if task.briefing else " ".join(words.facts(p, task.decision))

    def _best(self) -> list[int]:
        """Lists the best choices. A solver is told at once, and a room when the playouts are done."""
        if self._step is not TaskStep.BARS:
            return []
        if self._task.best is not None and not self._is_for_room:
            return [self._task.best]
        return [] if self._playouts.is_running else self._tally.leaders()

    def _verdict(self) -> str:
        p = self._phrases
        letters = [_LETTERS[choice] for choice in self._best()]
        if not letters:
            return p.tr("Playing the choices out…")
        if self._answer in self._best():
            return p.tr("Well chosen!")
        if len(letters) > 1:
            return p.tr("{letters} are about even", letters=listed(letters))
        return p.tr("{letter} wins more often", letter=letters[0])

    def _why(self) -> str:
        p = self._phrases
        task = self._task
        if task.why:
            return p.say(task.why)
        if task.played is not None:
            return p.tr("In the game you chose {letter}.", letter=_LETTERS[task.played])
        return self._briefing()

    def _row(self, choice: int) -> TaskChoiceRow:
        p = self._phrases
        task = self._task
        commands = task.decision.choices[choice]
        wins = self._tally.wins
        # The bars grow together, and the longest reaches the end with the last game.
        share = wins[choice] / max(*wins, 1) * self._tally.games / GAMES
        return TaskChoiceRow(
            letter=_LETTERS[choice],
            label=p.say(task.labels[choice]) if task.labels else words.label(p, task.decision.state, commands),
            consequence=words.consequence(p, task.decision, commands),
            hands=self._hands[choice],
            wins=p.number(wins[choice]),
            share=share,
            is_chosen=choice == self._chosen,
            is_best=choice in self._best(),
        )

    def _play_out(self) -> Iterator[None]:
        for tally in play_one_by_one(self._task.decision, seed=1, numbers=range(GAMES)):
            self._tally = tally
            yield

    def _show_bars(self) -> None:
        self._step = TaskStep.BARS
        self._playouts.start(self._play_out())

    @slot
    def choose(self, choice: int) -> None:
        """Answers the task, counts one more hand, or picks the choice to play, as the step has it."""
        if self._step is TaskStep.BARS:
            self._chosen = choice
        elif self._is_for_room:
            self._step = TaskStep.HANDS
            self.count_hands(choice, 1)
        else:
            self._answer = self._chosen = choice
            self._show_bars()
            if choice == self._task.best:
                self._app.sounded.emit("group")
                self._on_solved()
        self._show_own()

    @slot
    def count_hands(self, choice: int, more: int) -> None:
        self._hands[choice] = min(max(self._hands[choice] + more, 0), _MOST_HANDS)
        self._show_own()

    @slot
    def play_on(self) -> None:
        if self._chosen is None:
            return
        if self._play_in_game:
            self.close()
            self._play_in_game(self._task.decision.choices[self._chosen])
            return
        scenario = self._task.continued(self._chosen, secrets.randbits(63))
        if self._is_for_room:
            # The people keep their seats, and a room's game is saved only if it is given a name.
            self._app.present(replace(scenario, seats=self._task.seats))
        else:
            self._app.play(self._app.library.start_from(scenario))

    @slot
    def go_onward(self) -> None:
        if self._step is TaskStep.BARS:
            self.close()
            if self._open_next:
                self._open_next()
            return
        if self._step is TaskStep.HANDS:
            self._show_bars()
        else:
            self._step = TaskStep.HANDS
        self._show_own()

    @slot
    def read_story(self) -> PressResult:
        place = self.inspected.shown.place
        return self._app.read_aloud(self._phrases, place.look.name, place.story)

    @slot
    def inspect_square(self, square: int) -> None:
        """Shows a square's deed, or with -1 puts it away."""
        self._inspected_square = None if square < 0 else square
        self.inspected.refresh(self._phrases, self._task.decision.state, self._inspected_square)
