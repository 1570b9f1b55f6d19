"""The QML engine, as each window has it."""

import os

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QQmlApplicationEngine


class _Warnings(QObject):
    heard = Signal(list)


# Those of every engine, as lists of QQmlError.
warnings = _Warnings()


def new_engine() -> QQmlApplicationEngine:
    # Collect garbage in one go, which takes a few milliseconds. In steps, the heap swells to several times its size.
    os.environ.setdefault("QV4_GC_TIMELIMIT", "0")
    engine = QQmlApplicationEngine()
    engine.warnings.connect(lambda errors: warnings.heard.emit(errors))
    return engine
