"""Notices the errors that Qt only prints, and then carries on from."""

import sys
from types import TracebackType

from PySide6.QtQml import QQmlError

from . import qml_engine


class ErrorWatch:
    """Keeps the first error in any QML, or in Python that Qt has called. All are still printed."""

    def __init__(self) -> None:
        self.first = ""
        qml_engine.warnings.heard.connect(self._hear_qml)
        sys.excepthook = self._hear_python

    def _hear_qml(self, errors: list[QQmlError]) -> None:
        self.first = self.first or errors[0].toString()

    def _hear_python(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self.first = self.first or repr(error)
        sys.__excepthook__(kind, error, trace)
