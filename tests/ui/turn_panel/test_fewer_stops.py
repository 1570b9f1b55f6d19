"""No page only repeats another, and each faces whoever must act."""

import pytest

from kleppesto_qt.texts import cards
from tests.positions import do, owned

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


@pytest.mark.parametrize(("card", "cash"), [("chance.cost", [14_850, 15_000, 15_000]), ("chance.pay-each", None)])
def test_a_card_that_costs_is_paid_on_the_card(table, card, cash):
    app = table({"position": 4}, {}, {}, dice=[[1, 2]], cards=[card])
    app.tap("roll")
    assert (app.page, app.cash(), app.find("continue")) == ("card", 15_000, None)
    app.tap("pay")
    assert (app.page, [app.cash(player) for player in range(3)]) == ("act", cash or [14_000, 15_500, 15_500])


def test_a_card_that_costs_too_much_leads_to_the_debt(table):
    app = table({"position": 4, "cash": 100}, deeds=owned(0, 5), dice=[[1, 2]], cards=["chance.cost"])
    app.tap("roll", "continue")
    assert (app.page, app.cash()) == ("debt", 100)


@pytest.mark.parametrize(("edition", "different"), [("kleppesto", 32), ("eventyr", 11)])
def test_every_card_has_a_picture(table, edition, different):
    app = table({"position": 4}, edition=edition, dice=[[1, 2]], cards=["chance.utility"])
    pictures = {card: cards.picture(app.live.phrases, card) for card in app.state.rules.cards}
    assert len(set(pictures.values())) == different
    app.tap("roll")
    picture = app.item("card_picture")
    assert picture.property("source").toString() == pictures["chance.utility"]
    for each in set(pictures.values()):
        # Qt warns of a picture that it cannot read, and that fails the test.
        picture.setProperty("source", each)
        app.wait_for_pictures()


def offer_a_deed(table, sides):
    app = table(*({"side": side} for side in sides), deeds=owned(0, 3), **ROLLED)
    app.tap("open_trade", "square-3", "offer")
    return app


@pytest.mark.parametrize("answer", ["accept", "reject"])
def test_round_a_table_an_offer_turns_to_whoever_must_answer(table, answer):
    app = offer_a_deed(table, ("bottom", "top"))
    assert (app.page, app.item("panel-frame").rotation() % 360) == ("answer", 180)
    app.tap(answer)
    assert (app.page, app.item("panel-frame").rotation() % 360) == ("act", 0)
    assert app.state.owners[3] == (answer == "accept")


def test_the_tablet_is_handed_over_only_where_all_sit_on_one_side(table):
    assert offer_a_deed(table, ("bottom", "bottom")).page == "pass_tablet"


def test_an_auction_shows_the_bid_at_every_seat_and_whom_it_waits_for(table):
    sides = ({"side": side} for side in ("bottom", "left", "top"))
    bids = [do(0, "roll"), do(0, "decline"), do(1, "bid", amount=700), do(0, "pass")]
    app = table(*sides, options={"auctions": True}, dice=[[1, 2]], commands=bids)
    assert app.table.auction.shown.awaited == (app.live.phrases.token_art(2),)
    assert all(app.says("700", f"paddle-{player}/standing_bid") for player in range(3))


def test_after_a_double_no_button_says_that_it_ends_the_turn(table):
    app = table(dice=[[3, 3]], window={"language": "en"})
    app.tap("roll")
    assert app.says("Go on without buying", "end_turn")
    app.tap("buy")
    assert app.says("On to the next throw", "end_turn")


def test_a_long_plan_for_a_debt_is_summed_up_so_that_none_of_it_is_hidden(table):
    deeds = owned(0, 1, 3, 6, 8, 9, 11, 13, 14) | owned(1, 37, 39, buildings=2)
    app = table({"position": 34, "cash": 0}, deeds=owned(0, 5, 12) | deeds, window={"language": "en"}, **ROLLED)
    (summary,) = [text for text in app.texts("panel-frame") if text.startswith("Properties: ")]
    app.tap("raise_cash")
    assert summary == f"Properties: {sum(app.state.mortgaged)}"


@pytest.mark.parametrize(("houses", "is_told"), [(0, True), (4, False)])
def test_only_someone_who_has_not_built_is_told_to_build(table, houses, is_told):
    seen = {"tips": True, "seen_tips": ["end"], "language": "en"}
    app = table(deeds=owned(0, 1, 3, buildings=houses), window=seen, **ROLLED)
    assert app.says("Build there") == is_told
