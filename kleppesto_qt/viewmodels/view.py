"""The way from Python to QML. A view-model shows a frozen dataclass, and QML gets each field as a typed property.

    @dataclass(frozen=True, slots=True)
    class TipShown:
        long_words: str = ""        # longWords in QML

    class TipView(View[TipShown]):
        undo: ActionView            # a part: another view-model, or a list of them, made once in __init__

        @cached_property
        def log(self) -> "LogView": ...     # one that is imported, registered and made when it is first needed

        @slot
        def put_away(self) -> None: ...     # putAway() in QML

A field is a str, int, float, bool, Url, Enum or AnyView, a tuple of the plain ones, another such dataclass, or a tuple
of those, which becomes a list model. Each field has a default, so that a view-model can be blank. A slot that gives a
PressResult gives QML its words. tools/lint_qml.py tells qmllint all of this, from the same annotations.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum, IntEnum
from functools import cache, cached_property
from types import new_class
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args, get_origin

from PySide6.QtCore import Property, QEnum, QObject, QUrl, Signal, Slot
from PySide6.QtQml import qmlRegisterUncreatableType

from .press_result import PressResult, words_of
from .rows import Rows

MODULE = "Kleppesto"
Url = Annotated[str, QUrl]
# A view-model whose type QML need not know.
AnyView = QObject | None
# Whatever can stand in an annotation.
Hint = Any
_Shown = TypeVar("_Shown")
_Method = TypeVar("_Method", bound=Callable[..., object])

_slots: set[object] = set()
views: list[type["View[Any]"]] = []
enums: set[type[Enum]] = set()
_registered: set[type[QObject]] = set()
_holders: dict[type[Enum], type[QObject]] = {}


def slot(method: _Method) -> _Method:
    """Lets QML call the method."""
    _slots.add(method)
    return method


def camel_case(name: str) -> str:
    first, *rest = name.lower().split("_")
    return first + "".join(map(str.capitalize, rest))


def members_of(kind: type[Enum]) -> dict[str, int]:
    """Gives each of an enum's members by its name in QML, with its place, which is the value that QML knows it by."""
    return {member.name.title().replace("_", ""): place for place, member in enumerate(kind)}


def _origin(hint: Hint) -> object:
    return get_origin(hint)


def is_enum(hint: Hint) -> bool:
    return isinstance(hint, type) and issubclass(hint, Enum)


def row_type(hint: Hint) -> Hint:
    """Gives the dataclass of a field that holds rows, or None for any other field."""
    return get_args(hint)[0] if _origin(hint) is tuple and is_dataclass(get_args(hint)[0]) else None


@dataclass(frozen=True, slots=True)
class NoFields:
    """What a view-model shows when it has only parts, slots and signals."""


