"""Each command says exactly what happened. The screen, the history and the story know nothing else."""

import pytest

from kleppesto_qt.engine import events as e
from kleppesto_qt.engine import game
from kleppesto_qt.engine.events import Outcome, Throw
from kleppesto_qt.engine.rules import opening
from kleppesto_qt.engine.state import Auction, Bill, Goods, Lot, Proposal, Purpose
from tests.positions import do, owned, position

# The second player acts, so that a player who is left out of an event cannot pass for the first.
ROLL, PAY, END = do(1, "roll"), do(1, "pay"), do(1, "end_turn")
TO_JAIL_VISIT = [4, 6]
TO_CHANCE = [3, 4]


def events_of_the_last(*commands, actor=None, **rest):
    """Plays the commands in a game of three, in the second player's turn, and gives the last command's events."""
    scenario = position({}, actor or {}, {}, turn=1, commands=list(commands), **rest)
    return [game.apply(scenario.state, command) for command in scenario.commands][-1]


def events_after_the_move(**rest):
    return events_of_the_last(ROLL, **rest)[2:]


def test_a_throw_past_start():
    assert events_of_the_last(ROLL, actor={"position": 38}, dice=[[1, 2]]) == [
        e.DiceThrown(1, (1, 2), Throw.TURN),
        e.Moved(1, 38, 1, 3),
        e.Paid(None, 1, 2000, Purpose.SALARY),
    ]


def test_buying():
    assert events_of_the_last(ROLL, do(1, "buy"), dice=[[1, 2]]) == [
        e.OwnerChanged(3, 1),
        e.Paid(1, None, 600, Purpose.PURCHASE, 3),
    ]


@pytest.mark.parametrize(
    ("landing", "bill"),
    [
        ({"dice": [[1, 2]], "deeds": owned(2, 3)}, Bill(1, 2, 40, Purpose.RENT, 3)),
        ({"dice": [[1, 3]]}, Bill(1, None, 2000, Purpose.TAX, 4)),
        ({"dice": [TO_CHANCE], "cards": ["chance.cost"]}, Bill(1, None, 150, Purpose.CARD, card="chance.cost")),
        (
            {"dice": [TO_CHANCE], "cards": ["chance.transport-a"], "deeds": owned(2, 15)},
            Bill(1, 2, 500, Purpose.RENT, 15, "chance.transport-a"),
        ),
    ],
)
def test_a_bill_and_its_payment_name_the_same_cause(landing, bill):
    assert events_of_the_last(ROLL, **landing)[-1] == e.BillOpened(bill)
    paid = e.Paid(bill.debtor, bill.creditor, bill.amount, bill.purpose, bill.square, bill.card)
    assert events_of_the_last(ROLL, PAY, **landing) == [paid]


def test_the_throw_for_the_nearest_utility():
    assert events_after_the_move(dice=[TO_CHANCE, [2, 3]], cards=["chance.utility"], deeds=owned(2, 12)) == [
        e.CardDrawn(1, "chance.utility"),
        e.Moved(1, 7, 12, 5),
        e.DiceThrown(1, (2, 3), Throw.UTILITY),
        e.BillOpened(Bill(1, 2, 5 * 250, Purpose.RENT, 12, "chance.utility")),
    ]


@pytest.mark.parametrize(
    ("card", "effect"),
    [
        ("chance.gain-a", e.Paid(None, 1, 500, Purpose.CARD, card="chance.gain-a")),
        ("chance.release", e.CardMoved("chance.release", None, 1)),
        ("chance.jail", e.Jailed(1, for_doubles=False)),
        ("chance.to-11", e.Moved(1, 7, 11, 4)),
    ],
)
def test_a_card(card, effect):
    assert events_after_the_move(dice=[TO_CHANCE], cards=[card]) == [e.CardDrawn(1, card), effect]


def test_a_claim_becomes_a_bill():
    landing = {"dice": [[1, 2]], "deeds": owned(2, 3), "options": {"claim_rent": True}}
    claim = Bill(1, 2, 40, Purpose.RENT, 3)
    assert events_after_the_move(**landing) == [e.RentClaimable(claim)]
    assert events_of_the_last(ROLL, do(2, "claim_rent"), **landing) == [e.BillOpened(claim)]


def test_the_fairy_gives_a_deed_or_pays_its_rent():
    flight = {"actor": {"position": 1}, "dice": [[1, 1]], "options": {"fairy": True}, "fairy": 1}
    arrival = [e.FairyMoved(3), e.Moved(1, 1, 3, 2)]
    assert events_of_the_last(ROLL, **flight)[1:] == [*arrival, e.OwnerChanged(3, 1), e.FairyGaveDeed(1, 3)]
    assert events_of_the_last(ROLL, **flight, deeds=owned(2, 3))[3:] == [e.Paid(None, 2, 40, Purpose.FAIRY, 3)]


