"""Rules that the shared cases leave out."""

import pytest

from kleppesto_qt.engine import advice, game
from kleppesto_qt.engine.chance import Stream, Use
from kleppesto_qt.engine.commands import Mortgage, Roll, Sell, UseCard
from tests.positions import do, owned, played, position, reasons

ROLL, PAY, END = do(0, "roll"), do(0, "pay"), do(0, "end_turn")
TO_JAIL_VISIT = [[4, 6]]


@pytest.mark.parametrize(
    ("start", "dice", "card", "deeds", "amount"),
    [
        (0, [1, 2], None, owned(1, 1, mortgaged=True) | owned(1, 3), 80),
        (0, [2, 3], None, owned(1, 15, 25, mortgaged=True) | owned(1, 5), 1000),
        (5, [3, 4], None, owned(1, 28, mortgaged=True) | owned(1, 12), 1750),
        (0, [3, 4], "chance.transport-a", owned(1, 15, 25), 1000),
        (0, [3, 4], "chance.back", {}, 2000),
        (0, [3, 4], "chance.cost", {}, 150),
    ],
)
def test_the_bill_for_a_landing(start, dice, card, deeds, amount):
    outcome = played({"position": start}, deeds=deeds, dice=[dice], cards=[card] if card else [], commands=[ROLL])
    assert [bill["amount"] for bill in outcome["bills"]] == [amount]


def test_the_nearest_utility_throws_again_only_if_rent_is_due():
    outcome = played(dice=[[3, 4], [1, 2]], cards=["chance.utility"], commands=[ROLL, END, do(1, "roll")])
    assert [player["position"] for player in outcome["players"]] == [12, 3]


def test_the_nearest_transport_beyond_start_pays_the_salary():
    outcome = played({"position": 33}, dice=[[1, 2]], cards=["chance.transport-b"], commands=[ROLL, do(0, "buy")])
    assert (outcome["players"][0]["cash"], outcome["deeds"]["5"]["owner"]) == (15000, 0)


def test_repairs_with_no_buildings_open_no_bill():
    assert played(dice=[[3, 4]], cards=["chance.repairs"], commands=[ROLL])["phase"] == "act"


def test_pay_each_goes_in_seat_order_after_the_drawer_and_skips_those_out():
    outcome = played(
        {}, {}, {}, {"out": True}, turn=1, dice=[[3, 4]], cards=["chance.pay-each"], commands=[do(1, "roll")]
    )
    assert [bill["creditor"] for bill in outcome["bills"]] == [2, 0]


def test_a_kept_card_leaves_its_deck_and_returns_to_the_bottom():
    state = position({"jailed": True, "cards": ["luck.release", "chance.release"]}).state
    assert "luck.release" not in state.decks["luck"]
    game.apply(state, UseCard(0))
    assert (state.decks["luck"][-1], state.players[0].cards) == ("luck.release", ("chance.release",))


def test_the_third_miss_does_not_move_until_the_fine_is_paid():
    outcome = played({"jailed": True, "attempts": 2}, dice=[[1, 2]], commands=[ROLL])
    assert (outcome["players"][0]["position"], outcome["players"][0]["jailed"]) == (10, True)
    assert outcome["bills"] == [{"debtor": 0, "creditor": None, "amount": 500}]


def test_a_deed_freed_under_a_standing_token_is_not_on_sale():
    commands = [ROLL, PAY, do(1, "give_up"), do(0, "buy")]
    outcome = played({}, {}, {}, deeds=owned(1, 3), dice=[[1, 2]], commands=commands)
    assert reasons(outcome) == {3: "nothing_on_sale"}


def test_only_the_first_debtor_acts_during_a_bill():
    commands = [ROLL, do(1, "give_up"), do(1, "mortgage", 3), do(0, "build", 6), do(0, "redeem", 5)]
    deeds = owned(1, 3) | owned(0, 6, 8, 9) | owned(0, 5, mortgaged=True)
    assert list(reasons(played(deeds=deeds, dice=[[1, 2]], commands=commands))) == [1, 2, 3, 4]


def test_a_leavers_other_bills_lapse():
    outcome = played({"cash": 100}, {}, {}, dice=[[3, 4]], cards=["chance.pay-each"], commands=[ROLL, do(0, "give_up")])
    assert [player["cash"] for player in outcome["players"]] == [0, 15100, 15000]
    assert (outcome["phase"], outcome["turn"]) == ("roll", 1)


