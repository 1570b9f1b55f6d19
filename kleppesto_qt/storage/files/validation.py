"""Holds a file's data to its model, and words the faults."""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ...causes import because, joined
from ...model.file_model import ID_PATTERN
from ..errors import BadFileError
from .json_files import Document, Fault

_NEWEST_VERSION = 1


_Model = TypeVar("_Model", bound=BaseModel)


def validated(model: type[_Model], document: Document) -> _Model:
    refuse_newer(document)
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        document.refuse(faults_of(error, document.data))
        raise


def salvaged(model: type[_Model], document: Document) -> tuple[_Model, BadFileError | None]:
    """Reads settings that all have defaults. A bad value gives way to its default, and the others are kept.

    Gives the settings, and what was wrong.
    """
    try:
        return validated(model, document), None
    except BadFileError as error:
        given = document.data if isinstance(document.data, dict) else {}
        good = {key: given[key] for key in model.model_fields if key in given and _is_valid(model, {key: given[key]})}
        return model.model_validate(good), error


def _is_valid(model: type[BaseModel], data: dict[str, object]) -> bool:
    try:
        model.model_validate(data)
    except ValidationError:
        return False
    return True


def refuse_newer(document: Document) -> None:
    """Refuses a file from a newer version, before anything else is checked.

    What else looks wrong in such a file may well be right.
    """
    version = document.data.get("version") if isinstance(document.data, dict) else None
    if isinstance(version, int) and version > _NEWEST_VERSION:
        cause = because(
            "made for a newer version of the game: this one reads format {known}, not {found}",
            known=_NEWEST_VERSION,
            found=version,
        )
        document.refuse([("version", cause)])


def faults_of(error: ValidationError, data: object) -> Iterator[Fault]:
    return (_fault(details, data) for details in error.errors(include_url=False))


def _fault(details: ErrorDetails, data: object) -> Fault:
    kind = details["type"]
    context = details.get("ctx", {})
    place = _place(details["loc"], data, keep_last=kind == "missing")
    if kind.startswith("union_tag"):
        place.append(context["discriminator"].strip("'"))
    cause = _about_shape(kind, context)
    if not cause:
        cause = _about_value(kind, context)
        if isinstance(details["input"], str | int | float | None):
            found = json.dumps(details["input"], ensure_ascii=False)[:60]
            cause = joined(cause, because("(found {value})", value=found), by=" ")
    return ".".join(place), cause


def _about_shape(kind: str, context: dict[str, Any]) -> str:
    match kind:
        case "missing" | "union_tag_not_found":
            return because("this key is missing")
        case "union_tag_invalid":
            return because(
                "{name} is not one of {known}", name=repr(context["tag"][:60]), known=context["expected_tags"]
            )
        case "extra_forbidden":
            return because("unknown key")
        case "model_type" | "model_attributes_type" | "dict_type":
            return because("should be an object, in {{ }}")
        case "list_type":
            return because("should be a list, in [ ]")
        case "value_error":
            return joined(*context["error"].args[:1])
    return ""


def _about_value(kind: str, context: dict[str, Any]) -> str:
    match kind:
        case "int_type":
            return because("should be a valid integer")
        case "bool_type":
            return because("should be true or false")
        case "string_type" | "string_unicode":
            return because("should be a text in quotes")
        case "literal_error" | "enum":
            return because("should be one of {known}", known=context["expected"].replace(" or ", ", "))
        case "greater_than_equal":
            return because("should be greater than or equal to {limit}", limit=context["ge"])
        case "less_than_equal":
            return because("should be less than or equal to {limit}", limit=context["le"])
        case "less_than":
            return because("should be less than {limit}", limit=context["lt"])
        case "string_too_short":
            return because("should not be empty")
        case "string_too_long":
            return because("should have at most {limit} characters", limit=context["max_length"])
        case "too_short":
            return because(
                "should have at least {limit} items, not {count}",
                limit=context["min_length"],
                count=context["actual_length"],
            )
        case "too_long":
            return because("should have at most {limit} items", limit=context["max_length"])
        case "string_pattern_mismatch" if context["pattern"] == ID_PATTERN:
            return because("should have only letters, digits, dots, - and _")
    return because("cannot be used here")


def _place(location: tuple[int | str, ...], data: object, keep_last: bool) -> list[str]:
    """Gives the place of a fault, by the steps that exist in the file.

    Pydantic adds some steps of its own, such as a union's tag.
    """
    place = []
    for step in location[:-1] if keep_last else location:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            data = data[step]  # type: ignore[index]
            place.append(str(step))
    return [*place, str(location[-1])] if keep_last else place
