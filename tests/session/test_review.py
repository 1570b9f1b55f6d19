import pytest

from kleppesto_qt.bots.computers import Knowledge
from kleppesto_qt.engine import game
from kleppesto_qt.model import lengths
from kleppesto_qt.model.edition import OptionChanges
from kleppesto_qt.model.seats import Seat
from kleppesto_qt.session.retrace import moves_of
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import edition_files


@pytest.mark.parametrize("name", ["kleppesto", "eventyr"])
@pytest.mark.parametrize("length", [lengths.Length.FAMILY, lengths.Length.SHORT])
def test_the_commands_of_a_whole_game_are_found_again_from_its_events(name, length):
    edition = edition_files.built_in(name)
    rules = edition_files.rules_of(edition, OptionChanges.naming(**lengths.preset(length)))
    seats = tuple(Seat(token.id, token.id, "bottom") for token in edition.tokens[:3])
    session = Session.start(edition, rules, seats, None, seed=3)
    computers, played = Knowledge(rules).seat(["normal"] * 3), []
    while not session.state.winners and len(played) < 1500:
        played.append((session.state, computers.next_command(session.state)))
        session.play(played[-1][1])
    found = [*moves_of(session.history.start, session.history.entries)]
    assert len(found) == len(played) > 100
    for (state, command), (true_state, true_command) in zip(found, played, strict=True):
        assert (state.players, state.owners, type(command)) == (
            true_state.players,
            true_state.owners,
            type(true_command),
        )
        assert game.refusal(state, command) is None
