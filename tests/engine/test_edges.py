"""The edges of the rules: exactly enough, one too few, and the second of two."""

import pytest

from kleppesto_qt.engine import game
from kleppesto_qt.engine.rules import ending, opening, values
from kleppesto_qt.engine.state import Player
from tests.positions import do, owned, played, position, reasons

ROLL, PAY, END = do(0, "roll"), do(0, "pay"), do(0, "end_turn")
TO_JAIL_VISIT = [[4, 6]]
TO_TAX = [[1, 3]]
TO_CHANCE = [[3, 4]]
# Streets whose owner has no cash, and which hold as many of the bank's buildings as a test needs.
OTHER_GROUPS = (11, 13, 14), (16, 18, 19), (21, 23, 24), (26, 27, 29)


def state_after(*players, **rest):
    scenario = position(*players, **rest)
    for command in scenario.commands:
        game.apply(scenario.state, command)
    return scenario.state


def built_elsewhere(*levels, extra=0):
    """The third player's groups, at those levels. `extra` streets of the last group have one house more."""
    deeds = {}
    for group, level in zip(OTHER_GROUPS, levels, strict=False):
        deeds |= owned(2, *group, buildings=level)
    return deeds | owned(2, *OTHER_GROUPS[len(levels) - 1][:extra], buildings=levels[-1] + 1)


@pytest.mark.parametrize(
    ("player", "commands", "reason"),
    [
        ({"cards": ["luck.release"]}, [do(0, "use_card")], "not_jailed"),
        ({"jailed": True}, [do(0, "use_card")], "no_card"),
        ({"jailed": True, "cash": 49}, [do(0, "pay_fine")], "not_enough_cash"),
        ({}, [do(0, "pay_fine")], "not_jailed"),
        ({}, [PAY], "no_bill"),
        ({}, [do(0, "sell", 6)], "not_your_deed"),
        ({}, [do(0, "sell_group", 1)], "no_buildings"),
        ({}, [ROLL, do(0, "call_time"), do(1, "call_time")], "time_already_called"),
        ({}, [ROLL, do(1, "redeem", 5)], "bill_waiting"),
        ({"cash": 5}, [do(0, "offer", to=1, give={"cash": 6}, take={"deeds": [5]})], "not_enough_cash"),
        (
            {"position": 5},
            [ROLL, do(0, "decline"), do(1, "pass"), do(1, "mortgage", 6)],
            "not_in_auction",
        ),
    ],
)
def test_the_reason_for_a_refusal(player, commands, reason):
    deeds = owned(0, 1, 3) | owned(1, 6) | owned(1, 5, mortgaged=True)
    outcome = played(player, {}, {}, edition="eventyr", deeds=deeds, dice=TO_TAX, commands=commands)
    assert reasons(outcome) == {len(commands) - 1: reason}


def test_one_who_accepts_without_the_cash_is_told_that_it_is_their_own():
    offer = do(0, "offer", to=1, give={"deeds": [5]}, take={"cash": 1500})
    commands = [offer, do(1, "build", 1), do(1, "accept")]
    assert reasons(played(edition="eventyr", deeds=owned(0, 5) | owned(1, 1, 3), commands=commands)) == {
        2: "not_enough_cash"
    }


def test_a_settled_bill_gives_its_debtor_no_loan_whoever_offers():
    debt = {"deeds": owned(1, 3), "dice": [[1, 2]], "options": {"counter_offers": True}}
    asked = do(0, "offer", to=1, settles_bill=True)
    loans = [asked | {"take": {"cash": 1}}, asked, do(1, "offer", to=0, give={"cash": 1}, settles_bill=True)]
    assert reasons(played(**debt, commands=[ROLL, *loans])) == {1: "nothing_traded", 3: "nothing_traded"}


def test_settling_one_bill_does_not_let_a_debtor_cheat_the_next_creditor():
    commands = [ROLL, do(0, "offer", to=1, give={"deeds": [39]}, settles_bill=True)]
    outcome = played(
        {"cash": 0}, {}, {}, deeds=owned(0, 39), dice=TO_CHANCE, cards=["chance.pay-each"], commands=commands
    )
    assert reasons(outcome) == {1: "gives_estate_away"}