def test_the_last_player_left_wins_and_nothing_more_is_allowed():
    outcome = played(commands=[do(1, "give_up"), ROLL])
    assert (outcome["phase"], outcome["winners"], reasons(outcome)) == ("over", [0], {1: "game_over"})


def test_a_hotel_is_sold_for_half_and_counts_as_five_in_a_group_sale():
    commands = [ROLL, do(0, "sell", 1), do(0, "sell_group", 1)]
    outcome = played(deeds=owned(0, 1, 3, buildings=5), dice=TO_JAIL_VISIT, commands=commands)
    assert outcome["players"][0]["cash"] == 15000 + 10 * 250


def test_a_mortgage_in_the_group_stops_building():
    deeds = owned(0, 1) | owned(0, 3, mortgaged=True)
    assert reasons(played(deeds=deeds, dice=TO_JAIL_VISIT, commands=[ROLL, do(0, "build", 1)])) == {
        1: "group_mortgaged"
    }


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"give": {"deeds": [1, 1]}}, "malformed_offer"),
        ({"give": {"deeds": [1], "cash": -5}}, "malformed_offer"),
        ({"give": {"deeds": [3]}}, "goods_not_held"),
        ({"give": {"deeds": [4]}}, "goods_not_held"),
        ({"give": {"deeds": [1]}, "take": {"cash": 15001}}, "partner_lacks_cash"),
        ({"give": {"cards": ["luck.release"]}}, "cards_not_tradable"),
        ({"give": {"deeds": [1]}, "settles_bill": True}, "no_bill_to_settle"),
        ({"give": {"deeds": [1]}, "to": 0}, "bad_partner"),
        ({}, "nothing_traded"),
    ],
)
def test_a_bad_offer(terms, reason):
    commands = [ROLL, do(0, "offer", **{"to": 1} | terms)]
    outcome = played({"cards": ["luck.release"]}, deeds=owned(0, 1), dice=TO_JAIL_VISIT, commands=commands)
    assert reasons(outcome) == {1: reason}


def test_one_offer_at_a_time_and_no_counter_offer():
    offer = do(0, "offer", to=1, give={"deeds": [1]})
    commands = [ROLL, offer, offer, do(1, "offer", to=0, take={"deeds": [1]}), do(1, "withdraw"), do(0, "withdraw")]
    outcome = played(deeds=owned(0, 1), dice=TO_JAIL_VISIT, commands=commands)
    assert (list(reasons(outcome)), outcome["offer_open"]) == ([2, 3, 4], False)


def test_an_offer_lapses_when_the_bill_is_paid():
    commands = [ROLL, do(0, "offer", to=1, give={"deeds": [1]}), PAY]
    assert not played(deeds=owned(0, 1), dice=[[1, 3]], commands=commands)["offer_open"]


def test_a_creditor_may_forgive_a_bill():
    commands = [ROLL, do(0, "offer", to=1, settles_bill=True), do(1, "accept")]
    outcome = played(deeds=owned(1, 3), dice=[[1, 2]], commands=commands)
    assert (outcome["phase"], outcome["players"][0]["cash"]) == ("act", 15000)


def test_chance_is_the_same_on_every_python():
    # SplitMix64's published first value for the state 0.
    assert Stream(0).below(1 << 64) == 0xE220A8397B1DCDAF
    assert Stream.seeded(1, Use.DICE) != Stream.seeded(1, Use.DECKS) != Stream.seeded(2, Use.DECKS)


def debtor(cash, deeds):
    state = position({"cash": cash}, deeds=deeds, dice=[[1, 3]]).state
    game.apply(state, Roll(0))
    return state


def test_advice_mortgages_before_it_sells_and_no_more_than_needed():
    state = debtor(0, owned(0, 1, 3, buildings=2) | owned(0, 6, 39))
    assert advice.raise_cash(state, 0, 2000) == [Mortgage(0, 39)]


def test_advice_sells_evenly_when_it_must():
    state = debtor(1500, owned(0, 1, 3, buildings=1))
    assert set(advice.raise_cash(state, 0, 2000)) == {Sell(0, 1), Sell(0, 3)}
    assert advice.raise_cash(state, 0, 2601) == []


@pytest.mark.parametrize(("until_built", "rent"), [(True, 40), (False, 80)])
def test_the_rent_beside_a_house(until_built, rent):
    deeds, options = owned(1, 1, buildings=1) | owned(1, 3), {"double_rent_until_built": until_built}
    assert played(deeds=deeds, options=options, dice=[[1, 2]], commands=[ROLL])["bills"][0]["amount"] == rent


