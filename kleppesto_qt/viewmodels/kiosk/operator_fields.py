"""The operator's settings, page by page."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl

from ...model.languages import LANGUAGES
from ...model.lengths import Length
from ...storage.editions import pictures
from ...storage.kiosk import hours
from ...storage.kiosk.kiosk_files import LONGEST_MESSAGE, LONGEST_VENUE, KioskFiles, range_of
from ...texts import language, options, storage
from ...texts.causes import worded
from ...texts.phrases import Phrases
from ...texts.words import capital, tr
from ..context import AppContext
from ..press_result import PressResult, Refused
from ..prompts.fields import Field, FieldRow
from ..prompts.prompts import ChoiceRow, Prompt

_LOGO_SIDE = 600
_HALF_HOURS = [f"{half // 2:02}:{half % 2 * 30:02}" for half in range(49)]


@dataclass(frozen=True, slots=True)
class OperatorContext:
    files: KioskFiles
    app: AppContext
    refresh: Callable[[], None]

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except OSError as error:
            self.app.prompts.tell(
                tr("Kiosk"), tr("The settings were not saved. {cause}", cause=storage.disk_fault(error))
            )
        self.refresh()

    def change(self, **values: object) -> None:
        self.attempt(lambda: self.files.store(self.files.settings.changed(**values)))

    def switch(self, name: str, label: str) -> Field:
        is_on = getattr(self.files.settings, name)
        return FieldRow(name, label, span=3, is_switch=True, is_on=is_on), lambda: self.change(**{name: not is_on})

    def number(self, name: str, label: str, unit: str, span: int = 3) -> Field:
        now = getattr(self.files.settings, name)
        ask = partial(
            self.app.prompts.ask_number, label, now, range_of(name), lambda typed: self.change(**{name: typed})
        )
        return FieldRow(name, label, f"{now} {unit}", span), ask

    def text(self, name: str, label: str, longest: int) -> Field:
        now = getattr(self.files.settings, name)
        ask = partial(
            self.app.prompts.ask_text, label, now, longest, lambda typed: self.change(**{name: typed}), Prompt.PROSE
        )
        return FieldRow(name, label, now or "–"), ask


def games(context: OperatorContext) -> Iterator[Field]:
    catalogue = context.files.catalogue
    offered = context.files.offered
    lengths = context.files.settings.lengths

    def toggle_edition(key: str) -> PressResult:
        if not (chosen := [each for each in catalogue.editions if (each in offered) != (each == key)]):
            return Refused(tr("At least one must be on offer."))
        context.change(editions=chosen)
        return None

    def toggle_length(length: Length) -> PressResult:
        if not (chosen := [each for each in Length if (each in lengths) != (each is length)]):
            return Refused(tr("At least one must be on offer."))
        context.change(length=chosen[0], more_lengths=chosen[1:])
        return None

    def toggle_large_screen() -> None:
        context.app.large_screen.set_on(not context.app.large_screen.shown.is_on)
        context.change(large_screen=context.app.large_screen.shown.is_on)

    for key, edition in catalogue.editions.items():
        row = FieldRow(
            f"edition-{key}", Phrases(edition).say(edition.name), span=3, is_switch=True, is_on=key in offered
        )
        yield row, partial(toggle_edition, key)
    for each in catalogue.unusable:
        yield (
            FieldRow(f"edition-{each.file}", each.file, span=3, is_switch=True, reason=worded(each.faults[0])),
            lambda: None,
        )
    yield FieldRow("add_board", tr("Add a board from a file"), icon="folder-open"), partial(_ask_for_board, context)
    for length in Length:
        row = FieldRow(
            f"length-{length}",
            tr("Length: {name}", name=options.length_name(length)),
            span=3,
            is_switch=True,
            is_on=length in lengths,
        )
        yield row, partial(toggle_length, length)
    yield context.number("minutes", tr("A timed game lasts"), tr("min"), 6)
    yield context.switch("typed_names", tr("Visitors may type names"))
    is_on = context.app.large_screen.shown.is_on
    yield FieldRow("large_screen", tr("Large screen"), span=3, is_switch=True, is_on=is_on), toggle_large_screen


def _ask_for_board(context: OperatorContext) -> None:
    from ..workshop import sharing

    prompts = context.app.prompts

    def offer(path: Path) -> None:
        context.attempt(lambda: context.files.offer_board(path))

    prompts.ask_file(
        tr("Open a board"),
        sharing.BOARD_ENDINGS,
        lambda path: sharing.bring_in(prompts, context.files.data_dir, path, offer),
    )


def venue(context: OperatorContext) -> Iterator[Field]:
    prompts = context.app.prompts
    settings = context.files.settings

    def use_logo(path: Path) -> None:
        from ...drawing import photos

        def keep(png: bytes) -> None:
            context.attempt(lambda: context.files.set_logo(png))

        prompts.wait_for(
            lambda: photos.encoded(photos.read(path, _LOGO_SIDE), "png"), keep, tr("The picture cannot be used")
        )

    def choose_language() -> None:
        choices = [*map(ChoiceRow, LANGUAGES, language.names())]
        prompts.ask_choice(tr("Language"), choices, settings.language, lambda code: context.change(language=code))

    yield context.text("venue", tr("The venue’s name"), LONGEST_VENUE)
    yield context.text("message", tr("A message on the invitation"), LONGEST_MESSAGE)
    logo = FieldRow("logo", tr("Logo"), span=3, icon="" if settings.logo else "image", art=logo_of(context.files))
    yield logo, lambda: prompts.ask_file(tr("Logo"), pictures.ENDINGS, use_logo)
    no_logo = "" if settings.logo else tr("There is no logo.")
    yield (
        FieldRow("remove_logo", tr("Remove the logo"), span=3, icon="trash-2", reason=no_logo),
        lambda: context.attempt(lambda: context.files.set_logo(b"")),
    )
    yield FieldRow("language", tr("Language"), language.names()[LANGUAGES.index(settings.language)], 3), choose_language
    yield context.switch("turn_to_player", tr("The screen lies flat"))
    yield context.number("volume", tr("The highest volume"), "%")
    yield context.switch("music", tr("Music during a game"))
    yield context.switch("demonstration_sound", tr("Sound in the demonstration"))


def logo_of(files: KioskFiles) -> str:
    path = files.home / files.settings.logo
    return QUrl.fromLocalFile(path.absolute()).toString() if os.path.isfile(path) else ""  # noqa: PTH113 (Path.is_file may raise)


def opening_hours(context: OperatorContext) -> Iterator[Field]:
    prompts = context.app.prompts
    week = context.files.settings.hours
    has_hours = FieldRow("has_hours", tr("Close outside opening hours"), is_switch=True, is_on=week is not None)
    yield has_hours, lambda: context.change(hours=None if week else hours.USUAL)
    if week is None:
        return

    def ask_opening(day: int, name: str) -> None:
        # The small hours come last.
        choices = [
            ChoiceRow("", tr("Closed")),
            *(ChoiceRow(each, each) for each in _HALF_HOURS[12:48] + _HALF_HOURS[:12]),
        ]
        prompts.ask_choice(
            tr("{day}: opens at", day=name),
            choices,
            week[day][:5],
            lambda opens: ask_closing(day, name, opens) if opens else store(day, ""),
        )

    def ask_closing(day: int, name: str, opens: str) -> None:
        after = _HALF_HOURS.index(opens) + 1
        choices = [ChoiceRow(each, each) for each in _HALF_HOURS[after:] + _HALF_HOURS[1:after]]
        prompts.ask_choice(
            tr("{day}: closes at", day=name), choices, week[day][6:], lambda closes: store(day, f"{opens}-{closes}")
        )

    def store(day: int, span: str) -> None:
        context.change(hours=[*week[:day], span, *week[day + 1 :]])

    for day, span in enumerate(week):
        name = capital(QLocale().standaloneDayName(day + 1))
        yield FieldRow(f"day-{day}", name, span.replace("-", "–") or tr("Closed"), 3), partial(ask_opening, day, name)
    yield (
        FieldRow("same_hours", tr("All weekdays as Monday"), span=3, icon="copy"),
        lambda: context.change(hours=[*[week[0]] * 5, *week[5:]]),
    )


def time_out(context: OperatorContext) -> Field:
    """Makes the one field for how long the kiosk waits for a touch, in a game and on every other screen."""
    label = tr("The visitor has left after this long without a touch")
    now = context.files.settings.idle_seconds

    def take(seconds: int) -> None:
        context.change(idle_seconds=seconds, start_idle_seconds=seconds)

    ask = partial(context.app.prompts.ask_number, tr("Seconds"), now, range_of("idle_seconds"), take)
    return FieldRow("idle_seconds", label, f"{now} s"), ask