def test_taking_the_pot():
    assert events_after_the_move(actor={"position": 17}, dice=[[1, 2]], options={"parking_pot": True}, pot=70) == [
        e.Paid(None, 1, 70, Purpose.POT),
        e.PotChanged(0),
    ]


def test_ending_a_turn():
    assert events_of_the_last(ROLL, END, dice=[TO_JAIL_VISIT]) == [e.TurnStarted(2)]
    assert events_of_the_last(ROLL, END, dice=[[5, 5]]) == [e.TurnStarted(1, extra_roll=True)]


def test_a_third_double():
    events = events_of_the_last(ROLL, END, ROLL, END, ROLL, dice=[[5, 5]] * 3)
    assert events[1:] == [e.Jailed(1, for_doubles=True)]


def test_the_ways_out_of_jail():
    jailed = {"jailed": True, "cards": ["luck.release"]}
    assert events_of_the_last(ROLL, actor=jailed, dice=[[1, 2]])[1:] == [e.StayedInJail(1, 1)]
    assert events_of_the_last(do(1, "use_card"), actor=jailed) == [e.CardMoved("luck.release", 1, None), e.Freed(1)]
    fine = e.Paid(1, None, 500, Purpose.FINE)
    assert events_of_the_last(do(1, "pay_fine"), actor=jailed, options={"early_fine": True}) == [fine, e.Freed(1)]
    last_try = {"actor": jailed | {"attempts": 2}, "dice": [[1, 2]]}
    leaving = [e.Freed(1), e.Moved(1, 10, 13, 3)]
    assert events_of_the_last(ROLL, PAY, **last_try) == [fine, *leaving]
    assert events_of_the_last(ROLL, **last_try, options={"fine": 0})[1:] == [e.StayedInJail(1, 3), *leaving]


@pytest.mark.parametrize(
    ("command", "deeds", "change", "payment"),
    [
        ("build", owned(1, 1, 3), e.BuildingsChanged(3, 1), e.Paid(1, None, 500, Purpose.HOUSE, 3)),
        ("build", owned(1, 1, 3, buildings=4), e.BuildingsChanged(3, 5), e.Paid(1, None, 500, Purpose.HOTEL, 3)),
        ("sell", owned(1, 1, 3, buildings=2), e.BuildingsChanged(3, 1), e.Paid(None, 1, 250, Purpose.SALE, 3)),
        (
            "sell_group",
            owned(1, 1, buildings=1) | owned(1, 3),
            e.BuildingsChanged(1, 0),
            e.Paid(None, 1, 250, Purpose.SALE, 1),
        ),
        ("mortgage", owned(1, 3), e.MortgageChanged(3, True), e.Paid(None, 1, 300, Purpose.MORTGAGE, 3)),
        (
            "redeem",
            owned(1, 3, mortgaged=True),
            e.MortgageChanged(3, False),
            e.Paid(1, None, 330, Purpose.REDEMPTION, 3),
        ),
    ],
)
def test_managing_a_deed(command, deeds, change, payment):
    assert events_of_the_last(ROLL, do(1, command, 3), deeds=deeds, dice=[TO_JAIL_VISIT]) == [change, payment]


def test_an_auction():
    commands = [ROLL, do(1, "decline"), do(2, "bid", amount=100), do(0, "pass"), do(1, "pass")]
    told = [events_of_the_last(*commands[:count], dice=[[1, 2]], options={"auctions": True}) for count in range(2, 6)]
    assert told == [
        [e.AuctionOpened(Auction(Lot.DEED, 3, (0, 1, 2)))],
        [e.BidMade(2, 100)],
        [e.Passed(0)],
        [
            e.Passed(1),
            e.AuctionClosed(Auction(Lot.DEED, 3, (2,), leader=2, amount=100, have_bid=(2,))),
            e.OwnerChanged(3, 2),
            e.Paid(2, None, 100, Purpose.BID, 3),
        ],
    ]


OFFER = do(1, "offer", to=2, give={"deeds": [3], "cards": ["luck.release"]}, take={"cash": 70})
OFFERED = Proposal(1, 2, Goods(deeds=(3,), cards=("luck.release",)), Goods(cash=70))


