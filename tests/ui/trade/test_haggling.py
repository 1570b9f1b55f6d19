import pytest

from tests.positions import do, owned

ROLLED = {"dice": [[4, 6]], "commands": [do(0, "roll")]}
SHARED = owned(0, 16, 18, 24) | owned(2, 19, 21, 23) | owned(1, 5)


@pytest.mark.parametrize("partner", [{}, {"bot": "normal"}, {"bot": "hard"}, {"bot": "easy"}])
def test_a_suggested_swap_is_offered_in_three_taps_and_a_computer_takes_it(table, partner):
    app = table({}, {}, partner, {}, deeds=SHARED, **ROLLED)
    app.tap("open_trade", "suggest")
    assert [text for text in app.texts() if "får heile" in text] == [
        "Siv får heile fargegruppa",
        "Kari får heile fargegruppa",
    ]
    app.tap("offer")
    assert app.state.offer.receiver == 2
    app.let_computers_play(1) if partner else app.tap("accept")
    assert {app.state.owners[deed] for deed in (16, 18, 19)} | {app.state.owners[deed] for deed in (21, 23, 24)} == {
        0,
        2,
    }
    assert app.state.owns_group(app.state.owners[16], 16)


def test_with_nothing_to_suggest_it_says_so(table):
    app = table(**ROLLED)
    app.tap("open_trade", "suggest")
    assert app.says("finst det ikkje noko byte", "explanation")


@pytest.mark.parametrize("answer", [["reject"], ["withdraw"]])
def test_an_offer_that_came_to_nothing_is_changed_and_made_again_in_three_taps(table, answer):
    app = table({}, {}, {}, deeds=SHARED, **ROLLED)
    app.tap("open_trade", "partner-2", "square-19", "square-24", "give-more", "offer", *answer)
    app.tap("open_trade", "give-more", "offer")
    offer = app.state.offer
    assert (offer.receiver, offer.give.deeds, offer.take.deeds, offer.give.cash) == (2, (24,), (19,), 200)


def test_a_refused_offer_outlasts_a_restart_and_goes_when_it_is_cancelled(table, launch):
    app = table({}, {}, {}, deeds=SHARED, **ROLLED)
    app.tap("open_trade", "square-5", "offer", "reject")
    app.close()
    app = launch()
    app.tap("resume", "open_trade")
    assert app.session.table_state.draft.take.deeds == (5,)
    app.tap("cancel", "open_trade")
    assert app.session.table_state.draft.take.deeds == ()


def test_the_meter_follows_the_deal_and_only_advises(table):
    app = table({}, {}, {}, deeds=SHARED, **ROLLED)
    app.tap("open_trade", "partner-2", "square-19")
    assert app.texts("meter") == ["Klart best for Kari"]
    app.tap("square-19", "square-24")
    assert app.texts("meter") == ["Klart best for Siv"]
    app.tap("suggest")
    assert app.texts("meter") == ["Eit jamt byte"]
    app.tap("cancel", "open_trade", "partner-2", "square-19", "offer")
    assert app.texts("meter") == ["Klart best for Kari"]
    app.tap("accept")
    assert app.state.owners[19] == 0


def test_a_long_deal_is_put_together_without_scrolling(table):
    deeds = (1, 3, 5, 6, 8, 9)
    app = table(deeds=owned(0, *deeds), **ROLLED)
    app.tap("open_trade", *(f"square-{deed}" for deed in deeds))
    names = {app.live.phrases.square(deed) for deed in deeds}
    shown = [
        item for item in app.items(app.item("give")) if item.inherits("QQuickText") and item.property("text") in names
    ]
    assert len(shown) == len(deeds)
    assert all(app.box(item).bottom() < app.box("give-amount").top() for item in shown)


def test_a_rival_comes_down_when_the_person_comes_up_and_says_when_its_price_is_final(table):
    app = table({}, {"bot": "seal"}, {}, deeds=SHARED, **ROLLED)
    app.tap("open_trade", "square-5", "offer")
    app.let_computers_play(1)
    said = []
    for _ in range(3):
        app.tap("another_price", "give-more", "offer")
        app.let_computers_play(1)
        said.append((app.says("eg går litt ned"), app.says("Siste pris")))
    assert said == [(True, False), (True, False), (False, True)]
    app.tap("offer")
    app.let_computers_play(1)
    assert app.state.owners[5] == 0


def asked_by_a_rival(table, **options):
    """The computer has the turn, and wants the last street of its group."""
    deeds = owned(1, 16, 18) | owned(0, 19)
    dice = [[4, 6], *[[4, 6], [4, 6]] * 3]
    app = table({}, {"bot": "seal"}, deeds=deeds, turn=1, dice=dice, options=options)
    app.let_computers_play()
    assert app.state.offer.take.deeds == (19,)
    return app


def test_a_rival_says_why_it_wants_a_deed(table):
    assert asked_by_a_rival(table).says("Med Kleppevegen får eg heile fargegruppa")


def test_a_rivals_offer_is_answered_with_a_counter_offer(table):
    app = asked_by_a_rival(table, counter_offers=True)
    cash = app.state.offer.give.cash
    app.tap("counter", "take-more", "offer")
    assert (app.state.offer.sender, app.state.offer.give.deeds, app.state.offer.take.cash) == (0, (19,), cash + 100)


def test_another_price_waits_for_the_persons_turn_where_the_rules_allow_no_offer_now(table, launch):
    app = asked_by_a_rival(table, counter_offers=False, act_between_turns=False)
    cash = app.state.offer.give.cash
    app.tap("counter", "take-more", "keep_draft")
    assert app.state.offer is None
    app.let_computers_play()
    app.close()
    app = launch()
    app.tap("resume", "roll")
    assert app.texts("open_trade") == ["Ditt forslag"]
    app.tap("open_trade", "offer")
    assert (app.state.offer.give.deeds, app.state.offer.take.cash) == ((19,), cash + 100)


@pytest.mark.parametrize("level", ["normal", "hard", "otter"])
@pytest.mark.parametrize("is_marked", [True, False])
def test_no_computer_asks_for_a_deed_that_is_not_for_sale(table, level, is_marked):
    app = table({}, {"bot": level}, deeds=owned(1, 16, 18, 14) | owned(0, 19, 11, 13), dice=[[4, 6]] * 2)
    app.tap("square-19", *["not_for_sale"] * (1 if is_marked else 2), "close", "roll", "end_turn")
    app.let_computers_play()
    assert bool(app.state.offer and 19 in app.state.offer.take.deeds) != is_marked


def test_not_for_sale_refuses_the_offer_and_is_saved(table, launch):
    app = asked_by_a_rival(table)
    app.tap("not_for_sale")
    assert app.state.offer is None
    app.close()
    app = launch()
    app.tap("resume")
    assert app.session.table_state.not_for_sale == [19]
