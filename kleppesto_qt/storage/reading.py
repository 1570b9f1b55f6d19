"""Reads JSON files as people really save them, and words their faults."""

import codecs
import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from ..errors import BadInputError

MAX_BYTES = 4_000_000
Fault = tuple[str, str]


class FileModel(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


_Model = TypeVar("_Model", bound=BaseModel)


def read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInputError(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}") from None
    if len(content) > MAX_BYTES:
        raise BadInputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
    try:
        return json.loads(unicodedata.normalize("NFC", _decode(content)), object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        raise BadInputError(f"{path}: line {error.lineno}, column {error.colno}: {_syntax_cause(error)}") from None
    except UnicodeDecodeError:
        raise BadInputError(f"{path}: not text in UTF-8, UTF-16 or Windows-1252") from None
    except RecursionError:
        raise BadInputError(f"{path}: nested too deeply") from None
    except ValueError as error:
        raise BadInputError(f"{path}: {error}") from None


def _decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or content.startswith(codecs.BOM_UTF8):
            raise
        return content.decode("cp1252")


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise ValueError(f'the key "{key}" stands twice in one object')
        result[key] = value
    return result


def _syntax_cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    if before.endswith(",") and after.startswith(("}", "]")):
        return "a comma before a closing bracket is not allowed in JSON"
    if after.startswith(("//", "/*", "#")):
        return "comments are not allowed in JSON"
    return f"not valid JSON ({error.msg})"


def validated(model: type[_Model], data: Any, source: Path | str) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise bad_input(source, (_fault(details, data) for details in error.errors())) from None


def refuse(source: Path | str, faults: Iterable[Fault]) -> None:
    """Raises if there is any fault."""
    if found := list(faults):
        raise bad_input(source, found)


def bad_input(source: Path | str, faults: Iterable[Fault]) -> BadInputError:
    return BadInputError("\n".join(f"{source}: {place or 'top level'}: {cause}" for place, cause in faults))


def _fault(details: ErrorDetails, data: Any) -> Fault:
    kind, context = details["type"], details.get("ctx", {})
    place = _place(details["loc"], data, keep_last=kind == "missing")
    if kind.startswith("union_tag"):
        place.append(context["discriminator"].strip("'"))
    causes = {
        "missing": "this key is missing",
        "union_tag_not_found": "this key is missing",
        "union_tag_invalid": f"{context.get('tag')!r} is not one of {context.get('expected_tags')}",
        "extra_forbidden": "unknown key",
        "model_type": "should be an object, in { }",
        "model_attributes_type": "should be an object, in { }",
        "value_error": str(context.get("error")),
    }
    cause = causes.get(kind, details["msg"].removeprefix("Input "))
    if kind not in causes and isinstance(details["input"], str | int | float | None):
        cause += f" (found {json.dumps(details['input'])[:60]})"
    return ".".join(place), cause


def _place(location: tuple[int | str, ...], data: Any, keep_last: bool) -> list[str]:
    """The steps that exist in the file. Pydantic adds some of its own, such as a union's tag."""
    place = []
    for step in location[:-1] if keep_last else location:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            data = data[step]  # type: ignore[index]
            place.append(str(step))
    return [*place, str(location[-1])] if keep_last else place
