"""Disks that count and refuse, and data folders of some size."""

import contextlib
import errno
import os
import shutil
from pathlib import Path

from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.saves import saved_games
from tests.positions import do, position
from tests.towns import town, write


def start(data_dir, name="Kari", **rest):
    """A game where the first player may buy square 3."""
    scenario = position({"name": name}, dice=[[1, 2]], commands=[do(0, "roll")], **rest)
    return Session.from_scenario(scenario, saved_games.new_folder(data_dir))


@contextlib.contextmanager
def watching(on_read):
    real = Path.open

    def opened(path, mode="r", *arguments, **options):
        if "r" in mode:
            on_read(path)
        return real(path, mode, *arguments, **options)

    Path.open = opened
    try:
        yield
    finally:
        Path.open = real


def refusing(ending, times=10**6, code=errno.EACCES):
    """Reading a file whose path ends so fails, as under a virus scanner."""
    refusals = iter(range(times))

    def refuse(path):
        if path.match(ending) and next(refusals, None) is not None:
            raise OSError(code, os.strerror(code))

    return watching(refuse)


def fill_with_games(data_dir, count):
    """As copied in from elsewhere, but for the first."""
    start(data_dir).close()
    (first,) = (data_dir / "games").iterdir()
    for number in range(count - 1):
        shutil.copytree(first, first.with_name(f"0-{number:04}"))


def fill_with_editions(data_dir, count):
    data = town()
    for number in range(count):
        write(data_dir / "editions" / f"{number:03}.json", data | {"id": f"town{number}", "name": f"Town {number}"})


def long_game(turns):
    """Never saved. Nobody buys until the last move, which can be undone."""
    session = Session.from_scenario(position(*[{"cash": 9_000_000}] * 2, seed=1), None)
    while (state := session.state).turns_played < turns or state.on_sale is None:
        steps = [c.Pay(state.bills[0].debtor)] if state.bills else [c.Roll(state.turn), c.EndTurn(state.turn)]
        session.play(next(step for step in steps if not game.refusal(state, step)))
    session.table_state.unread_cards.clear()
    session.play(c.Buy(state.turn))
    return session
