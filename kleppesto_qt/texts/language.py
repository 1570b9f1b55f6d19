"""The language of the table. There is one for the whole program, as Qt's translators are."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from ..paths import shipped
from ..storage.edition_format import Tongue

_current: Tongue = "nn"
_translators: list[QTranslator] = []


def current() -> Tongue:
    return _current


def use(language: Tongue) -> None:
    global _current
    _current = language
    QLocale.setDefault(QLocale(language))
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    # English is the source, and has no catalogue.
    translator = QTranslator()
    if translator.load(str(shipped("resources") / "translations" / f"{language}.qm")):
        QCoreApplication.installTranslator(translator)
        _translators.append(translator)
