"""What is wrong with a file. A cause reads as English, and keeps its parts so that the window can translate it."""


class Cause(str):
    pattern: str
    values: dict[str, object]


def because(pattern: str, **values: object) -> Cause:
    """Makes a cause from an English pattern and its values.

    Qt's lupdate finds the patterns by this function's name. Text among the values may come from a file.
    """
    safe = {name: shown(value, 200) if type(value) is str else value for name, value in values.items()}
    cause = Cause(pattern.format_map(safe))
    cause.pattern = pattern
    cause.values = safe
    return cause


def joined(*parts: str, by: str = ": ") -> Cause:
    values = {f"part{number}": part for number, part in enumerate(parts) if part}
    return because(by.join(f"{{{name}}}" for name in values), **values)


def on_line(line: int, *parts: str) -> Cause:
    return joined(because("line {line}", line=line) if line else "", *parts)


def shown(text: str, longest: int = 60) -> str:
    """Makes text from a file fit for one line of a message."""
    safe = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:longest])
    return f"{safe}..." if len(text) > longest else safe
