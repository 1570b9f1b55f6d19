import itertools
from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import QRectF

from kleppesto_qt.engine.commands import Pass
from kleppesto_qt.session.session import Session
from tests.positions import do, owned, position
from tests.ui.remarks import CHANGED

DECLINED = {"edition": "eventyr", "dice": [[1, 2]], "commands": [do(0, "roll"), do(0, "decline")]}


@pytest.fixture
def auction(table):
    """Three may bid for Fattigstova."""
    return table({}, {}, {"cash": 5}, deeds=owned(2, 5), **DECLINED)


def jump(app, player):
    return app.middle([item for item in app.items(app.item(f"paddle-{player}")) if item.objectName() == "bid"][1])


def leading(app):
    return app.state.auction.leader, app.state.auction.amount


def test_a_declined_deed_goes_to_the_highest_bidder(table):
    app = table({}, {}, {}, edition="eventyr", dice=[[1, 2]])
    app.tap("roll")
    assert not app.find("end_turn")
    app.tap("decline")
    assert [app.item(f"paddle-{player}").rotation() for player in range(3)] == [0, 90, 180]
    app.tap("paddle-1/bid", "paddle-0/bid", "paddle-2/pass")
    app.tap(jump(app, 1))
    assert app.texts("highest_bid") == ["70 gull"]
    assert (app.cash(1), app.find("paddle-2/bid")) == (1500, None)
    app.tap("paddle-0/pass")
    assert (app.cash(1), app.state.owners[3], app.page) == (1430, 1, "act")
    assert app.says("Ola kjøpte Fattigstova på auksjon")


@pytest.mark.parametrize("lifts", [[[0], [1]], [[1], [0]], [[0, 1]]])
def test_two_bid_at_once_each_for_the_amount_they_touched(auction, lifts):
    auction.wait(1)
    auction.touch(down={0: "paddle-0/bid", 1: jump(auction, 1)})
    for fingers in lifts:
        auction.touch(up=fingers)
    assert leading(auction) == (1, 50)
    if lifts == [[0], [1]]:
        assert auction.state.auction.have_bid == (0, 1)


def test_a_bid_that_was_overtaken_is_not_raised_for_the_bidder(auction):
    auction.wait(1)
    auction.touch(down={0: "paddle-0/bid", 1: "paddle-1/bid"})
    auction.touch(up=[1])
    assert auction.texts("paddle-0/bid") == ["By 20"]
    auction.touch(up=[0])
    assert leading(auction) == (1, 10)
    assert auction.says("for lågt", "explanation")


def test_a_bid_button_that_just_changed_says_so_and_takes_the_next_tap(auction):
    auction.tap("paddle-1/bid")
    auction.tap("paddle-0/bid", after=0.1)
    assert (leading(auction), auction.texts("explanation")) == ((1, 10), [CHANGED])
    auction.tap("paddle-0/bid", after=0.5)
    assert leading(auction) == (0, 20)


def test_two_fingers_on_one_paddle_do_nothing(auction):
    auction.wait(1)
    auction.touch(down={0: jump(auction, 0), 1: "paddle-0/pass"})
    auction.touch(up=[0, 1])
    assert (leading(auction), auction.state.auction.bidders) == ((None, 0), (0, 1, 2))


def test_any_amount_can_be_typed_and_is_bid_only_when_pressed(auction):
    auction.tap("paddle-0/other_amount")
    auction.type("2000")
    auction.tap("key-done")
    assert auction.says("Du har berre 1 500 gull", "complaint")
    auction.tap("key-erase", "key-done")
    assert leading(auction) == (None, 0)
    auction.tap(jump(auction, 0))
    assert leading(auction) == (0, 200)


def test_a_bidder_raises_cash_and_stays_in(auction):
    assert not auction.offers("paddle-2/bid")
    auction.tap("paddle-2/open_raise_cash", "square-5", "confirm", "paddle-2/bid")
    assert (leading(auction), auction.cash(2)) == ((2, 10), 105)


def test_a_bankrupts_deeds_are_sold_one_by_one_and_one_press_passes_on_all(table):
    app = table({"cash": 0}, {}, {}, edition="eventyr", deeds=owned(0, 1, 3, 6, mortgaged=True), dice=[[1, 3]])
    app.tap("roll", "open_give_up", "ask_again", "give_up")
    assert app.says("2 til etterpå", "lot")
    app.tap("paddle-2/pass_all", "paddle-1/bid", "paddle-1/pass", "paddle-1/bid")
    assert [app.state.owners[deed] for deed in (1, 3, 6)] == [1, None, 1]
    assert (app.page, app.cash(1), app.session.table_state.passing_on_all) == ("roll", 1480, [])


