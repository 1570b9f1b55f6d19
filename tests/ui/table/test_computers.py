import secrets

import pytest

from kleppesto_qt.engine.commands import COMMANDS
from tests.positions import do, owned
from tests.ui.player import TouchPlayer

NORMAL = {"bot": "normal"}
ROLLED = {"dice": [[1, 2], [4, 6]], "commands": [do(0, "roll")]}


def test_one_person_plays_a_whole_game_against_computers(launch, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 2)
    app = launch()
    app.tap("new_game", "change", "edition-eventyr", "length-1", "done", "role-2-computer", "role-3-computer")
    app.tap("remove-1", "level-3", "rival-eagle", "done", "role-4-computer", "level-4", "rival-puffin", "done")
    app.set_amounts(salary=0, start_cash=800)
    app.tap("start_game")
    assert [seat.bot for seat in app.session.seats] == [None, "seal", "eagle", "puffin"]
    TouchPlayer(app).play_to_the_end()
    assert app.find("winner")


def test_computers_alone_play_to_the_end(launch):
    app = launch()
    app.tap("new_game", "change", "length-1", "done")
    app.tap("role-0-computer", "role-1-computer", "role-2-computer", "start_game")
    app.let_computers_play(60)
    app.tap("menu", "ask_to_stop", "call_time")
    app.let_computers_play()
    assert app.find("winner")


@pytest.mark.parametrize(("third", "fades"), [({}, True), (NORMAL, False)])
def test_a_trade_between_computers_fades_the_board_only_for_people(table, third, fades):
    app = table(NORMAL, NORMAL, third, deeds=owned(0, 16, 18, 24) | owned(1, 19, 21, 23), dice=[[4, 6]] * 2)
    app.clock.run(30, until=lambda: app.page == "answer")
    assert (app.page, app.table.board.squares[1].shown.faded) == ("answer", fades)


def test_a_computer_leaves_a_moment_to_undo_and_shows_no_buttons(table):
    app = table({}, NORMAL, **ROLLED)
    app.tap("end_turn")
    app.play_for(1.4)
    assert (app.texts("panel-title"), app.item("panel-frame").rotation()) == (["Ola spelar"], 0)
    assert [name for name in COMMANDS if app.find(name)] == []
    app.tap("undo", after=0)
    app.tap("end_turn")
    app.play_for(2.1)
    assert (app.state.turn, app.state.rolled, app.find("undo")) == (1, True, None)


def test_computers_wait_while_a_person_acts_between_turns_or_reads(table):
    app = table({}, NORMAL, edition="eventyr", dice=[[4, 6]] * 2)
    app.tap("roll", "end_turn", "plaque-0")
    app.let_computers_play()
    app.tap("menu", after=0.5)
    app.let_computers_play()
    assert not app.state.rolled
    app.tap("sheet/close", "done")
    app.let_computers_play()
    assert (app.state.players[1].position, app.texts("panel-name")) == (10, ["Kari"])


def test_a_computer_says_why_it_refuses(table):
    app = table({}, NORMAL, {}, deeds=owned(0, 16, 18) | owned(1, 19), **ROLLED)
    app.tap("open_trade", "square-19", "give-more", "offer")
    assert (app.texts("panel-title"), app.find("accept")) == (["Ola tenkjer seg om"], None)
    app.let_computers_play()
    assert app.texts("panel-title") == ["Ola sa nei"]
    assert app.says("«Då får du ei heil gruppe for billeg.»", "panel-detail")


def test_one_tap_offers_what_a_computer_would_take(table):
    app = table({}, {"bot": "hard"}, {}, deeds=owned(1, 5), **ROLLED)
    app.tap("open_trade", "square-5", "give-more", "offer")
    app.let_computers_play()
    said = app.texts("panel-detail")[0]
    app.tap("offer")
    app.let_computers_play()
    assert (app.state.owners[5], app.page) == (0, "act")
    assert f"«Eg kan ta {15000 - app.cash():,} kr for Juvik kai.»".replace(",", " ") in said


def test_hard_builds_before_a_persons_throw(table):
    app = table({}, {"bot": "hard"}, edition="eventyr", deeds=owned(1, 16, 18, 19))
    app.let_computers_play()
    assert (min(app.state.levels_in_group(16)) > 1, app.offers("roll")) == (True, True)


def test_a_computers_offer_waits_for_the_answer(table):
    app = table(NORMAL, {}, {}, deeds=owned(0, 16, 18, 24) | owned(1, 19, 21, 23), dice=[[4, 6]])
    app.let_computers_play()
    app.play_for(3600)
    assert (app.texts("panel-title"), app.item("panel-frame").rotation()) == (["Vil du byte med Kari?"], 90)
    app.tap("accept")
    app.let_computers_play()
    assert (app.state.owners[16], app.state.owners[21], app.state.turn) == (
        app.state.owners[19],
        app.state.owners[24],
        1,
    )


def test_a_person_bids_against_a_computer(table):
    app = table({}, NORMAL, edition="eventyr", **ROLLED)
    app.tap("decline")
    assert not app.find("paddle-1/bid")
    app.let_computers_play()
    assert app.state.auction.leader == 1
    app.tap("paddle-0/hint")
    assert app.says("Tomta er verd om lag", "explanation")
    app.tap("paddle-0/pass")
    assert app.state.owners[3] == 1


def test_a_seat_is_handed_over_in_the_middle_of_a_trade_and_taken_back(table, launch):
    app = table(**ROLLED)
    app.tap("open_trade", "menu", "players", "level-0-1", "close")
    app.let_computers_play(1)
    assert app.state.owners[3] == 0
    app.close()
    app = launch()
    app.tap("resume")
    assert app.page == "computer"
    app.tap("menu", "players", "level-0-0", "close", after=0.1)
    app.let_computers_play()
    assert app.offers("end_turn")


def test_a_hint_gives_its_reason_and_does_nothing(table):
    app = table(deeds=owned(0, 1), **ROLLED)
    before = app.state
    app.tap("hint")
    assert (app.texts("explanation"), app.state) == (["Kjøp: Då har du heile fargegruppa."], before)
    app.tap("buy", "hint")
    assert app.says("Bygg på Flossmyra", "explanation")
