"""Reads a JSON file within limits, and remembers the line of each place in it."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from ...causes import because, joined, on_line, shown
from ..errors import BadFileError
from .text_files import composed, read_text

MAX_DEPTH = 20
MAX_VALUES = 200_000
MAX_FAULTS = 100
_LONGEST_PLACE = 150
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]|[^\s\[\]{},:"]++', re.DOTALL)

# A place such as squares.3.price, and a cause.
Fault = tuple[str, str]
_Steps = tuple[str | int, ...]


@dataclass(slots=True)
class Document:
    name: Path | str
    data: Any
    lines: dict[str, int] = field(default_factory=dict)

    def line_of(self, place: str) -> int:
        """Gives the line of a place in the file, or 0 if it has none.

        A key that is missing has the line of what should hold it.
        """
        steps = place[:_LONGEST_PLACE].split(".")
        holders = (".".join(steps[:count]) for count in range(len(steps), 0, -1))
        return next((self.lines[holder] for holder in holders if holder in self.lines), 0)

    def placed(self, place: str, cause: str) -> str:
        return on_line(self.line_of(place), shown(place, _LONGEST_PLACE) or because("top level"), cause)

    def refuse(self, faults: Iterable[Fault]) -> None:
        """Raises BadFileError with the faults and their lines, if there are any."""
        found = [*islice(faults, MAX_FAULTS + 1)]
        told = [self.placed(*fault) for fault in sorted(found[:MAX_FAULTS], key=lambda fault: self.line_of(fault[0]))]
        if found[MAX_FAULTS:]:
            told.append(because("there are more faults than these {count}", count=MAX_FAULTS))
        if told:
            raise BadFileError(self.name, *told)


def read_json(path: Path) -> Document:
    return parse_json(read_text(path), path)


def parse_json(text: str, name: Path | str) -> Document:
    document = Document(name, None)
    try:
        document.data = json.loads(text)
    except json.JSONDecodeError as error:
        place = because("line {line}, column {column}", line=error.lineno, column=error.colno)
        raise BadFileError(name, joined(place, _syntax_cause(error))) from None
    except RecursionError:
        # The survey finds the place.
        pass
    except ValueError:
        number = re.search(r"(?<!\d)\d{600}", text)
        line = text.count("\n", 0, number.start() if number else 0) + 1
        raise BadFileError(name, on_line(line, because("this number has far too many digits"))) from None
    document.refuse(_survey(text, document.lines))
    if "\\u" in text:
        document.data = _composed_throughout(document.data)
    return document


def _survey(text: str, lines: dict[str, int]) -> Iterator[Fault]:
    """Fills in the lines, and gives the faults that a JSON reader passes over."""
    first_lines: dict[_Steps, int] = {}
    repeated: _Steps = ()
    for count, (steps, line) in enumerate(_places(text), 1):
        place = ".".join(str(step)[:_LONGEST_PLACE] for step in steps)[: _LONGEST_PLACE + 1]
        lines[place] = line
        if len(steps) > MAX_DEPTH:
            yield place, because("nested too deeply; the limit is {most} levels", most=MAX_DEPTH)
            return
        if count > MAX_VALUES:
            yield place, because("the file holds more than the limit of {most:,} values", most=MAX_VALUES)
            return
        if steps in first_lines and not (repeated and steps[:-1][: len(repeated)] == repeated):
            repeated = steps
            yield (
                place,
                because(
                    'the key "{key}" stands twice in one object, first on line {line}',
                    key=steps[-1],
                    line=first_lines[steps],
                ),
            )
        first_lines.setdefault(steps, line)


def _places(text: str) -> Iterator[tuple[_Steps, int]]:
    """Yields each key and each item of a list in valid JSON, with its line."""
    steps: list[str | int] = []
    expects_key = False
    line = 1
    counted = 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        last = steps[-1] if steps else ""
        line = line + text.count("\n", counted, match.start())
        counted = match.start()
        if token in ("]", "}"):
            steps.pop()
            expects_key = False
        elif token == ",":
            if isinstance(last, int):
                steps[-1] = last + 1
            expects_key = isinstance(last, str)
        elif expects_key:
            steps[-1] = composed(json.loads(token)) if "\\" in token else token[1:-1]
            expects_key = False
            yield tuple(steps), line
        else:
            if isinstance(last, int):
                yield tuple(steps), line
            if token in ("[", "{"):
                steps.append(0 if token == "[" else "")
                expects_key = token == "{"


def _composed_throughout(value: object) -> object:
    if isinstance(value, dict):
        return {composed(key): _composed_throughout(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_composed_throughout(part) for part in value]
    return composed(value) if isinstance(value, str) else value


def _syntax_cause(error: json.JSONDecodeError) -> str:
    before = error.doc[: error.pos].rstrip()
    after = error.doc[error.pos :]
    if not error.doc.strip():
        return because("the file is empty")
    if "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("}", "]"))):
        return because("a comma before a closing bracket is not allowed in JSON")
    if after.startswith(("//", "/*", "#")):
        return because("comments are not allowed in JSON")
    if after.startswith(tuple("'“”„«»\u2018\u2019")):
        return because('JSON needs straight double quotes, "like this"')
    if not after.strip() or error.msg.startswith("Unterminated"):
        return because("the file ends too soon; a closing quote or bracket is missing")
    if error.msg.startswith("Invalid control"):
        return because("a closing quote is missing, or the text holds a line break or a tab")
    if error.msg.startswith("Expecting ','"):
        return because("a comma or a closing bracket is missing before this")
    return because("not valid JSON")