class View(QObject, Generic[_Shown]):
    changed = Signal()
    # By their names in QML.
    qml_properties: ClassVar[dict[str, Hint]] = {}
    qml_methods: ClassVar[dict[str, Callable[..., object]]] = {}
    _blank: ClassVar[Any]
    _signals: ClassVar[dict[str, str]]
    _nested: ClassVar[dict[str, Hint]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        (kind,) = get_args(vars(cls)["__orig_bases__"][0])
        if isinstance(kind, TypeVar):
            # It is a base for other view-models, which say what they show.
            kind = NoFields
        cls._blank = kind()
        cls.qml_properties = dict(cls.qml_properties)
        cls.qml_methods = dict(cls.qml_methods)
        cls._signals = {}
        cls._nested = {}
        for name, method in [(name, each) for name, each in vars(cls).items() if callable(each) and each in _slots]:
            cls._add_slot(camel_case(name), method)
        for name, hint in inspect.get_annotations(cls).items():
            if _origin(hint) is not ClassVar:
                cls._add_part(name, hint)
        for name, late in [(name, each) for name, each in vars(cls).items() if isinstance(each, cached_property)]:
            cls._add_late_part(name, late)
        for field in fields(kind):
            cls._add_field(field.name, field.type)
        views.append(cls)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.shown: _Shown = self._blank
        self._inner = {
            name: Rows(view_of(row_type(hint)), self) if row_type(hint) else view_of(hint)(self)
            for name, hint in self._nested.items()
        }

    def show(self, shown: _Shown) -> None:
        """Shows new values. Only the properties that differ send their signals."""
        before = self.shown
        self.shown = shown
        if shown is before or shown == before:
            return
        for name, inner in self._inner.items():
            inner.show(getattr(self.shown, name))
        for name, signal in self._signals.items():
            if getattr(shown, name) != getattr(before, name):
                getattr(self, signal).emit()
        self.changed.emit()

    def clear(self) -> None:
        self.show(self._blank)

    @classmethod
    def _add_field(cls, name: str, hint: Hint) -> None:
        in_qml = camel_case(name)
        assert not hasattr(cls, in_qml), f"{cls.__name__} has {in_qml} already"
        cls.qml_properties[in_qml] = hint
        if is_dataclass(row_type(hint) or hint):
            view_of(row_type(hint) or hint)
            cls._nested[name] = hint
            setattr(cls, in_qml, Property(QObject, lambda view: view._inner[name], constant=True))
            return
        qt_type, convert = _conversion(hint)
        signal = Signal()
        cls._signals[name] = f"{in_qml}Changed"
        setattr(cls, cls._signals[name], signal)
        setattr(cls, in_qml, Property(qt_type, lambda view: convert(getattr(view.shown, name)), notify=signal))

    @classmethod
    def _add_part(cls, name: str, hint: Hint) -> None:
        def keep(view: QObject, part: object) -> None:
            vars(view)[name] = part

        qt_type = list if _origin(hint) is list else QObject
        cls.qml_properties[camel_case(name)] = hint
        # Never sent. PySide lets no constant property be assigned, even once.
        setattr(cls, f"_{name}_replaced", signal := Signal())
        setattr(cls, camel_case(name), Property(qt_type, lambda view: vars(view)[name], keep, notify=signal))

    @classmethod
    def _add_late_part(cls, name: str, late: cached_property[QObject]) -> None:
        cls.qml_properties[camel_case(name)] = late.func.__annotations__["return"]
        setattr(cls, camel_case(name), Property(QObject, lambda view: late.__get__(view), constant=True))

    @classmethod
    def _add_slot(cls, name: str, method: Callable[..., object]) -> None:
        *parameters, result = method.__annotations__.values()
        choices = [[*hint] if is_enum(hint) else None for hint in parameters]

        gives_words = result == PressResult
        # A method of one word has the same name on both sides, so Python too would be given the words.
        assert not (gives_words and name == method.__name__), f"{name} needs a name of two words"

        def call(view: QObject, *given: Any) -> object:
            # Python hands a method of one word the enum's member itself, and QML its number.
            pairs = zip(choices, given, strict=True)
            outcome: Any = method(
                view, *(members[each] if members and type(each) is int else each for members, each in pairs)
            )
            return words_of(outcome) if gives_words else outcome

        call.__name__ = name
        cls.qml_methods[name] = method
        qt_types = [_conversion(hint)[0] for hint in parameters]
        returned: dict[str, Any] = {"result": str if gives_words else result} if result else {}
        setattr(cls, name, Slot(*qt_types, **returned)(call))


def _conversion(hint: Hint) -> tuple[type, Callable[[Any], object]]:
    """Gives the type that Qt knows a field by, and the function that converts a value to it."""
    if is_enum(hint):
        enums.add(hint)
        return int, [*hint].index
    if hint == AnyView:
        return QObject, lambda view: view
    kind = QUrl if hint == Url else list if _origin(hint) is tuple else hint
    return kind, kind


@cache
def view_of(kind: Hint) -> type[View[Any]]:
    """Makes a view-model class for a dataclass that is only shown. QML knows it by the dataclass's name."""
    return new_class(kind.__name__, (View[kind],))


def register_types() -> None:
    """Tells QML of the view-models' types.

    Call it after view-models are imported, and before any QML that uses them is loaded.
    """
    for enum in enums - _holders.keys():
        _holders[enum] = type(enum.__name__, (QObject,), {"Member": QEnum(IntEnum("Member", members_of(enum)))})
    for kind in {*views, *_holders.values()} - _registered:
        assert kind.__name__ not in {each.__name__ for each in _registered}, f"QML has a {kind.__name__} already"
        _registered.add(kind)
        qmlRegisterUncreatableType(kind, MODULE, 1, 0, kind.__name__, "Python makes it")  # type: ignore[arg-type]