def test_all_ones_cash_cannot_go_on_a_deed_whose_interest_is_then_unpaid():
    offer = do(0, "offer", to=1, give={"cash": 100}, take={"deeds": [1]})
    outcome = played({"cash": 100}, edition="eventyr", deeds=owned(1, 1, mortgaged=True), commands=[offer])
    assert reasons(outcome) == {0: "gives_estate_away"}


def test_each_side_owes_the_interest_on_what_it_got_and_may_redeem_only_the_first():
    deeds = owned(1, 1, mortgaged=True) | owned(0, 6, 39, mortgaged=True)
    trade = [do(0, "offer", to=1, give={"deeds": [39]}, take={"deeds": [1]}), do(1, "accept")]
    outcome = played(edition="eventyr", deeds=deeds, commands=[*trade, do(0, "redeem", 6), do(1, "redeem", 39)])
    assert [(bill["debtor"], bill["amount"]) for bill in outcome["bills"]] == [(0, 3), (1, 20)]
    assert reasons(outcome) == {2: "bill_waiting", 3: "bill_waiting"}
    assert len(played(edition="eventyr", deeds=deeds, commands=[*trade, do(0, "redeem", 1)])["bills"]) == 1


def test_no_card_is_lost_when_one_is_drawn_kept_or_handed_in():
    before = position({"cards": ["luck.release"]}, cards=["chance.release"]).state.decks["chance"]
    kept = state_after({"cards": ["luck.release"]}, dice=TO_CHANCE, cards=["chance.release"], commands=[ROLL])
    assert (kept.decks["chance"], kept.players[0].cards) == (before[1:], ("luck.release", "chance.release"))
    used = state_after({"jailed": True, "attempts": 1, "cards": ["luck.release"]}, commands=[do(0, "use_card")])
    assert (len(used.decks["luck"]), used.players[0].attempts) == (16, 0)


def test_claims_add_up_become_bills_once_and_lapse_with_their_owner():
    landings = {"deeds": owned(1, 6) | owned(2, 8), "dice": [[3, 3], [1, 1]], "options": {"claim_rent": True}}

    def creditors(*commands):
        outcome = played({}, {}, {}, **landings, commands=[ROLL, END, ROLL, *commands])
        return [claim["creditor"] for claim in outcome["claims"]]

    assert (creditors(), creditors(do(1, "claim_rent")), creditors(do(2, "give_up"))) == ([1, 2], [2], [1])


def test_jail_begins_and_ends_with_no_tries_counted():
    assert state_after({"position": 27}, dice=[[1, 2]], commands=[ROLL]).players[0].attempts == 0
    gone = state_after({"jailed": True, "attempts": 2}, {}, {}, commands=[do(0, "give_up")])
    assert gone.players[0] == Player(0, position=10, out=True)


def test_a_turn_counts_once_and_the_next_begins_with_no_doubles():
    state = state_after(dice=TO_JAIL_VISIT * 2, commands=[ROLL, END, do(1, "roll"), do(1, "end_turn")])
    assert (state.turns_played, state.doubles) == (2, 0)


def test_the_game_ends_when_the_turns_own_player_leaves_only_one():
    assert played(commands=[do(0, "give_up")])["winners"] == [1]


def test_a_round_ends_as_the_turn_passes_over_a_starter_who_is_out():
    turns = [do(player, name) for player in (1, 2, 3) for name in ("roll", "end_turn")]
    game_so_far = {"options": {"round_limit": 2}, "dice": TO_JAIL_VISIT * 3}
    before_the_end = state_after({}, {}, {}, {}, **game_so_far, commands=[do(0, "give_up"), *turns[:-1]])
    after_it = state_after({}, {}, {}, {}, **game_so_far, commands=[do(0, "give_up"), *turns])
    assert (ending.is_last_round(before_the_end), ending.is_last_round(after_it)) == (False, True)
    assert ending.is_last_round(state_after(commands=[do(0, "call_time")]))


def test_a_deed_that_is_unsold_or_mortgaged_has_no_rent():
    state = position(deeds=owned(0, 1, mortgaged=True)).state
    assert (values.rent_rate(state, 1), values.rent_rate(state, 3)) == (0, 0)


