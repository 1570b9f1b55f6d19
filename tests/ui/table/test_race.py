"""Who leads, the last rounds, and how a family game ends."""

import pytest

from tests.positions import do, owned

FAMILY = {"first_out_end": True, "round_limit": 25}
# Kari has the most cash, and Ola is worth most.
RACE = ({"cash": 12_000}, {"cash": 7000}, {"cash": 3000})
HOTELS = owned(1, 37, 39, buildings=5)
RUIN = {"deeds": HOTELS, "dice": [[1, 2]], "commands": [do(0, "roll")], "options": FAMILY}
POOR = {"position": 36, "cash": 900}


def wearers(app):
    return [player for player in range(len(app.state.players)) if app.find(f"plaque-{player}/souwester")]


def scenes_until_rest(app):
    seen = []

    def note():
        scene = app.live.playback.scene
        if scene and scene not in seen:
            seen.append(scene)
        return not app.live.playback.moving

    app.clock.run(60, until=note)
    app.settle()
    return seen


def test_the_souwester_follows_worth_and_not_cash(table):
    app = table(*RACE, deeds=owned(1, 37, 39))
    bars = [player.shown.worth for player in app.table.board.players[:3]]
    assert wearers(app) == [1]
    assert [(bar.cash, bar.deeds) for bar in bars] == [
        pytest.approx(each) for each in ((12 / 14.5, 0), (7 / 14.5, 7.5 / 14.5), (3 / 14.5, 0))
    ]


def test_nobody_leads_while_the_richest_are_level(table):
    assert wearers(table()) == []


def test_the_rounds_pill_opens_the_standings_with_the_richest_first(table):
    app = table(*RACE, deeds=owned(1, 37, 39), options=FAMILY)
    app.tap("pause")
    texts = app.texts("standings")
    assert [text for text in texts if text.endswith(" kr")] == ["14 500 kr", "12 000 kr", "3 000 kr"]
    assert [text for text in texts if text in ("Kari", "Ola", "Siv")] == ["Ola", "Kari", "Siv"]


def test_the_last_three_rounds_are_announced(table):
    app = table({"position": 17}, {"position": 17}, dice=[[1, 2], [1, 2], *[[4, 6]] * 2], options={"round_limit": 5})
    announced = []
    while not app.state.winners:
        name = next(filter(app.offers, ("roll", "pay", "continue", "end_turn")))
        app.tap(name, watch=False)
        announced += [scene.amount for scene in scenes_until_rest(app) if scene.name == "round"]
    assert announced == [3, 2, 1]


def test_one_press_ends_a_family_game_and_everyone_counts_up(table):
    app = table(POOR, {"cash": 1000}, {"cash": 50_000}, **RUIN)
    assert app.says("Godt spela") and not app.find("open_give_up")
    app.tap("give_up", watch=False)
    counted = [(scene.name, scene.player, scene.amount) for scene in scenes_until_rest(app)]
    assert counted == [("count", 1, 1900 + 7500 + 20_000), ("count", 2, 50_000)]
    assert (app.page, app.state.winners) == ("over", (2,))


@pytest.mark.parametrize("sides", [("bottom", "bottom"), ("bottom", "top")])
def test_asking_to_be_let_off_takes_one_press_from_each(table, sides):
    app = table(POOR | {"side": sides[0]}, {"side": sides[1]}, {"side": sides[0]}, **RUIN)
    before = app.cash(0), app.cash(1)
    app.tap("offer")
    assert (app.page, app.state.offer.lets_off, app.table.turn_panel.shown.player) == ("answer", True, 1)
    app.tap("accept")
    assert (app.page, app.state.bills, app.cash(0), app.cash(1)) == ("act", (), *before)


def test_a_plea_that_is_refused_leaves_the_bill(table):
    app = table(POOR, {}, {}, **RUIN)
    app.tap("offer", "reject")
    assert (app.page, len(app.state.bills), app.offers("give_up")) == ("debt", 1, True)


def test_someone_who_is_out_among_computers_skips_to_the_result(table):
    computers = [{"bot": "normal"}] * 2
    app = table(POOR, *computers, **RUIN | {"options": {"round_limit": 25}})
    app.tap("open_give_up", "ask_again", "give_up")
    assert not app.state.winners and app.says("resultatet", "skip")
    app.tap("skip")
    assert app.page == "over" and app.state.winners
