"""The language that texts are worded in: the window's, or for a while another that one task has asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLocale, QTranslator

from ..model.languages import LANGUAGES, Language
from ..storage.paths import shipped

# No catalogue is installed at first, so the texts are as they are written.
_of_the_window: Language = "en"
_of_this_task: ContextVar[Language | None] = ContextVar("language", default=None)


def current() -> Language:
    return _of_this_task.get() or _of_the_window


def use(language: Language) -> None:
    """Makes a language the window's, in Python and in QML."""
    global _of_the_window
    if before := _catalogue(_of_the_window):
        QCoreApplication.removeTranslator(before)
    _of_the_window = language
    QLocale.setDefault(QLocale(language))
    if catalogue := _catalogue(language):
        QCoreApplication.installTranslator(catalogue)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Has this thread's texts worded in another language for a while, as for printing. The window keeps its own."""
    token = _of_this_task.set(language)
    try:
        yield
    finally:
        _of_this_task.reset(token)


def look_up(context: str, source: str) -> str:
    """Gives an English source text in the current language."""
    return _in_language(current(), context, source)


@cache
def names() -> tuple[str, ...]:
    """Gives each language's name for itself."""
    #: The name of this catalogue's own language.
    return _in_each(str(QT_TRANSLATE_NOOP("language", "English")))


@cache
def invitations() -> tuple[str, ...]:
    return _in_each(str(QT_TRANSLATE_NOOP("language", "Touch to play")))


def _in_each(source: str) -> tuple[str, ...]:
    return tuple(_in_language(language, "language", source) for language in LANGUAGES)


@cache
def _in_language(language: Language, context: str, source: str) -> str:
    catalogue = _catalogue(language)
    return (catalogue and catalogue.translate(context, source)) or source


@cache
def _catalogue(language: Language) -> QTranslator | None:
    """Loads a language's translations. English has none."""
    translator = QTranslator()
    return translator if translator.load(str(shipped("resources") / "translations" / f"{language}.qm")) else None


def of_the_system() -> Language:
    """Gives the language for a first start: Nynorsk on a Norwegian system, and otherwise English."""
    first_choice = next(iter(QLocale.system().uiLanguages()), "")
    return "nn" if first_choice.split("-")[0] in ("nn", "nb", "no") else "en"
