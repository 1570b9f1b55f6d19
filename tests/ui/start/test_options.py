"""The options that Kleppestø leaves off."""

from dataclasses import fields

import pytest

from kleppesto_qt.engine.board import Options
from kleppesto_qt.model.edition import OptionChanges
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.texts import options, rulebook
from kleppesto_qt.texts.phrases import Phrases
from tests.positions import do, owned
from tests.ui.player import TouchPlayer

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


@pytest.fixture
def eventyr(table):
    return lambda *players, **rest: table(*players, edition="eventyr", **rest)


def test_the_fairy_flies_on_a_double_and_gives_a_deed(eventyr):
    app = eventyr(fairy=5, dice=[[3, 3]])
    assert app.box("square-5").contains(app.middle("fairy"))
    app.tap("roll")
    assert app.box("square-6").contains(app.middle("fairy"))
    assert (app.texts("panel-title"), app.state.owners[6], app.cash()) == (["Feen gav deg Bukkebrua!"], 0, 1500)


def test_the_fairy_pays_the_rent_on_either_board(table):
    app = table(options={"fairy": True}, fairy=3, deeds=owned(1, 3), dice=[[1, 2]])
    app.tap("roll")
    assert (app.texts("panel-title"), app.cash(0), app.cash(1)) == (["Feen betalte leiga di!"], 15000, 15040)
    assert app.says("Feen betalte leige til Ola")


def test_between_turns_anyone_manages_and_trades_from_their_estate(eventyr):
    app = eventyr({}, {}, {}, deeds=owned(1, 1, 3), dice=[[4, 6]])
    app.tap("plaque-1", "more-1", "confirm", "beside-1/undo", "plaque-1", "deed-1", "confirm")
    assert (app.cash(1), app.state.buildings[1], app.state.buildings[3]) == (1450, 1, 0)
    app.tap("plaque-2", "open_trade")
    assert (app.page, app.session.table_state.draft.sender) == ("compose", 2)
    app.tap("cancel", "roll", "plaque-1", "deed-3")
    assert (app.find("more-1"), app.says("Vent til Kari", "explanation")) == (None, True)


def test_a_sale_that_takes_the_group_down_is_shown_first(eventyr):
    others = owned(1, 11, 13, 14, 16, 18, 19, buildings=4) | owned(1, 37, 39, buildings=3)
    app = eventyr(deeds=owned(0, 1, 3, buildings=5) | others)
    player = TouchPlayer(app)
    player.tap("open_build", "less-1")
    assert (app.says("Leige 10", "square-1"), app.texts("confirm")[0], app.cash()) == (True, "Sel for 200 gull", 1500)
    player.tap("confirm")
    assert (app.state.buildings[1], app.state.buildings[3], app.cash()) == (1, 1, 1700)


def test_the_fine_can_be_paid_early(eventyr):
    app = eventyr({"jailed": True, "cards": ["luck.release"]})
    assert app.offers("use_card")
    TouchPlayer(app).tap("pay_fine")
    assert (app.cash(), app.state.players[0].jailed, app.offers("roll")) == (1450, False, True)


def test_a_card_is_sold_after_a_counter_offer(eventyr):
    app = eventyr({"cards": ["luck.release"]}, {}, {})
    player = TouchPlayer(app)
    player.tap("open_trade", "add-luck.release", *["take-more"] * 4, "offer", "counter")
    assert not app.find("partner-2")
    player.tap("cancel", "counter", "give-less", "offer")
    assert app.texts("panel-name") == ["Kari"]
    player.tap("accept")
    assert (app.cash(0), app.state.players[1].cards, app.page) == (1530, ("luck.release",), "roll")


@pytest.mark.parametrize(("choice", "cash", "mortgaged"), [("pay", 1490, True), ("redeem", 1390, False)])
def test_a_traded_mortgage_gives_the_choice_of_interest_or_redeeming(eventyr, choice, cash, mortgaged):
    app = eventyr(deeds=owned(0, 5, mortgaged=True), window={"auto_pay": True})
    player = TouchPlayer(app)
    player.tap("open_trade", "square-5", "offer")
    assert app.says("Pantsett, rente 10")
    player.tap("accept", choice)
    assert (app.cash(1), app.state.mortgaged[5], app.page) == (cash, mortgaged, "roll")


def test_a_bill_is_settled_with_a_deed(eventyr):
    app = eventyr({"cash": 0}, deeds=owned(0, 6) | owned(1, 3), **ROLLED)
    TouchPlayer(app).tap("open_trade", "square-6", "offer", "accept")
    assert (app.state.bills, app.state.owners[6], app.cash(), app.page) == ((), 1, 0, "act")


@pytest.mark.parametrize("first", [[], ["end_turn"]], ids=["at the plaque", "on the turn panel"])
def test_rent_is_claimed(eventyr, first):
    app = eventyr(options={"claim_rent": True}, deeds=owned(1, 3), **ROLLED)
    TouchPlayer(app).tap(*first, "claim_rent", "pay")
    assert (app.cash(0), app.cash(1), app.find("claim_rent")) == (1496, 1504, None)


def test_the_pot_is_shown_on_its_square(eventyr):
    app = eventyr(options={"parking_pot": True}, dice=[[1, 3]])
    app.tap("roll", "pay")
    assert app.says("200 gull", "square-20")


@pytest.mark.parametrize(("cash", "page"), [(15000, "act"), (1000, "debt")])
def test_a_setting_pays_the_bills_that_there_is_cash_for(table, cash, page):
    app = table({"cash": cash}, deeds=owned(0, 39), dice=[[1, 3]])
    app.tap("roll", "menu", "settings", "auto_pay")
    assert app.cash() == cash
    app.tap("close")
    app.let_computers_play()
    assert (app.page, app.cash()) == (page, 13000 if page == "act" else cash)


def test_the_rules_describe_the_options_in_force(table, qtbot):
    app = table(options={"auctions": True})
    app.tap("menu", "rules")
    qtbot.waitUntil(lambda: app.says("Auksjonar"))
    assert not app.says("Feen")


@pytest.mark.parametrize("name", [option.name for option in fields(Options)])
def test_every_option_changes_the_rules_and_is_offered(qapp, name):
    edition = edition_files.built_in("eventyr")
    p, value = Phrases(edition), getattr(edition.options, name)
    changed = edition_files.rules_of(
        edition, OptionChanges(**{name: not value if isinstance(value, bool) else value + 1})
    )
    assert rulebook.sections(p, changed) != rulebook.sections(p, edition_files.rules_of(edition))
    assert name in [option.name for group in options.described(p, changed.options) for option in group.options]
