"""Checks the spelling of every text that players read, in every language. Exits with 1 on an unknown word.

It needs Debian's hunspell, hunspell-no and hunspell-en-gb. Names, and right words that these lack, go in spelling.toml.
"""

import json
import re
import subprocess
import sys
import tomllib
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ALLOWED = ROOT / "tools" / "spelling.toml"
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("*.ts"))
DICTIONARIES = {path.stem: ET.parse(path).getroot().attrib["language"] for path in CATALOGUES} | {"en": "en_GB"}
_TEXT_KEYS = {"name", "tagline", "about", "text", "story", "credit", "made_by"}


class Text(NamedTuple):
    language: str
    file: str
    words: str


def interface_texts() -> Iterator[Text]:
    """The English sources are read from the catalogues, which a test holds to the code."""
    for path in CATALOGUES:
        for message in ET.parse(path).iter("message"):
            yield Text("en", path.name, message.findtext("source", ""))
            yield Text(path.stem, path.name, message.findtext("translation", ""))


def option_texts() -> Iterator[Text]:
    path = ROOT / "resources" / "translations" / "options.json"
    for group in json.loads(path.read_bytes()):
        for holder in (group, *group["options"].values()):
            for key in ("title", "line", "rule"):
                yield from (Text(language, path.name, words) for language, words in holder.get(key, {}).items())


def edition_texts() -> Iterator[Text]:
    for path in sorted([*(ROOT / "data").glob("*.json"), *(ROOT / "data" / "templates").glob("*.json")]):
        edition = json.loads(path.read_bytes())
        for text in (*edition["words"].values(), *_texts_within(edition)):
            for language, words in text.items() if isinstance(text, dict) else [(edition["language"], text)]:
                yield Text(language, path.name, words)


def task_and_lesson_texts() -> Iterator[Text]:
    for path in sorted([*(ROOT / "data" / "tasks").glob("*.json"), *(ROOT / "data" / "lessons").rglob("*.json")]):
        for text in _translated_within(json.loads(path.read_bytes())):
            yield from (Text(language, path.name, words) for language, words in text.items())


def _translated_within(part: Any) -> Iterator[dict[str, str]]:
    if isinstance(part, dict) and "en" in part:
        yield part
    elif isinstance(part, dict | list):
        for value in part.values() if isinstance(part, dict) else part:
            yield from _translated_within(value)


def _texts_within(part: Any) -> Iterator[str | dict[str, str]]:
    if isinstance(part, dict | list):
        for key, value in part.items() if isinstance(part, dict) else enumerate(part):
            yield from [value] if key in _TEXT_KEYS else _texts_within(value)


def words_of(text: Text) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", re.sub(r"{[\w:,]+}", " ", text.words))


def unknown_words(texts: Iterable[Text]) -> Iterator[tuple[str, Text]]:
    """Each with the first text that has it."""
    allowed = tomllib.loads(ALLOWED.read_text("utf-8"))
    found: dict[str, dict[str, Text]] = {language: {} for language in DICTIONARIES}
    for text in texts:
        for word in words_of(text):
            found[text.language].setdefault(word, text)
    for language, places in found.items():
        words = sorted(places.keys() - {*allowed["names"].split(), *allowed.get(language, "").split()})
        command = ["hunspell", "-L", "-i", "utf-8", "-d", DICTIONARIES[language]]
        run = subprocess.run(command, input="\n".join(words), stdout=subprocess.PIPE, encoding="utf-8", check=True)
        yield from ((word, places[word]) for word in run.stdout.split())


def main() -> int:
    try:
        unknown = list(unknown_words([*interface_texts(), *option_texts(), *edition_texts(), *task_and_lesson_texts()]))
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nThe check needs: apt-get install hunspell hunspell-no hunspell-en-gb")
    for word, text in unknown:
        print(f"{text.file}: {text.language}: unknown word {word} in: {text.words}")
    if unknown:
        print(f"Correct them, or add those that are right to {ALLOWED.relative_to(ROOT)}.")
    return 1 if unknown else 0


if __name__ == "__main__":
    sys.exit(main())
