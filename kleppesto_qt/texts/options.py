"""The words for each option: on its switch, and in the rules.

They stand in resources/translations/options.json in every language, so that a new option has its texts in one file.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NotRequired, TypedDict

from ..engine.board import FREE, HOTEL_STOCK, HOUSE_STOCK, JAIL, START
from ..engine.options import Options
from ..model.lengths import Length
from ..storage.paths import shipped
from . import language
from .phrases import Phrases
from .words import tr


class Topic(Enum):
    """The sections of the rules."""

    AIM, STEPS, RENT, AUCTIONS, FAIRY, BUILDING, MORTGAGES, TRADING, JAIL, BILLS, END, SAFETY, NAMES = range(13)


# By language.
_Text = dict[str, str]


class _OptionWords(TypedDict):
    title: _Text
    line: _Text
    # While the option is on, that section of the rules ends with `rule`, or else with the line. An option that changes
    # a section's own sentences has no topic, and has its words in rulebook.py.
    topic: NotRequired[str]
    rule: NotRequired[_Text]


class _GroupWords(TypedDict):
    title: _Text
    line: _Text
    # By their names, in the order of their switches.
    options: dict[str, _OptionWords]


@dataclass(frozen=True, slots=True)
class OptionRow:
    name: str = ""
    title: str = ""
    line: str = ""
    is_on: bool = False
    # Empty for an option that is on or off.
    amount: str = ""


@dataclass(frozen=True, slots=True)
class OptionGroup:
    title: str = ""
    line: str = ""
    options: tuple[OptionRow, ...] = ()


def length_line(p: Phrases, options: Options) -> str:
    if options.time_limit_minutes and options.last_lap:
        return p.tr("When the time is up, you finish the round and the richest wins.")
    if options.time_limit_minutes:
        return p.tr("When the time is up, the game ends and the richest wins.")
    if options.round_limit and options.first_out_end:
        return p.tr(
            "Nobody sits out: the richest wins when someone cannot pay, or after {count} rounds.",
            count=options.round_limit,
        )
    if options.round_limit and options.free_pairs:
        return p.tr(
            "Two properties of one colour each. The richest wins after at most {count} rounds.",
            count=options.round_limit,
        )
    if options.round_limit:
        return p.tr("The richest wins after at most {count} rounds.", count=options.round_limit)
    if options.short_game:
        return p.tr("Two properties each to start with. The richest wins when two are out, or when only one is left.")
    if options.first_out_end:
        return p.tr("The richest wins as soon as someone cannot pay.")
    if options.two_out_end:
        return p.tr("The richest wins when two are out, or when only one is left.")
    return p.tr("The last player left wins.")


def described(p: Phrases, options: Options) -> tuple[OptionGroup, ...]:
    """Gives each option's switch or amount, under the headings of the page where they are set."""
    say = _wording(p)
    groups = []
    for group in _groups():
        rows = tuple(
            _row(p, name, getattr(options, name), say(words["title"]), say(words["line"]))
            for name, words in group["options"].items()
        )
        groups.append(OptionGroup(say(group["title"]), say(group["line"]), rows))
    return tuple(groups)


def _row(p: Phrases, name: str, value: int, title: str, line: str) -> OptionRow:
    if isinstance(value, bool):
        return OptionRow(name, title, line, is_on=value)
    if name.endswith("_minutes"):
        return OptionRow(name, title, line, amount=p.tr("{count} min", count=value) if value else p.tr("None"))
    if name == "round_limit":
        return OptionRow(name, title, line, amount=str(value) if value else p.tr("None"))
    return OptionRow(name, title, line, amount=p.money(value))


def rules_on(p: Phrases, options: Options, on_paper: bool) -> Iterator[tuple[Topic, str]]:
    """Gives the sentence that each option which is on adds to a section of the rules."""
    say = _wording(p)
    for group in _groups():
        for name, words in group["options"].items():
            if "topic" in words and getattr(options, name):
                is_about_tapping = on_paper and name == "act_between_turns"
                sentence = words["line"] if is_about_tapping else words.get("rule", words["line"])
                yield Topic[words["topic"].upper()], say(sentence)


@cache
def _groups() -> list[_GroupWords]:
    groups: list[_GroupWords] = json.loads((shipped("resources") / "translations" / "options.json").read_bytes())
    return groups


def _wording(p: Phrases) -> Callable[[_Text], str]:
    """Gives a function that words a text from options.json in the current language, for this edition."""
    values = {
        "start": p.square(START),
        "jail": p.square(JAIL),
        "free": p.square(FREE),
        "house_count": HOUSE_STOCK,
        "hotel_count": HOTEL_STOCK,
    }
    return lambda text: p.filled(text[language.current()], **values)


def length_name(length: Length) -> str:
    return {
        Length.STANDARD: tr("Standard"),
        Length.SHORT: tr("Quick"),
        Length.TIMED: tr("Timed"),
        Length.FAMILY: tr("Family"),
    }[length]