def events_after_an_offer(*commands, dice=TO_JAIL_VISIT, **options):
    options |= {"trade_cards": True, "counter_offers": True, "transfer_interest": True}
    position = {"deeds": owned(1, 3, mortgaged=True) | owned(0, 6), "actor": {"cards": ["luck.release"]}}
    return events_of_the_last(ROLL, OFFER, *commands, dice=[dice], options=options, **position)


def test_a_trade():
    assert events_after_an_offer() == [e.OfferMade(OFFERED)]
    assert events_after_an_offer(do(2, "accept")) == [
        e.OfferClosed(OFFERED, Outcome.ACCEPTED),
        e.OwnerChanged(3, 2),
        e.CardMoved("luck.release", 1, 2),
        e.Paid(2, 1, 70, Purpose.TRADE),
        e.BillOpened(Bill(2, None, 30, Purpose.INTEREST, 3)),
    ]


@pytest.mark.parametrize(
    ("command", "outcome", "rest"),
    [
        (do(2, "reject"), Outcome.REJECTED, {}),
        (do(1, "withdraw"), Outcome.WITHDRAWN, {}),
        (do(2, "offer", to=1, take={"deeds": [3]}), Outcome.COUNTERED, {}),
        (END, Outcome.LAPSED, {}),
        (do(1, "redeem", 3), Outcome.LAPSED, {}),
        (do(0, "give_up"), Outcome.LAPSED, {}),
        (do(0, "call_time"), Outcome.LAPSED, {"last_lap": False}),
        (do(0, "claim_rent"), Outcome.LAPSED, {"dice": [2, 4], "claim_rent": True}),
        (do(1, "decline"), Outcome.LAPSED, {"dice": [2, 3], "auctions": True}),
        (PAY, Outcome.LAPSED, {"dice": [1, 3]}),
    ],
)
def test_an_offer_that_comes_to_nothing(command, outcome, rest):
    assert e.OfferClosed(OFFERED, outcome) in events_after_an_offer(command, **rest)


def test_going_out_to_a_creditor():
    deeds = owned(2, 39) | owned(1, 5, mortgaged=True)
    debtor = {"cash": 7, "position": 36, "cards": ["luck.release"]}
    assert events_of_the_last(ROLL, do(1, "give_up"), actor=debtor, deeds=deeds, dice=[[1, 2]]) == [
        e.OwnerChanged(5, 2),
        e.CardMoved("luck.release", 1, 2),
        e.Paid(1, 2, 7, Purpose.ESTATE),
        e.GaveUp(1, 2),
        e.TurnStarted(2),
    ]


def test_the_end():
    assert events_of_the_last(do(2, "call_time")) == [e.TimeCalled(2, last_lap=True)]
    assert events_of_the_last(do(2, "call_time"), actor={"cash": 1}, options={"last_lap": False}) == [
        e.TimeCalled(2, last_lap=False),
        e.GameEnded((0, 2)),
    ]


def new_game(seed=1, **options):
    return opening.lay_out(position(options=options).state.rules, 3, seed)


def test_the_throws_for_first_go_on_among_those_who_tie():
    state = new_game(roll_for_first=True, late_seat_bonus=True)
    state.scripted_dice = ((1, 2), (4, 5), (3, 6), (2, 2), (1, 2))
    throws = [e.DiceThrown(*throw, Throw.FIRST) for throw in zip((0, 1, 2, 1, 2), state.scripted_dice, strict=True)]
    bonuses = [e.Paid(None, 2, 2000, Purpose.DEAL), e.Paid(None, 0, 4000, Purpose.DEAL)]
    assert opening.begin(state, 1) == [*throws, *bonuses, e.TurnStarted(1)]
    assert (state.turn, state.starter) == (1, 1)


def test_a_head_start():
    assert opening.give_head_start(new_game(start_cash=1000), 1) == [e.Paid(None, 1, 333, Purpose.DEAL)]


def test_a_short_game_deals_two_deeds_to_each_at_their_price():
    state = new_game(short_game=True)
    events = opening.begin(state, 1)
    dealt = [event for event in events if isinstance(event, e.OwnerChanged)]
    assert [event.owner for event in dealt] == [0, 0, 1, 1, 2, 2]
    assert [event for event in events if isinstance(event, e.Paid)] == [
        e.Paid(each.owner, None, state.rules.squares[each.square].price, Purpose.DEAL, each.square) for each in dealt
    ]


def test_the_seed_decides_the_decks_the_deal_and_the_dice():
    def opened(seed):
        state = new_game(seed, short_game=True)
        opening.begin(state, seed)
        return state.decks, state.owners, state.chance

    assert opened(1) == opened(1)
    assert all(one != other for one, other in zip(opened(1), opened(2), strict=True))
