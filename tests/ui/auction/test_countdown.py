import pytest

from tests.positions import do

AUCTION = {"edition": "eventyr", "dice": [[1, 2]], "commands": [do(0, "roll"), do(0, "decline")]}


@pytest.fixture
def auction(table):
    return table({}, {}, {}, window={"auction_countdown": True}, options={"time_limit_minutes": 20}, **AUCTION)


def test_it_calls_three_times_and_passes_for_those_who_did_nothing(auction):
    auction.tap("paddle-1/bid")
    calls = []
    for _ in range(4):
        auction.play_for(2.2)
        calls += auction.texts("lot_title")
    assert calls == ["Auksjon", "Første gong …", "Andre gong …", "Tredje gong …"]
    assert auction.says("19:5", "lot_note")
    auction.play_for(2)
    assert (auction.state.owners[3], [auction.cash(each) for each in range(3)]) == (1, [1500, 1490, 1500])


def test_a_bid_starts_it_again(auction):
    auction.play_for(7)
    auction.tap("paddle-2/bid")
    auction.play_for(8)
    assert auction.state.auction.bidders == (0, 1, 2)


def test_with_no_bid_nobody_pays(auction):
    auction.play_for(12)
    assert (auction.state.auction, auction.state.owners[3], auction.cash()) == (None, None, 1500)


@pytest.mark.parametrize("busy", ["paddle-1/other_amount", "paddle-1/open_raise_cash", "paddle-2/plaque-2", "menu"])
def test_it_waits_for_someone_who_is_busy(auction, busy):
    auction.tap(busy)
    auction.play_for(30)
    assert auction.state.auction.bidders == (0, 1, 2)


def test_it_is_off_unless_the_table_wants_it(table):
    app = table(**AUCTION)
    app.play_for(60)
    assert app.state.auction.bidders == (0, 1)
