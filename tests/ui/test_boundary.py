"""The way from Python to QML: a wrong name is an error, and rows change in place."""

import gc
import importlib
import inspect
import re
import subprocess
import sys
from dataclasses import dataclass, fields
from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtTest import QSignalSpy

from kleppesto_qt.engine.options import Options
from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.viewmodels.rows import Rows
from kleppesto_qt.viewmodels.view import View, view_of

WRONG_QML = {
    "property": "property string a: panel.titel",
    "nested property": "property string b: panel.deed.look.nmae",
    "row's property": "property string c: line.amuont",
    "member of an enum": "property bool e: panel.page === PageName.Rol",
    "method": "function f(): void { panel.trun(); }",
}
WRONG_PYTHON = """
from kleppesto_qt.viewmodels.turn_panel.turn_panel import TurnPanelShown, TurnPanelView
def wrong(view: TurnPanelView) -> None:
    view.show(TurnPanelShown(titel=""))
    view.show(TurnPanelShown(page="roll"))
    print(view.shown.detial)
    view.show(TurnPanelShown(title=view.shown.detail))
"""


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=Path(__file__).parents[2], capture_output=True, text=True)


def test_a_wrong_name_in_qml_fails_qmllint(tmp_path):
    lines = ["import QtQuick; import Kleppesto", "Item { property TurnPanelView panel; property LogRow line"]
    (tmp_path / "Wrong.qml").write_text("\n".join([*lines, *WRONG_QML.values(), "property string g: line.amount }"]))
    outcome = run("tools/lint_qml.py", tmp_path / "Wrong.qml")
    assert outcome.returncode
    assert [f"Wrong.qml:{line}:" in outcome.stdout for line in range(3, 9)] == [True] * len(WRONG_QML) + [False]


def test_a_wrong_name_in_python_fails_mypy(tmp_path):
    (tmp_path / "wrong.py").write_text(WRONG_PYTHON)
    said = run("-m", "mypy", "--strict", tmp_path / "wrong.py").stdout
    assert [f"wrong.py:{line}: error" in said for line in range(4, 8)] == [True, True, True, False], said


@dataclass(frozen=True)
class NamedRow:
    key: str = ""
    name: str = ""


def test_rows_change_in_place_and_leave_from_where_they_stand(qapp):
    parent = QObject()
    rows = Rows(view_of(NamedRow), parent)
    rows.show([NamedRow("a", "A"), NamedRow("b", "B"), NamedRow("c", "C")])
    first, _, last = rows.all
    resets, keys, names = QSignalSpy(rows.modelReset), QSignalSpy(last.keyChanged), QSignalSpy(last.nameChanged)
    rows.show([NamedRow("a", "A"), NamedRow("c", "Sea")])
    assert (rows.all, last.property("name")) == ([first, last], "Sea")
    assert (resets.count(), keys.count(), names.count()) == (0, 0, 1)


def test_no_view_model_grows_slots_as_it_runs(launch, tmp_path):
    """Connecting to a method with no @Slot gives that one object a type of its own, which QML remembers too long."""
    pins.set_pin(tmp_path, "4711")
    launch(kiosk=True)
    views = [each for each in gc.get_objects() if isinstance(each, View) and shiboken6.isValid(each)]
    grown = {type(each) for each in views if each.metaObject().methodCount() != each.staticMetaObject.methodCount()}
    assert (grown, len(views) > 100) == (set(), True)


def test_every_option_has_its_switch(launch):
    app = launch()
    app.tap("new_game", "change", "options")
    assert [each.name for each in fields(Options) if not app.offers(f"option-{each.name}")] == []


def test_no_qml_type_has_the_name_of_a_type_inside_qt():
    """PySide finds an item's class by its bare name. It took a `Key` for `Qt.Key`, which crashes newer Pythons."""
    modules = ("QtCore", "QtGui", "QtNetwork", "QtOpenGL", "QtQml", "QtQuick", "QtTest", "QtWidgets")
    taken = set()
    for module in (importlib.import_module(f"PySide6.{name}") for name in modules):
        for _, outer in inspect.getmembers(module, inspect.isclass):
            taken |= {name for name, inner in vars(outer).items() if inspect.isclass(inner)}
    ours = set()
    for path in (Path(__file__).parents[2] / "qml").rglob("*.qml"):
        ours |= {path.stem, *re.findall(r"\bcomponent (\w+):", path.read_text("utf-8"))}
    assert ("Key" in taken, ours & taken) == (True, set())
