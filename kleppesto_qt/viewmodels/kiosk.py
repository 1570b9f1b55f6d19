"""The kiosk's round: a demonstration, a visitor's game, the question whether they are still there, and the reset."""

import math
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement

from ..storage.edition_format import Edition, OptionChanges, Tongue
from ..storage.kiosk import KioskFiles, KioskSettings
from ..storage.shelf import Shelf
from ..texts import storage
from ..texts.phrases import Phrases, tr
from .timing import Clock
from .view import Row, View, flag, number, record, rows, text

if TYPE_CHECKING:
    from .shell import ShellView

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

# In turns. They keep a history, and so memory and the save, from growing without end.
_LONGEST_DEMONSTRATION, _LONGEST_GAME = 300, 2000
_ADMIRING_SECONDS = 10
_KEY_SECONDS = 5
_TICK_MS = 500
_STEPS = {"minutes": 5, "volume": 10, "idle_seconds": 30, "countdown_seconds": 5, "start_idle_seconds": 10}


@QmlElement
class KioskView(View):
    changed = Signal()
    exitWanted = Signal()
    wasReset = Signal()

    active = Property(bool, flag("active"), notify=changed)
    inviting = Property(bool, flag("inviting"), notify=changed)
    # The seconds left to answer. 0 when nothing is being asked.
    countdown = Property(int, number("countdown"), notify=changed)
    # After a knock, the button that leads to the PIN pad is there for a moment.
    offersKey = Property(bool, flag("offersKey"), notify=changed)
    # "pin", "operator" or nothing.
    door = Property(str, text("door"), notify=changed)
    settings = Property("QVariant", record("settings"), notify=changed)  # type: ignore[arg-type]
    editions = Property(list, rows("editions"), notify=changed)
    fault = Property(str, text("fault"), notify=changed)

    def __init__(self, files: KioskFiles | None, language: Tongue | None, clock: Clock, shell: "ShellView") -> None:
        """`language` overrides the operator's for this run."""
        super().__init__(shell)
        self._language = language
        self._files, self._now, self._shell = files, clock.now, shell
        self.is_inviting = self._is_asking = False
        self._door = self._fault = ""
        self._touched_at = self._tried_at = self._lively_at = clock.now()
        self._knocked_at = -math.inf
        self._rounds = 0
        self._timer = clock.timer(self._tick, self, repeats=True)

    @property
    def _settings(self) -> KioskSettings:
        assert self._files
        return self._files.settings

    @property
    def _offered(self) -> dict[str, Edition]:
        assert self._files
        return self._files.offered

    def begin(self, afresh: bool = False) -> None:
        """Also after an error. A visitor's saved game goes on."""
        self._timer.start(_TICK_MS)
        self._shell.close_game()
        self._forget_visitor()
        self.is_inviting = False
        if afresh or not self._shell.resume_latest():
            self.reset()
        self._refresh()

    def reset(self) -> None:
        offered, self._rounds = [*self._offered.values()], self._rounds + 1
        self.is_inviting, self._is_asking, self._lively_at = True, False, self._now()
        self._shell.forget_games()
        self._forget_visitor(with_sound=self._settings.demonstration_sound)
        self._shell.demonstrate_with(offered[self._rounds % len(offered)])
        self._refresh()
        self.wasReset.emit()

    def _forget_visitor(self, with_sound: bool = True) -> None:
        shell, kiosk = self._shell, self._settings
        shell.dismissAlert()
        shell.settings_view.start_afresh(
            language=self._language or kiosk.language,
            volume=kiosk.volume,
            sound=with_sound,
            turn_to_player=kiosk.turn_to_player,
            full_screen=True,
        )
        minutes = kiosk.minutes if kiosk.length == "timed" else 0
        changes = OptionChanges(short_game=kiosk.length == "short", time_limit_minutes=minutes, roll_for_first=False)
        shell.setup_view.restore(None)
        shell.setup_view.game.restore(Shelf(self._offered), "", dict.fromkeys(self._offered, changes))

    def note_touch(self) -> None:
        self._touched_at = self._now()

    def _tick(self) -> None:
        idle, live, settings = self._now() - self._touched_at, self._shell.table_view.live, self._settings
        if self._door:
            if idle > settings.start_idle_seconds:
                self.closeDoor()
        elif self.is_inviting:
            if live and not live.state.winners and live.state.turns_played < _LONGEST_DEMONSTRATION:
                self._lively_at = self._now()
            elif self._now() - self._lively_at > _ADMIRING_SECONDS:
                self.reset()
        elif live is None or live.state.winners:
            if idle > settings.start_idle_seconds:
                self.reset()
        elif idle >= settings.idle_seconds + settings.countdown_seconds:
            self.reset()
        elif live.state.turns_played > _LONGEST_GAME and not live.state.time_called:
            live.call_time()
        else:
            # Once it is up, a touch only restarts the countdown. It takes an answer to go on.
            self._is_asking |= idle >= settings.idle_seconds
            if self._is_asking:
                self._touched_at = min(self._touched_at, self._now() - settings.idle_seconds)
        self._refresh()

    def _refresh(self) -> None:
        settings = self._settings
        left = settings.idle_seconds + settings.countdown_seconds - (self._now() - self._touched_at)
        self.show(
            active=True,
            inviting=self.is_inviting,
            countdown=min(max(math.ceil(left), 1), settings.countdown_seconds) if self._is_asking else 0,
            offersKey=not self._door and self._now() - self._knocked_at < _KEY_SECONDS,
            door=self._door,
            settings=settings.model_dump(),
            editions=self._edition_rows() if self._door else [],
            fault=self._fault,
        )

    def _edition_rows(self) -> list[Row]:
        assert self._files
        shelf, offered = self._files.shelf, self._offered
        usable = [
            {"id": key, "name": Phrases(edition).say(edition.name), "offered": key in offered}
            for key, edition in shelf.editions.items()
        ]
        return [*usable, *({"id": each.file, "name": each.file, "fault": each.faults[0]} for each in shelf.unusable)]

    @Slot()
    def welcome(self) -> None:
        self.is_inviting = False
        self._forget_visitor()
        self._shell.showStart(True)
        self._refresh()

    @Slot(bool)
    def answer(self, still_playing: bool) -> None:
        self._is_asking = False
        self.note_touch()
        if not still_playing:
            self.reset()
        self._refresh()

    def knock(self) -> None:
        """A resting hand can knock, so it takes a tap on the key as well."""
        self._knocked_at = self._now()
        self._refresh()

    @Slot()
    def askForPin(self) -> None:
        self._door, self._knocked_at = "pin", -math.inf
        self._refresh()

    @Slot(str, result=str)
    def tryPin(self, pin: str) -> str:
        """Gives the reason if the door stays shut."""
        assert self._files
        if (wait := math.ceil(self._tried_at + self._files.wait - self._now())) > 0:
            return tr("Wait {count} s before the next try.", count=wait)
        self._tried_at = self._now()
        if not self._files.try_pin(pin):
            return tr("That is not the PIN.")
        self._door = "operator"
        self._refresh()
        return ""

    @Slot()
    def closeDoor(self) -> None:
        was_operating, self._door = self._door == "operator", ""
        self.note_touch()
        if was_operating and self.is_inviting:
            self.reset()
        self._refresh()

    @Slot()
    def exit(self) -> None:
        if self._door == "operator":
            self.exitWanted.emit()

    def _change(self, name: str, value: Any) -> None:
        if self._files is None or self._door != "operator":
            return
        self._fault = ""
        try:
            self._files.store(KioskSettings.model_validate(self._settings.model_dump() | {name: value}))
        except OSError as error:
            self._fault = tr("The settings were not saved. {cause}", cause=storage.disk_fault(error))
        except ValueError:
            self._fault = tr("That is as far as it goes.")
        self._refresh()

    @Slot(str, str)
    def choose(self, name: str, value: str) -> None:
        self._change(name, value)

    @Slot(str)
    def toggle(self, name: str) -> None:
        self._change(name, not getattr(self._settings, name))

    @Slot(str)
    def toggleEdition(self, name: str) -> None:
        assert self._files
        chosen = {*self._offered} ^ {name}
        self._change("editions", [each for each in self._files.shelf.editions if each in chosen])

    @Slot(str, int)
    def step(self, name: str, direction: int) -> None:
        self._change(name, getattr(self._settings, name) + direction * _STEPS[name])