def test_the_double_that_frees_is_the_first_of_three():
    commands = [ROLL, END, ROLL, END, ROLL, END]
    outcome = played({"jailed": True}, dice=[[2, 2], [1, 1], [1, 1]], commands=commands)
    assert (outcome["players"][0]["jailed"], outcome["turn"], reasons(outcome)) == (True, 1, {})


def test_a_double_that_frees_and_leads_back_to_jail_gives_no_extra_roll():
    outcome = played({"jailed": True}, dice=[[6, 6]], cards=["chance.jail"], commands=[ROLL, END])
    assert (outcome["players"][0]["jailed"], outcome["turn"]) == (True, 1)


def test_with_no_last_lap_time_waits_for_every_lot_of_a_leavers_estate():
    commands = [ROLL, do(0, "call_time"), do(0, "give_up"), do(1, "pass"), do(2, "pass"), do(1, "bid", amount=10)]
    game_so_far = {"edition": "eventyr", "deeds": owned(0, 1, 3), "dice": [[1, 3]]}
    assert played({"cash": 0}, {}, {}, **game_so_far, commands=commands)["phase"] == "auction"
    outcome = played({"cash": 0}, {}, {}, **game_so_far, commands=[*commands, do(2, "pass")])
    assert (outcome["winners"], reasons(outcome)) == ([1], {})


@pytest.mark.parametrize(
    ("give", "take", "is_allowed"),
    [
        ({"deeds": [1]}, {"cash": 301}, True),
        ({"deeds": [1]}, {"cash": 300}, False),
        ({"deeds": [1]}, {"deeds": [3]}, True),
        ({"deeds": [5]}, {"cash": 1}, True),
        ({"deeds": [5]}, {}, False),
        ({"cards": ["luck.release"]}, {"cash": 1}, True),
        ({"cards": ["luck.release"]}, {}, False),
        ({"cash": 1}, {"deeds": [39]}, False),
    ],
)
def test_a_debtor_who_stays_short_must_gain_means_or_lose_nothing(give, take, is_allowed):
    deeds = owned(0, 1) | owned(0, 5, mortgaged=True) | owned(1, 3) | owned(1, 39, mortgaged=True)
    commands = [ROLL, do(0, "offer", to=1, give=give, take=take), do(1, "accept")]
    short = {"cash": 1, "cards": ["luck.release"]}
    outcome = played(short, deeds=deeds, options={"trade_cards": True}, dice=[[1, 3]], commands=commands)
    assert reasons(outcome) == ({} if is_allowed else {1: "gives_estate_away", 2: "no_offer"})


@pytest.mark.parametrize(("cash", "refused"), [(1700, {1: "can_pay"}), (1699, {})])
def test_a_debtor_who_can_raise_exactly_enough_may_not_give_up(cash, refused):
    outcome = played({"cash": cash}, deeds=owned(0, 1), dice=[[1, 3]], commands=[ROLL, do(0, "give_up")])
    assert reasons(outcome) == refused


@pytest.mark.parametrize(
    ("card", "pot"), [("chance.cost", 150), ("chance.repairs", 500), ("chance.back", 2000), ("chance.pay-each", 0)]
)
def test_a_card_feeds_the_pot_with_what_it_costs_at_the_bank(card, pot):
    game_so_far = {"options": {"parking_pot": True}, "deeds": owned(0, 1, 3, buildings=1), "dice": [[3, 4]]}
    assert played(**game_so_far, cards=[card], commands=[ROLL, PAY])["pot"] == pot


def test_a_pass_on_a_scarce_building_holds_for_that_turn_only():
    # The bank has five houses left.
    deeds = owned(0, 1, 3) | owned(1, 6, 8, 9) | owned(2, 11, 13, 14, 16, 18, 19, 21, 23, 24, buildings=3)
    game_so_far = {"edition": "eventyr", "deeds": deeds, "dice": TO_JAIL_VISIT}
    commands = [ROLL, do(0, "build", 1), do(1, "pass"), do(0, "build", 3)]
    assert played({}, {}, {"cash": 0}, **game_so_far, commands=commands)["auction"] is None
    outcome = played({}, {}, {"cash": 0}, **game_so_far, commands=[*commands, END, do(0, "build", 1)])
    assert (outcome["phase"], reasons(outcome)) == ("auction", {})
