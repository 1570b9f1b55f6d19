"""How the versions of the stored formats differ, and how what an earlier release stored is read.

Most differences need no code, since a key that is missing has a default, which is how the game behaved before it.

    Format       Since    Difference
    save         0.2.0    Version 2 has more options, a seat's `help`, `rounds_played` and `refused_offers`.
    history      0.2.0    Version 2 has a checksum on each line. A history of version 1 goes on with such lines.
    settings     0.2.0    Tips are kept by name. Those in `seen_tips` count as seen by all with no helping hand.
    settings     0.3.0    `known_players`, and `is_child` for a player of the last game, are added.
    settings     0.3.0    The family length that was chosen last gets today's ending. See `last_options`.
    save         0.3.0    A child's seat has `is_child`. Version 3 has rivals, stories or the option `first_out_end`.
    save         0.3.0    The desk may have `remarks`, `not_for_sale`, `waiting_drafts` and `is_practice`.
    save         0.3.0    A team's seat has `is_team`, and a named game's desk has `name` and `had_large_screen`.
    settings     0.3.0    `thinking_seconds`, and `is_team` for a player of the last game, are added.
    scenario     0.2.0    There are more options. See `options_of_scenario`.
    visits       0.3.0    `touched_at`, `is_paused` and a day's `people` are added.
    edition      0.3.0    `made_by` and `focus`, and a square's `story`, `picture` and `credit`, are added.

A save has the lowest version that knows all the options it names, so a new house rule changes only the saves of the
games that use it. An older release then says that such a save is too new, and not that it is damaged.
"""

from collections.abc import Iterable
from dataclasses import asdict, fields

from ..bots.rivals import RIVALS
from ..engine.options import Options
from ..model.edition import Edition, OptionChanges
from ..model.seats import Seat

# For each option, the version of the save that first had it.
OPTION_VERSIONS: dict[str, int] = {each.name: each.metadata["since"] for each in fields(Options)}
# Every save is written with at least this version, for what it holds besides the options.
_PLAIN_SAVE_VERSION = 2
_THIRD_SAVE_VERSION = 3
NEWEST_SAVE_VERSION = max(_PLAIN_SAVE_VERSION, *OPTION_VERSIONS.values())


def save_version(option_names: Iterable[str], seats: Iterable[Seat], edition: Edition) -> int:
    """Gives the version of a save that names these options, and has these players and this edition."""
    has_rivals = any(seat.bot in RIVALS for seat in seats)
    has_stories = (
        edition.made_by or edition.focus or any(each.story or each.picture or each.credit for each in edition.squares)
    )
    return max(
        [
            _THIRD_SAVE_VERSION if has_rivals or has_stories else _PLAIN_SAVE_VERSION,
            *(OPTION_VERSIONS[name] for name in option_names),
        ]
    )


def changed_options(edition: Edition, options: Options) -> dict[str, int]:
    """Gives the options in which a game differs from its edition."""
    usual = edition.options.applied_to(Options())
    return {name: value for name in OPTION_VERSIONS if (value := getattr(options, name)) != getattr(usual, name)}


def options_to_export(edition: Edition, options: Options) -> dict[str, int]:
    """Gives the options that an exported scenario names.

    It does not hold a built-in edition, whose options a later release may change. So it names all that 0.2.0 had, and
    any later one that its game used.
    """
    named = {*edition.options.named(), *changed_options(edition, options)}
    return {
        name: value
        for name, value in asdict(options).items()
        if OPTION_VERSIONS[name] <= _PLAIN_SAVE_VERSION or name in named
    }


def last_options(named: OptionChanges) -> OptionChanges:
    """Gives the options to offer for a new game, from those that 0.2.0 kept as the last choice.

    Its family length ended when a second player went out. Whoever chose that length gets the length as it is now.
    """
    values = named.named()
    if values.get("round_limit") and values.pop("two_out_end", False):
        return OptionChanges.naming(**values, first_out_end=True)
    return named


def options_of_scenario(named: OptionChanges | None) -> OptionChanges | None:
    """Gives the options that a scenario is played with, over those of its edition.

    An export of 0.1.0 is known by naming exactly the options of that release. It gets the default of every later one,
    and not the edition's value, since that is how its game was played.
    """
    first_options = {name for name, version in OPTION_VERSIONS.items() if version == 1}
    if named and named.named().keys() == first_options:
        return OptionChanges.naming(**asdict(named.applied_to(Options())))
    return named
