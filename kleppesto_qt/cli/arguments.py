"""The commands and their flags. They are public: see docs/command-line.md."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from ..model.languages import LANGUAGES
from ..storage.paths import default_data_dir

_SMALLEST_SIDE = 320
_LARGEST_SIDE = 8192
_MOST_RANGES = 50


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not match or not all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x800, with sides from {_SMALLEST_SIDE} to {_LARGEST_SIDE}"
        )
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)


def _column_or_none(text: str) -> int:
    return 0 if text == "0" else _count(text)


def _lines(text: str) -> frozenset[int]:
    from ..storage.files.table_files import MAX_LINES

    lines: set[int] = set()
    for part in text.split(",", _MOST_RANGES - 1):
        ends = re.fullmatch(r" ?([0-9]{1,9})(?: ?[-–] ?([0-9]{1,9}))? ?", part)
        if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= MAX_LINES:
            raise argparse.ArgumentTypeError(
                f"{text[:60]!r} is not up to {_MOST_RANGES} lines or ranges from 1 to {MAX_LINES}, such as 2-12,14-24"
            )
        lines.update(range(int(ends[1]), int(ends[2] or ends[1]) + 1))
    return frozenset(lines)


def _levels(text: str) -> tuple[str, ...]:
    from ..bots.memory import SIMULATED_LEVELS

    levels = tuple(level.strip() for level in text.split(","))
    for level in levels:
        if level not in SIMULATED_LEVELS:
            raise argparse.ArgumentTypeError(f"{level!r} is not one of {', '.join(SIMULATED_LEVELS)}")
    return levels


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Reads the command line.

    A board file is turned into a flag first, since argparse cannot take a file where a command may stand.
    """
    words = [*(sys.argv[1:] if argv is None else argv)]
    flags_with_values = ("--data-dir", "--scenario", "--screenshot", "--board")
    if not {*words} & {"scenario", "advise", "playout", "status", "simulate", "edition", "kiosk"}:
        for at, word in enumerate(words):
            if word.lower().endswith((".kleppesto", ".zip")) and not (
                word[0] == "-" or (at and words[at - 1] in flags_with_values)
            ):
                words[at] = f"--board={word}"
    return _parser().parse_args(words)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kleppesto",
        description="A property-trading board game. With no command, it opens the window. "
        "With FILE.kleppesto, it also offers to add that board.",
    )
    parser.add_argument("--version", action="version", version=f"kleppesto {__version__}")
    data_help = "where saves and settings live"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", default=default_data_dir(), help=data_help)
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--scenario", type=Path, metavar="FILE", help="start a new game from a prepared position")
    game.add_argument("--resume", action="store_true", help="go straight to the unfinished game that was saved last")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language, for this run")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save a picture of the window, and exit")
    parser.add_argument("--present", action="store_true", help="show the audience view on a second display")
    parser.add_argument("--kiosk", action="store_true", help="run unattended; needs a PIN, see: kiosk set-pin")
    parser.add_argument("--board", type=Path, help=argparse.SUPPRESS)
    parser.set_defaults(command="window")
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    scenario = commands.add_parser("scenario", help="play scenarios with no window, and print one report a line")
    scenario.add_argument("files", type=Path, nargs="+", metavar="FILE")
    scenario.set_defaults(command="scenario")

    advise = commands.add_parser("advise", help="print what the player who must decide should do, one line a scenario")
    advise.add_argument("files", type=Path, nargs="+", metavar="FILE")
    advise.set_defaults(command="advise")

    playout = commands.add_parser("playout", help="play each of a task's choices out many times, and print the wins")
    playout.add_argument("file", type=Path, metavar="FILE")
    playout.add_argument("--games", type=_count, default=1000, metavar="N", help="for each choice; default: 1000")
    playout.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    playout.add_argument("--jobs", type=_count, default=1, metavar="N", help="how many processes to play in")
    playout.add_argument(
        "--level", choices=("easy", "normal", "hard"), default="normal", help="who plays every seat; default: normal"
    )
    playout.set_defaults(command="playout")

    status = commands.add_parser("status", help="print the report of the game saved last")
    status.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
    status.set_defaults(command="status")

    simulate = commands.add_parser("simulate", help="play games between computer players")
    simulate.add_argument("--edition", default="kleppesto", metavar="NAME|FILE", help="default: kleppesto")
    simulate.add_argument(
        "--bots",
        type=_levels,
        default=("normal",) * 4,
        metavar="LEVEL,...",
        help="easy, normal, hard, a rival or baseline",
    )
    lengths = ("standard", "short", "family")
    simulate.add_argument("--length", choices=lengths, help="default: as the edition's own options have it")
    simulate.add_argument("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    simulate.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    simulate.add_argument("--max-turns", type=_count, default=1000, metavar="N", help="default: 1000")
    simulate.add_argument("--jobs", type=_count, default=1, metavar="N", help="how many processes to play in")
    simulate.add_argument("--json", action="store_true", help="print the figures as JSON")
    simulate.set_defaults(command="simulate")

    edition = commands.add_parser("edition", help="make, check, share or print an edition").add_subparsers(
        required=True, metavar="ACTION"
    )
    new = edition.add_parser("new", help="make an edition from a list of 22 street names, cheapest first")
    new.add_argument("--name", required=True, help="the town's name")
    new.add_argument(
        "--streets", type=Path, required=True, metavar="FILE", help="the list, as text, CSV or a spreadsheet"
    )
    new.add_argument("--out", type=Path, metavar="FILE", help="default: in the data folder, where the game finds it")
    new.add_argument("--sheet", metavar="NAME", help="the workbook's sheet with the streets, by name or number")
    new.add_argument("--column", type=_count, metavar="N", help="the column with the names, counted from 1")
    new.add_argument(
        "--price-column", type=_column_or_none, metavar="N", help="the column to order by; 0 keeps the list's own order"
    )
    new.add_argument("--rows", type=_lines, metavar="LINES", help="the lines with the streets, such as 2-12,14-24")
    new.add_argument("--force", action="store_true", help="replace the file if it exists")
    new.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
    new.set_defaults(command="edition new")
    check = edition.add_parser("check", help="name every fault in an edition's file")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(command="edition check")
    edition.add_parser("schema", help="print the JSON Schema of an edition").set_defaults(command="edition schema")
    pack = edition.add_parser("pack", help="put an edition and its pictures into one file")
    pack.add_argument("file", type=Path, metavar="FILE")
    pack.add_argument("--out", type=Path, metavar="FILE.kleppesto", help="default: named after the board, here")
    pack.set_defaults(command="edition pack")
    add = edition.add_parser("add", help="bring a board file into the data folder")
    add.add_argument("file", type=Path, metavar="FILE.kleppesto")
    add.add_argument(
        "--replace", action="store_true", help="replace the board with the same name or id; default: keep both"
    )
    add.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
    add.set_defaults(command="edition add")
    paper = edition.add_parser("print", help="write the game for paper, as a PDF")
    paper.add_argument("edition", metavar="NAME|FILE")
    paper.add_argument("--out", type=Path, metavar="FILE.pdf", help="default: named after the board, here")
    paper.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help="default: the edition's own")
    paper.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
    paper.set_defaults(command="edition print")

    kiosk = commands.add_parser("kiosk", help="set up the kiosk").add_subparsers(required=True, metavar="set-pin")
    set_pin = kiosk.add_parser("set-pin", help="set or reset the operator's PIN, typed or from standard input")
    set_pin.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
    set_pin.set_defaults(command="kiosk set-pin")
    return parser
