"""Holds a file's data to its model, and words the faults."""

import json
from collections.abc import Iterator
from typing import Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from .json_files import Document, Fault

ID_PATTERN = r"^[\w.-]+$"
_NEWEST_VERSION = 1


class FileModel(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)

    def changed(self, **values: object) -> Self:
        """Raises ValueError for a wrong name or value."""
        return self.model_validate(dict(self) | values)


_Model = TypeVar("_Model", bound=BaseModel)


def validated(model: type[_Model], document: Document) -> _Model:
    refuse_newer(document)
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        document.refuse(faults_of(error, document.data))
        raise


def refuse_newer(document: Document) -> None:
    """What else looks wrong in such a file may well be right."""
    version = document.data.get("version") if isinstance(document.data, dict) else None
    if isinstance(version, int) and version > _NEWEST_VERSION:
        cause = f"made for a newer version of the game: this one reads format {_NEWEST_VERSION}, not {version}"
        document.refuse([("version", cause)])


def faults_of(error: ValidationError, data: object) -> Iterator[Fault]:
    return (_fault(details, data) for details in error.errors(include_url=False))


def _fault(details: ErrorDetails, data: object) -> Fault:
    kind, context = details["type"], details.get("ctx", {})
    place = _place(details["loc"], data, keep_last=kind == "missing")
    if kind.startswith("union_tag"):
        place.append(context["discriminator"].strip("'"))
    causes = {
        "missing": "this key is missing",
        "union_tag_not_found": "this key is missing",
        "union_tag_invalid": f"{context.get('tag', '')[:60]!r} is not one of {context.get('expected_tags')}",
        "extra_forbidden": "unknown key",
        "model_type": "should be an object, in { }",
        "model_attributes_type": "should be an object, in { }",
        "dict_type": "should be an object, in { }",
        "list_type": "should be a list, in [ ]",
        "value_error": str(context.get("error")),
    }
    cause = causes.get(kind, details["msg"].removeprefix("Input ").replace(" after validation", ""))
    if context.get("pattern") == ID_PATTERN:
        cause = "should have only letters, digits, dots, - and _"
    if kind not in causes and isinstance(details["input"], str | int | float | None):
        cause += f" (found {json.dumps(details['input'], ensure_ascii=False)[:60]})"
    return ".".join(place), cause


def _place(location: tuple[int | str, ...], data: object, keep_last: bool) -> list[str]:
    """The steps that exist in the file. Pydantic adds some of its own, such as a union's tag."""
    place = []
    for step in location[:-1] if keep_last else location:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            data = data[step]  # type: ignore[index]
            place.append(str(step))
    return [*place, str(location[-1])] if keep_last else place
