"""Making a kiosk of this machine, question by question. Nothing is stored until its question is answered."""

from collections.abc import Callable
from pathlib import Path

from ...storage.errors import BadInputError
from ...storage.kiosk import autostart, kiosk_files, pins
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts import language, storage
from ...texts.words import tr
from ..context import AppContext
from ..press_result import PressResult, Refused
from ..prompts.prompts import Prompt, PromptsView, why
from .venue import VenueView


def begin(app: AppContext, done: Callable[[], None]) -> None:
    """Says what a kiosk is, asks what it needs, and ends on the venue's page. `done` opens the kiosk."""
    prompts = app.prompts
    data_dir = app.data_dir

    def ask_how_it_stands() -> None:
        answers = {
            tr("It stands"): lambda: ask_about_logging_in(False),
            tr("It lies flat"): lambda: ask_about_logging_in(True),
        }
        text = tr("On a screen that lies flat, players sit all round, and the game turns to face them.")
        prompts.ask(tr("Does the screen stand or lie?"), text, answers, is_step=True)

    def ask_about_logging_in(lies_flat: bool) -> None:
        text = tr("Should the kiosk open by itself each time this user logs in, such as after a power cut?")
        answers = {tr("Yes"): lambda: finish(lies_flat, True), tr("No"): lambda: finish(lies_flat, False)}
        prompts.ask(tr("Start at log-in?"), text, answers, is_step=True)

    def finish(lies_flat: bool, at_log_in: bool) -> PressResult:
        try:
            kiosk_files.set_up(data_dir, lies_flat, language.current())
            autostart.switch(at_log_in, data_dir)
            files = KioskFiles(data_dir)
        except (BadInputError, OSError) as error:
            return Refused(why(error))
        prompts.close()
        app.navigator.replace_dialog(VenueView(app, files, done))
        return None

    def set_up() -> None:
        ask_for_new_pin(prompts, data_dir, ask_how_it_stands)

    if pins.has_pin(data_dir):
        text = tr("The kiosk opens with its settings. You need its PIN or its recovery code to leave it again.")
        prompts.ask(tr("Back to the kiosk"), text, {tr("Open the kiosk"): done, tr("New PIN"): set_up}, is_step=True)
    else:
        what = tr("A kiosk is this game on a screen that stands by itself, in a library, a museum or a waiting room.")
        how = tr("Visitors can play, but cannot close the game or change anything. It tidies up after each of them.")
        next_ = tr("You choose a PIN and answer two questions. Your own saved games are kept apart.")
        prompts.ask(tr("What is a kiosk?"), "\n\n".join((what, how, next_)), {tr("Set it up"): set_up}, is_step=True)


def ask_for_new_pin(prompts: PromptsView, data_dir: Path, then: Callable[[], None]) -> None:
    def ask(title: str, take: Callable[[str], PressResult]) -> None:
        prompts.ask_text(title, "", 0, take, Prompt.SECRET)

    def take_first(pin: str) -> PressResult:
        if not pins.is_pin(pin):
            return Refused(tr("Use 4 to 10 digits."))
        ask(tr("Once more"), lambda again: show_code(pin) if again == pin else Refused(tr("That is not the same.")))
        return None

    def show_code(pin: str) -> PressResult:
        code = pins.new_code()
        keep = tr("Write this code down, and keep it safe. It is shown only now, and gets you in if the PIN is lost.")
        way = tr("For the operator’s pages, hold a finger in the top left corner for three seconds, and tap the lock.")
        if pins.has_pin(data_dir):
            keep += " " + tr("It replaces any code that you have from before.")
        advice = f"{keep}\n\n{way}"
        prompts.ask(
            tr("Recovery code: {code}", code=f"{code[:4]} {code[4:8]} {code[8:]}"),
            advice,
            {tr("Written down"): lambda: store(pin, code)},
            is_step=True,
        )
        return None

    def store(pin: str, code: str) -> PressResult:
        try:
            pins.set_pin(data_dir, pin, code)
        except OSError as error:
            return Refused(storage.disk_fault(error))
        then()
        return None

    ask(tr("Choose a PIN"), take_first)
