"""Each phase waits for its press, and offers nothing else."""

from kleppesto_qt.engine.commands import COMMANDS
from tests.positions import do, owned
from tests.ui.player import TouchPlayer

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


def offered(app):
    return {name for name in (*COMMANDS, "undo", "continue") if app.offers(name)}


def step(app):
    return app.item("steps").property("step")


def test_the_three_steps(table):
    app = table(dice=[[1, 2]])
    assert (offered(app), step(app)) == ({"roll"}, 1)
    app.tap("roll")
    assert (offered(app), step(app), app.cash()) == ({"buy", "end_turn"}, 2, 15000)
    assert app.texts("buy") == ["Kjøp for 600 kr", "Du har 14 400 kr att etterpå"]
    app.tap("buy")
    assert (offered(app), step(app), app.cash(), app.state.turn) == ({"end_turn", "undo"}, 3, 14400, 0)
    app.tap("end_turn")
    assert (offered(app), app.texts("panel-name")) == ({"roll", "undo"}, ["Ola"])


def test_a_bill_names_who_pays_whom_and_why_and_waits(table):
    app = table(deeds=owned(1, 3), **ROLLED)
    assert (offered(app), app.cash()) == ({"pay"}, 15000)
    assert app.texts("panel-name") + app.texts("panel-title") == ["Kari", "Leige for Flossmyra"]
    assert app.texts("pay") == ["Betal 40 kr til Ola", "Du har 14 960 kr att etterpå"]
    app.tap("pay")
    assert (app.cash(0), app.cash(1)) == (14960, 15040)
    assert app.says("15 040 kr", "plaque-1")


def test_a_card_stays_up_and_its_effect_is_shown_after_it(table):
    app = table(dice=[[3, 4]], cards=["chance.gain-b"])
    app.tap("roll")
    app.wait(3600)
    assert (offered(app), app.texts("panel-cash")) == ({"continue"}, ["15 000 kr"])
    assert app.says("Du får 1 500 kr frå banken.", "card")
    app.tap("continue")
    assert app.texts("panel-cash")[0] == "16 500 kr"


def test_each_debtor_of_a_card_pays_in_their_own_hand(table):
    app = table({"position": 14}, {}, {}, dice=[[1, 2]], cards=["luck.collect-each"])
    app.tap("roll", "continue")
    for name, side in (("Ola", 1), ("Siv", 2)):
        assert (app.texts("panel-name"), app.item("panel-frame").rotation()) == ([name], 90 * side)
        app.tap("pay")
    assert app.cash() == 15200


def test_a_control_that_is_not_allowed_says_why(table):
    app = table({"cash": 100}, **ROLLED)
    for name, words in (
        ("buy", "Du har berre 100 kr"),
        ("open_build", "heil fargegruppe"),
        ("open_mortgage", "ingen tomter"),
        ("undo", "ingenting å angre"),
    ):
        app.tap(name)
        assert app.says(words, "explanation")
    assert (app.cash(), app.page) == (100, "act")


def test_a_short_debtor_gets_a_suggestion_that_one_press_applies(table):
    app = table({"cash": 200}, deeds=owned(0, 5, 15, 6), dice=[[1, 3]])
    player = TouchPlayer(app)
    player.tap("roll")
    assert app.says("Du manglar 1 800 kr")
    assert app.texts("raisable") == ["Du kan skaffe inntil 2 500 kr"]
    assert not app.offers("pay")
    player.tap("raise_cash")
    assert (app.cash(), app.state.mortgaged[6]) == (2200, False)
    player.tap("pay")
    assert app.cash() == 200


def test_the_ferry_queue(table):
    app = table({"jailed": True, "attempts": 2}, {"jailed": True, "cards": ["luck.release"]}, dice=[[1, 2]])
    assert app.says("forsøk 3 av 3")
    assert app.says("I ferjekøen", "plaque-1")
    player = TouchPlayer(app)
    player.tap("roll", "pay", "buy", "end_turn", "use_card")
    assert (app.cash(), app.state.players[1].jailed, offered(app)) == (13100, False, {"roll"})


def test_a_trade_is_composed_handed_over_and_answered(table):
    app = table(
        *[{"side": "bottom"}] * 3, deeds=owned(0, 1, 5) | owned(2, 6), window={"turn_to_player": False}, **ROLLED
    )
    player = TouchPlayer(app)
    player.tap("open_trade", "partner-2", "offer")
    assert app.says("minst éi tomt", "explanation")
    player.tap("square-1", "square-5", "square-6", "remove-5", "take-more", "give-amount")
    app.type("99999")
    app.tap("key-done")
    assert app.texts("complaint") == ["Kari har berre 15 000 kr."]
    app.tap("key-erase", "key-erase", "key-done")
    put_forward = app.box("offer")
    player.tap("offer")
    assert (app.texts("panel-title"), offered(app)) == (["Gi nettbrettet til Siv"], {"continue", "withdraw"})
    player.tap("continue")
    assert (app.texts("panel-name"), offered(app), app.state.owners[1]) == (
        ["Siv"],
        {"accept", "reject", "withdraw"},
        0,
    )
    assert not app.box("accept").intersects(put_forward)
    player.tap("accept", "continue")
    assert [app.state.owners[deed] for deed in (1, 5, 6)] == [2, 0, 0]
    assert (app.cash(0), app.cash(2)) == (15000 - 999 + 100, 15000 + 999 - 100)


def test_a_trade_can_be_refused_or_withdrawn(table):
    app = table(deeds=owned(0, 5) | owned(1, 3), window={"turn_to_player": False}, **ROLLED)
    player = TouchPlayer(app)
    player.tap("open_trade", "square-5", "offer", "reject")
    player.tap("open_trade", "offer", "withdraw")
    assert (app.state.owners[5], app.state.offer, app.page) == (0, None, "bill")


def test_undo_stays_at_the_players_own_plaque_until_the_next_throw(table):
    app = table(**ROLLED)
    app.tap("buy", "end_turn")
    assert app.box("plaque-0").adjusted(-40, -40, 40, 40).intersects(app.box("undo"))
    app.tap("undo", "undo")
    assert (app.cash(), app.state.turn, offered(app)) == (15000, 0, {"buy", "end_turn"})
    app.tap("end_turn", "roll")
    assert not app.offers("undo")


def test_after_a_double_undo_stays_in_the_hand(table):
    app = table(dice=[[3, 3]])
    player = TouchPlayer(app)
    player.tap("roll", "end_turn", "undo", "buy")
    assert app.state.owners[6] == 0


def test_giving_up_asks_twice(table):
    app = table({}, {}, {})
    app.tap("menu", "choose_leaver", "give_up-1")
    first_yes = app.box("ask_again")
    assert not app.find("give_up")
    app.tap("ask_again")
    assert not app.box("give_up").intersects(first_yes)
    app.tap("cancel")
    assert app.state.still_in() == [0, 1, 2]
    app.tap("menu", "choose_leaver", "give_up-1", "ask_again", "give_up")
    assert (app.state.still_in(), app.page) == ([0, 2], "roll")


def test_a_debtor_who_can_pay_is_told_why_giving_up_is_refused(table):
    app = table(deeds=owned(1, 3), **ROLLED)
    app.tap("menu", "choose_leaver", "give_up-0")
    assert app.says("Du kan betale denne rekninga", "explanation")
