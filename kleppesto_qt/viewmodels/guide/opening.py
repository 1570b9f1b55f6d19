"""Starts the guided game."""

from functools import partial

from ...model.seats import Seat
from ...session import guide
from ...session.guide import Step
from ...session.session import Session
from ...storage.editions import edition_files
from ...storage.scenarios import Scenario
from ...texts import language, rivals
from ...texts.words import tr
from ..context import AppContext


def ask_who_learns(app: AppContext) -> None:
    answers = {tr("An adult"): partial(_start, app, False), tr("A child, with a voice"): partial(_start, app, True)}
    app.prompts.ask(tr("Who is learning?"), tr("It takes about five minutes."), answers, is_step=True)


def _start(app: AppContext, is_child: bool) -> None:
    edition = edition_files.built_in("kleppesto")
    own, other = edition.tokens[:2]
    seats = (
        Seat(edition.say(own.name, language.current()), own.id, "bottom", is_child=is_child),
        Seat(rivals.FIRST_NAMES["puffin"], other.id, "bottom", "puffin"),
    )
    state = guide.position(Step.THROW, edition_files.rules_of(edition), is_child)
    session = Session.from_scenario(Scenario(edition, seats, state, [], is_practice=True), None)
    session.is_guided = True
    app.play(session)
