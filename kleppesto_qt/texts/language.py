"""The language of the table. There is one for the whole program, as Qt's translators are."""

from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLocale, QTranslator

from ..storage.languages import LANGUAGES, Language
from ..storage.paths import shipped

_current: Language = "nn"
_translators: list[QTranslator] = []


def current() -> Language:
    return _current


def use(language: Language) -> None:
    global _current
    _current = language
    QLocale.setDefault(QLocale(language))
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    if translator := _catalogue(language):
        QCoreApplication.installTranslator(translator)
        _translators.append(translator)


@cache
def names() -> tuple[str, ...]:
    """Each language's name for itself."""
    #: The name of this catalogue's own language.
    return _in_each(str(QT_TRANSLATE_NOOP("language", "English")))


@cache
def invitations() -> tuple[str, ...]:
    return _in_each(str(QT_TRANSLATE_NOOP("language", "Touch to play")))


def _in_each(source: str) -> tuple[str, ...]:
    catalogues = map(_catalogue, LANGUAGES)
    return tuple((each and each.translate("language", source)) or source for each in catalogues)


def _catalogue(language: Language) -> QTranslator | None:
    translator = QTranslator()
    return translator if translator.load(str(shipped("resources") / "translations" / f"{language}.qm")) else None
