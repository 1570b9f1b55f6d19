"""Tables with computers at them."""

from pathlib import Path

from kleppesto_qt.session.session import Session
from kleppesto_qt.storage import scenarios
from tests.positions import do, position

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}
VISITING = {"dice": [[4, 6]], "commands": [do(0, "roll")]}


def session_of(*players, folder=None, edition="eventyr", **rest):
    return Session.from_scenario(position(*players, edition=edition, **rest), folder)


def moves(session, most=100):
    """Plays the computers until a person must act."""
    made = []
    while len(made) < most and (move := session.computers.move()):
        session.play(*move)
        made += move
    return made[:most]


def next_command(session):
    return next(iter(session.computers.move()), None)


def offer(sender, to, give=None, take=None):
    return do(sender, "offer", to=to, give=give or {}, take=take or {})


def prepared(name):
    return Session.from_scenario(
        scenarios.load(Path(__file__).parents[1] / "fixtures/computers" / f"{name}.json"), None
    )
