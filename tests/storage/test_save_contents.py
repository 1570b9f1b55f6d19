"""A save and a history hold a possible game, or are refused with the cause, even when their checksums are right."""

import hashlib
import json
import re
import time
from dataclasses import replace

import pytest

from kleppesto_qt.bots.memory import Asked
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import events as e
from kleppesto_qt.engine.state import Auction, Bill, Goods, Lot, Player, Proposal, Purpose
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.files.durable import MissingError
from kleppesto_qt.storage.migrations import NEWEST_SAVE_VERSION
from kleppesto_qt.storage.saves import save_format, saved_games
from kleppesto_qt.storage.saves.history import History
from kleppesto_qt.storage.saves.save_faults import Bounds
from kleppesto_qt.storage.saves.save_format import DamagedSaveError, NewerSaveError
from tests.disks import start
from tests.positions import position


@pytest.fixture
def folder(tmp_path):
    """A closed game in which Kari has bought square 3."""
    session = start(tmp_path)
    session.play(c.Buy(0))
    session.close()
    return saved_games.saved_games(tmp_path)[0]


def edited(folder, place, value):
    """Gives the save with one value changed, and its checksum mended."""
    envelope = json.loads((folder.path / "save.json").read_bytes())
    holder = envelope["game"]
    *outer, last = (int(key) if key.isdigit() else key for key in place.split("."))
    for key in outer:
        holder = holder[key]
    holder[last] = value
    envelope["checksum"] = hashlib.sha256(save_format.compact(envelope["game"]).encode()).hexdigest()
    return json.dumps(envelope).encode()


def cause_of_refusal(content):
    with pytest.raises(DamagedSaveError) as refusal:
        save_format.decode(content)
    return str(refusal.value)


def test_an_edited_save_is_refused_with_its_cause(folder):
    seat = {"name": "Kari", "token": folder.read().game.seats[0].token, "side": "bottom"}
    edits = [
        ("seats", [seat], "its seats do not fit the edition"),
        ("seats", [seat] * 7, "its seats do not fit the edition"),
        ("seats", [seat] * 6, "the players do not match the seats"),
        ("seats.1.token", "teapot", "its seats do not fit the edition"),
        ("trail.steps", [], "its list of moves to undo has an empty step"),
        ("trail.steps", [[]], "its list of moves to undo has an empty step"),
        ("trail.base.turn", 2, "turn cannot be 2"),
        ("stamp.history_bytes", -1, "its times are impossible"),
        ("desk.seconds_played", 10**11, "its times are impossible"),
        ("desk.passing_on_all", [2], "passing_on_all cannot be 2"),
        ("state.owners", [None] * 39, "the board does not have 40 squares"),
        ("state.owners.4", 0, "square 4 cannot be owned or built on so"),
        ("state.buildings.1", 1, "square 1 cannot be owned or built on so"),
        ("state.players.0.cards", ["luck.release"], "the decks do not hold the edition's cards"),
        ("state.players.0.cash", [], "players.0.cash: Input should be a valid integer"),
    ]
    for place, value, cause in edits:
        assert cause_of_refusal(edited(folder, place, value)) == f"its content is not a game: {cause}"


def test_a_save_that_is_not_whole_is_refused_with_its_cause(folder, monkeypatch):
    content = (folder.path / "save.json").read_bytes()
    assert cause_of_refusal(content[:-9]) == "it is cut short or is not a save"
    assert cause_of_refusal(content.replace(b"14400", b"94400")) == "its checksum is wrong"
    with pytest.raises(NewerSaveError, match=f"version {NEWEST_SAVE_VERSION + 1},"):
        save_format.decode(json.dumps({"format": "kleppesto-save", "version": NEWEST_SAVE_VERSION + 1}).encode())
    monkeypatch.setattr(save_format, "MAX_BYTES", len(content))
    assert not folder.read().fell_back
    (folder.path / "save.json").write_bytes(content + b"\n")
    assert "larger than the limit" in cause_of_refusal(save_format.read(folder.path / "save.json"))


def test_with_no_good_save_the_newest_ones_fault_is_named(folder):
    (folder.path / "save.json").write_bytes((folder.path / "save.json").read_bytes().replace(b"14400", b"94400"))
    (folder.path / "save.previous.json").write_text("?")
    with pytest.raises(DamagedSaveError, match=r"^its checksum is wrong$"):
        folder.read()
    (folder.path / "save.json").unlink()
    with pytest.raises(DamagedSaveError, match=r"^it is missing$"):
        folder.read()
    (folder.path / "save.previous.json").unlink()
    with pytest.raises(MissingError, match=r"save\.json: cannot be read"):
        folder.read()


def test_a_save_is_compact_utf_8_in_a_folder_named_by_its_time(tmp_path):
    start(tmp_path, "Åse").close()
    (path,) = tmp_path.glob("games/*/save.json")
    assert '"seats":[{"name":"Åse",'.encode() in path.read_bytes()
    assert "rules" not in json.loads(path.read_bytes())["game"]["state"]
    assert re.fullmatch(r"\d{8}-\d{6}-[0-9a-f]{8}", path.parent.name)
    assert time.mktime(time.strptime(path.parent.name[:15], "%Y%m%d-%H%M%S")) <= time.time()