@pytest.mark.parametrize("seed", range(5))
def test_a_free_pair_is_never_a_whole_group(seed):
    state = opening.lay_out(position(options={"free_pairs": True}).state.rules, 4, seed)
    opening.begin(state, seed)
    assert [state.owners[street] for street in (1, 3, 37, 39)] == [None] * 4


@pytest.mark.parametrize(
    ("level", "elsewhere", "reason"), [(4, (5, 5, 5, 5), "no_hotels_left"), (1, (4, 4, 2), "no_houses_left")]
)
def test_the_bank_runs_out_of_each_kind(level, elsewhere, reason):
    deeds = owned(0, 1, 3, buildings=level) | built_elsewhere(*elsewhere)
    assert reasons(played({}, {}, {}, edition="eventyr", deeds=deeds, commands=[do(0, "build", 1)])) == {0: reason}


@pytest.mark.parametrize(("elsewhere", "levels"), [((4, 4), (4, 4)), ((4, 4, 1), (2, 2))])
def test_a_hotel_comes_down_as_far_as_the_banks_and_the_groups_houses_reach(elsewhere, levels):
    deeds = owned(0, 1, buildings=5) | owned(0, 3, buildings=4) | built_elsewhere(*elsewhere)
    state = state_after({}, {}, {}, edition="eventyr", deeds=deeds, commands=[do(0, "sell", 1)])
    assert repr((state.buildings[1], state.buildings[3])) == repr(levels)


def auction_for_a_house(*commands, cash=(150, 200), in_bank=6, **options):
    """Houses cost 50 on both rivals' streets, so with that cash they want three and four."""
    deeds = owned(0, 1, 3) | owned(1, 6, 8, 9) | built_elsewhere(3, 3, 2, extra=8 - in_bank)
    players = [{"cash": each} for each in (*cash, 0)]
    return played(*players, edition="eventyr", deeds=deeds, options=options, commands=[do(0, "build", 1), *commands])


@pytest.mark.parametrize(
    ("position", "is_scarce"),
    [
        ({}, True),
        ({"cash": (150, 199)}, False),
        ({"cash": (1500, 49)}, False),
        ({"cash": (1500, 1500), "in_bank": 7}, False),
        ({"auctions": False}, False),
        ({"limited_buildings": False}, False),
    ],
)
def test_a_house_is_auctioned_only_when_more_are_wanted_than_the_six_that_are_left(position, is_scarce):
    assert bool(auction_for_a_house(**position)["auction"]) == is_scarce


def test_a_bid_for_a_house_beats_the_last_by_one_and_names_the_bidders_own_street():
    bids = [do(1, "bid", 6, amount=50), do(1, "bid", 3, amount=51), do(1, "bid", 6, amount=51)]
    outcome = auction_for_a_house(*bids)
    assert (reasons(outcome), outcome["auction"]["leader"]) == ({1: "bid_too_low", 2: "wrong_building"}, 1)


def test_a_builder_who_is_outbid_and_passes_is_asked_about_the_next_house():
    commands = [do(1, "bid", 6, amount=51), do(0, "pass"), do(1, "build", 8)]
    assert auction_for_a_house(*commands, cash=(500, 500))["auction"]["leader"] == 1


@pytest.mark.parametrize(("hotels_elsewhere", "is_scarce"), [((5, 5, 5), True), ((5, 5), False)])
def test_a_hotel_is_scarce_from_three(hotels_elsewhere, is_scarce):
    deeds = owned(0, 1, 3, buildings=4) | owned(1, 37, 39, buildings=4) | built_elsewhere(*hotels_elsewhere)
    outcome = played({}, {}, {"cash": 0}, edition="eventyr", deeds=deeds, commands=[do(0, "build", 1)])
    assert bool(outcome["auction"]) == is_scarce


def test_two_who_pass_on_a_house_are_both_left_in_peace():
    deeds = owned(0, 1, 3) | owned(1, 6, 8, 9) | owned(3, 37, 39) | built_elsewhere(3, 3, 3)
    commands = [do(0, "build", 1), do(1, "pass"), do(3, "pass"), do(0, "build", 3)]
    outcome = played({}, {}, {"cash": 0}, {}, edition="eventyr", deeds=deeds, commands=commands)
    assert (outcome["auction"], reasons(outcome)) == (None, {})