def test_a_press_belongs_to_its_lot(table):
    app = table({}, {}, {}, {}, edition="eventyr", deeds=owned(3, 1, 3), commands=[do(3, "give_up")])
    app.tap("paddle-0/bid", "paddle-2/pass")
    app.wait(1)
    app.touch(down={0: jump(app, 1), 1: "paddle-0/pass"})
    app.live.send(Pass(1))
    app.watch()
    app.touch(up=[0, 1])
    assert (app.state.auction.square, leading(app), app.state.auction.bidders) == (3, (None, 0), (0, 1, 2))


@pytest.mark.parametrize(
    ("level", "others", "stock"),
    [
        (0, owned(2, 11, 13, 14, 16, 18, 19, buildings=4) | owned(2, 37, 39, buildings=2), "4"),
        (4, owned(2, 11, 13, 14, 16, 18, 19, 21, 23, 24, buildings=5), "3"),
    ],
    ids=["house", "hotel"],
)
def test_a_scarce_building_is_auctioned(table, level, others, stock):
    app = table(
        {},
        {},
        {"cash": 0},
        edition="eventyr",
        deeds=owned(0, 1, 3, buildings=level) | owned(1, 6, 8, 9, buildings=level) | others,
    )
    assert stock in app.texts("stock")
    app.tap("open_build", "square-1")
    assert app.texts("confirm")[0] == "By på auksjon"
    app.tap("confirm")
    assert app.texts("paddle-1/pass") == ["Pass", "resten av turen"]
    app.tap("paddle-1/site", "paddle-1/bid")
    assert app.texts("paddle-0/pass") == ["Pass"]
    app.tap("paddle-0/pass")
    assert (app.state.buildings[1], app.state.buildings[8], app.cash(0), app.cash(1)) == (level, level + 1, 1500, 1440)
    assert app.page == "roll"


@pytest.mark.parametrize("pace", [0.15, 0.5, 0.8])
def test_the_finger_that_declined_does_not_go_on_to_bid_or_pass(table, auction, pace):
    app = table({}, {}, {}, edition="eventyr", dice=[[1, 2]], commands=[do(0, "roll")])
    spot = app.box("decline").intersected(auction.box("paddle-0/pass")).center()
    app.tap(spot)
    app.tap(*[spot] * 5, after=pace, watch=False)
    assert (leading(app), app.state.auction.bidders) == ((None, 0), (0, 1, 2))
    assert app.texts("explanation")


def test_against_computers_every_tap_bids_or_is_explained(table):
    app = table({"cash": 9000}, *[{"bot": "hard"}] * 3, **DECLINED | {"dice": [[5, 6]]})
    chance, outcomes = Random(1), Counter()
    app.play_for(1)
    while app.state.auction and outcomes.total() < 12:
        app.play_for(chance.uniform(0.45, 1.6))
        if app.offers("paddle-0/bid"):
            app.tap("paddle-0/bid", after=0, hold=0.01, watch=False)
            outcomes["bid" if leading(app)[0] == 0 else app.texts("explanation")[0]] += 1
    assert outcomes.keys() == {"bid", CHANGED}


def test_a_typed_bid_does_not_follow_into_another_game(auction):
    auction.tap("paddle-0/other_amount")
    auction.enter("777")
    assert auction.says("By 777", "paddle-0")
    auction.context.play(Session.from_scenario(position({}, {}, **DECLINED), None))
    auction.watch()
    assert (auction.says("By 777", "paddle-0"), auction.says("By 50", "paddle-0")) == (False, True)


def test_the_outcome_can_be_read_with_reduced_motion_too(table):
    app = table(window={"speed": "reduced"}, **DECLINED)
    app.tap("paddle-0/bid")
    app.tap("paddle-1/pass", watch=False)
    app.play_for(0.5)
    assert app.says("Selt!", "lot")
    app.play_for(1.5)
    assert app.says("Seld til Kari!", "scene")


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (1024, 600)])
@pytest.mark.parametrize("sides", ["blttrb", "bbbbbb", "llrrtb", "tttbbb"])
def test_six_paddles_and_the_lot_fit(table, size, sides):
    names = {"b": "bottom", "l": "left", "t": "top", "r": "right"}
    app = table(*({"side": names[side]} for side in sides), window={"size": size}, **DECLINED)
    boxes = [app.box(name) for name in ("lot", *(f"paddle-{player}" for player in range(6)))]
    centre = QRectF(app.box("square-20").bottomRight(), app.box("square-0").topLeft())
    # On the smallest screens they may reach over the gables.
    centre = centre.adjusted(-25, -25, 25, 25) if size == (1024, 600) else centre
    assert all(centre.contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in itertools.combinations(boxes, 2))