def test_a_deleted_game_is_gone_and_may_be_deleted_again(folder):
    folder.delete()
    folder.delete()
    assert not folder.path.exists()


@pytest.mark.parametrize(
    ("make", "name", "good", "bad"),
    [
        (e.Freed, "player", [0, 1], [-1, 2]),
        (e.FairyMoved, "square", [0, 39], [-1, 40]),
        (lambda origin: e.Moved(0, origin, 0, 1), "origin", [39], [40]),
        (lambda steps: e.Moved(0, 0, 0, steps), "steps", [-40, 40], [-41, 41]),
        (lambda die: e.DiceThrown(0, (1, die), e.Throw.TURN), "dice", [1, 6], [0, 7]),
        (lambda amount: e.BidMade(0, amount), "amount", [0, 10**15 - 1], [-1, 10**15]),
        (e.PotChanged, "pot", [0], [-1]),
        (lambda level: e.BuildingsChanged(1, level), "buildings", [5], [6]),
        (lambda attempts: e.StayedInJail(0, attempts), "attempts", [3], [4]),
        (lambda card: e.CardDrawn(0, card), "card", ["luck.jail"], ["luck.teapot"]),
        (lambda card: Goods(cards=(card,)), "cards", ["luck.release"], ["luck.jail"]),
        (lambda deed: Goods(deeds=(deed,)), "deeds", [1], [2]),
        (Player, "cash", [0], [-1]),
        (lambda times: Asked(Proposal(0, 1, Goods(), Goods()), turn=500, times=times), "times", [0], [-1]),
        (lambda square: Player(0, square), "position", [39], [40]),
        (lambda square: replace(position().state, fairy=square), "fairy", [39], [40]),
        (lambda square: replace(position().state, on_sale=square), "on_sale", [1], [2]),
        (lambda square: replace(position().state, waiting_lots=(square,)), "waiting_lots", [1], [2]),
        (lambda turns: replace(position().state, turns_played=turns), "turns_played", [0], [-1]),
        (lambda die: replace(position().state, scripted_dice=((die, 1),)), "scripted_dice", [6], [7]),
        (lambda player: {"player": e.GameEnded((player,))}, "winners", [1], [2]),
    ],
)
def test_a_field_holds_only_what_the_game_has(make, name, good, bad):
    bounds = Bounds(position().state.rules, 2)
    assert [fault for value in good for fault in bounds.faults(make(value))] == []
    for value in bad:
        with pytest.raises(ValueError, match=f"^{name} cannot be {value!r}$"):
            bounds.check(make(value))


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        (e.Paid(None, None, 1, Purpose.TAX), "an event is about nobody"),
        (e.GameEnded(()), "an event is about nobody"),
        (Bill(0, 1, 1, Purpose.RENT), "a bill lacks its square"),
        (Bill(0, 1, 1, Purpose.CARD), "a card's bill lacks its card"),
        (Auction(Lot.DEED, 2, (0, 1)), "square 2 cannot be auctioned"),
    ],
)
def test_a_thing_that_lacks_a_part_is_a_fault(value, fault):
    assert [*Bounds(position().state.rules, 2).faults(value)] == [fault]


def test_an_undo_takes_its_entries_out_of_the_stored_history(folder):
    session = Session.resume(folder)
    session.play(c.Mortgage(0, 3))
    session.undo()
    session.undo()
    session.close()
    history = folder.look()[1]
    assert (history.has_gaps, len(history.entries), history.entries) == (False, 1, session.history.entries)
    assert [type(event) for event in history.newest_first()] == [e.Moved, e.DiceThrown]
    history.retract(5)
    assert history.entries == []


def test_a_history_with_a_line_lost_repeated_or_impossible_has_gaps(folder):
    game = folder.read().game
    opening, throw, purchase = (folder.path / "history.jsonl").read_bytes().splitlines(keepends=True)
    impossible = History.starting_from(replace(game.state, turn=7))
    impossible.add([e.Freed(7)])
    impossible_opening, impossible_event = impossible.unwritten
    unsealed = b'{"events":[]}\n'
    assert not History.decode(opening + throw + purchase, game).has_gaps
    for lines in (
        [opening, throw],
        [opening, throw, purchase, purchase],
        [opening, throw, purchase, unsealed],
        [opening, throw, purchase, impossible_event],
        [impossible_opening],
    ):
        assert History.decode(b"".join(lines), game).has_gaps


def test_a_history_that_is_cut_short_tells_no_story_even_when_it_is_empty(folder):
    (folder.path / "history.jsonl").write_bytes(b"")
    history = folder.look()[1]
    assert (history.has_gaps, history.start, history.was_too_long) == (True, None, False)
