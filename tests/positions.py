"""Prepared positions for tests, written as scenarios."""

import json
import tempfile
from pathlib import Path

from kleppesto_qt.session import report
from kleppesto_qt.storage import positions, scenarios

NAMES = ["Kari", "Ola", "Siv", "Per", "Åse", "Jon"]


def scenario_data(*players, edition="kleppesto", **rest):
    """Each player is the keys that differ from a new one. There are at least two."""
    players = [*players, *[{}] * (2 - len(players))]
    return {"edition": edition, "players": [{"name": n} | p for n, p in zip(NAMES, players, strict=False)], **rest}


def load(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.json")
        path.write_text(json.dumps(data), "utf-8")
        return scenarios.load(path)


def position(*players, **rest):
    return load(scenario_data(*players, **rest))


def played(*players, **rest):
    return report.of_scenario(position(*players, **rest))


def do(player, command, square=None, **rest):
    return {"player": player, "do": command, **({} if square is None else {"square": square}), **rest}


def owned(owner, *squares, **rest):
    return {str(square): {"owner": owner, **rest} for square in squares}


def reasons(outcome):
    return {refusal["index"]: refusal["reason"] for refusal in outcome["refused"]}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def export(data_dir, session, pictures=dict):
    """Saves a game's position as "Export" does, and gives the file."""
    path = positions.new_path(data_dir, session.edition)
    positions.save(path, scenarios.Scenario(session.edition, session.seats, session.state, []), pictures)
    return path
