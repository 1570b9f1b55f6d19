"""Runs qmllint on every QML file, or on those named, with the view-models' types, and allows no warning."""

import importlib
import json
import pkgutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

import PySide6
from PySide6.QtCore import QMetaMethod, QPointF, QRectF

from kleppesto_qt import viewmodels
from kleppesto_qt.viewmodels import view
from kleppesto_qt.viewmodels.press_result import PressResult

ROOT = Path(__file__).resolve().parent.parent
PLAIN = {
    str: "QString",
    int: "int",
    float: "double",
    bool: "bool",
    view.Url: "QUrl",
    PressResult: "QString",
    QPointF: "QPointF",
    QRectF: "QRectF",
}


def block(kind: str, *inside: str, **values: Any) -> str:
    return (
        f"{kind} {{\n" + "\n".join([*(f"{key}: {json.dumps(value)}" for key, value in values.items()), *inside]) + "\n}"
    )


def component(name: str, *inside: str, prototype: str = "QObject") -> str:
    exports = {"exports": [f"{view.MODULE}/{name} 1.0"], "exportMetaObjectRevisions": [256], "isCreatable": False}
    return block("Component", *inside, name=name, prototype=prototype, accessSemantics="reference", **exports)


def type_of(hint: Any) -> dict[str, Any]:
    if row := view.row_type(hint):
        return {"type": f"{row.__name__}List", "isPointer": True}
    if get_origin(hint) in (tuple, list):
        return {"type": type_of(get_args(hint)[0])["type"], "isList": True}
    if hint == view.AnyView:
        return {"type": "QObject", "isPointer": True}
    if isinstance(hint, str):
        return {"type": hint, "isPointer": True}
    if view.is_enum(hint):
        return {"type": "int"}
    return {"type": PLAIN[hint]} if hint in PLAIN else {"type": hint.__name__, "isPointer": True}


def members(kind: type[view.View[Any]]) -> Iterator[str]:
    for name, hint in kind.qml_properties.items():
        yield block("Property", name=name, isReadonly=True, **type_of(hint))
    for name, method in kind.qml_methods.items():
        *parameters, (_, result) = method.__annotations__.items()
        inside = (block("Parameter", name=parameter, **type_of(hint)) for parameter, hint in parameters)
        yield block("Method", *inside, name=name, **(type_of(result) if result else {}))
    meta = kind.staticMetaObject
    for signal in map(meta.method, range(meta.methodOffset(), meta.methodCount())):
        types = [each.data().decode() for each in signal.parameterTypes()]
        if signal.methodType() == QMetaMethod.MethodType.Signal and "PyObject" not in types:
            yield block(
                "Signal", *(block("Parameter", type=each) for each in types), name=signal.name().data().decode()
            )


def components() -> Iterator[str]:
    for module in pkgutil.walk_packages(viewmodels.__path__, f"{viewmodels.__name__}."):
        importlib.import_module(module.name)
    for kind in view.views:
        yield component(kind.__name__, *members(kind))
    for kind in view.enums:
        yield component(kind.__name__, block("Enum", name="Member", values=[*view.members_of(kind)]))
    for row in filter(
        is_dataclass, {view.row_type(hint) for kind in view.views for hint in kind.qml_properties.values()}
    ):
        parts = {"count": int, "all": list[row]}
        inside = (block("Property", name=name, isReadonly=True, **type_of(hint)) for name, hint in parts.items())
        yield component(f"{row.__name__}List", *inside)


def lint(files: list[Path]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, view.MODULE)
        module.mkdir()
        (module / "qmldir").write_text(f"module {view.MODULE}\ntypeinfo types.qmltypes\ndepends QtQuick\n")
        (module / "types.qmltypes").write_text("import QtQuick.tooling 1.2\n" + block("Module", *components()))
        qt = Path(PySide6.__file__).parent
        command = [qt / "qmllint", "--max-warnings", "0", "-I", folder, *files]
        return subprocess.run(command, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")


if __name__ == "__main__":
    paths = [*map(Path, sys.argv[1:])] or sorted((ROOT / "qml").rglob("*.qml"))
    outcome = lint(paths)
    print(f"{outcome.stdout}qmllint: {len(paths)} files, {'warnings found' if outcome.returncode else 'no warnings'}")
    sys.exit(bool(outcome.returncode))
