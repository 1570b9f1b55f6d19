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
