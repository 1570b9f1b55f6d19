"""The lists of a trade: steady while it is put together, and wholly in sight when it is answered."""

import pytest

from tests.positions import do, owned, position
from tests.towns import town, write
from tests.ui import inspection
from tests.ui.screens import CARDS, PROPERTIES, crowded, whole_board_offered


def test_the_list_keeps_its_place_and_a_press_while_the_offer_changes(table):
    app = table({"cards": CARDS}, edition="eventyr", deeds=owned(0, *PROPERTIES))
    app.tap("open_trade", "add-luck.release", *(f"square-{square}" for square in PROPERTIES[1:14]))
    (scroller,) = [item for item in app.items(app.item("give")) if item.inherits("QQuickListView")]
    scroller.setProperty("contentY", 190)
    app.settle()
    place = app.box("remove-8")
    assert app.box(scroller).contains(place.center())
    for change in ("square-39", "square-1", "give-more", "square-39"):
        app.tap(change)
        assert app.box("remove-8") == place

    app.wait(1)
    app.touch(down={0: "remove-8"})
    app.table.tap_square(37)
    app.settle()
    app.touch(up=[0])
    assert app.session.table_state.draft.give.deeds == (1, 3, 5, 6, *PROPERTIES[5:14], 37)


def readable(app):
    """The words of the turn panel that are wholly in sight, with their size in pixels."""
    panel = app.item("turn-panel")
    parts = [part for part in inspection.walk(panel, app.box(panel)) if part.item.inherits("QQuickText")]
    texts = [inspection.Text(part, part.item.property("text")) for part in parts if not part.item.property("truncated")]
    return [(text.words, text.pixels) for text in texts if text.part.clip.contains(text.ink)]


def assert_all_in_sight(app, squares, smallest):
    assert app.offers("accept")
    sizes = dict(readable(app))
    assert [name for name in map(app.live.phrases.square, squares) if sizes.get(name, 0) < smallest] == []


@pytest.mark.parametrize(("edition", "given"), [("kleppesto", 28), ("eventyr", 13)])
def test_the_largest_trade_is_wholly_in_sight(launch, edition, given):
    app = launch(whole_board_offered(edition, given), language="en")
    interests = [app.state.rules.squares[square].interest for square in PROPERTIES]
    for size, smallest in (((1280, 800), 13), ((1024, 600), 10)):
        app.resize(*size)
        assert_all_in_sight(app, PROPERTIES, smallest)
        words = [words for words, _ in readable(app)]
        assert sorted(int(each) for each in words if each.isdigit()) == sorted(interests)
        assert app.says(f"Mortgage interest {sum(interests[:given]):,}", "give")
        assert (app.says("2 × ", "give"), app.says("1,234,566", "give"), app.says("1,234,565", "take")) == (True,) * 3


def test_a_large_trade_can_take_the_place_of_another(launch):
    app = launch(whole_board_offered(given=13), language="en")
    give, take = app.table.trade.give, app.table.trade.take
    given = give.shown
    give.show(take.shown)
    take.show(given)
    app.settle()
    assert_all_in_sight(app, PROPERTIES, 13)
    assert app.says(app.live.phrases.square(39), "give")


def test_the_largest_trade_can_be_countered(launch):
    app = launch(whole_board_offered(), language="en")
    app.tap("counter")
    assert (app.says("whole colour group", "take"), list(inspection.faults(app))) == (True, [])


@pytest.mark.parametrize("count", [2, 3, 28])
def test_a_trade_that_settles_a_bill_is_wholly_in_sight(launch, count):
    given = PROPERTIES[1 : count + 1]
    offer = do(0, "offer", to=1, give={"deeds": given}, settles_bill=True)
    deeds = owned(0, *given, mortgaged=True) | owned(1, 1)
    app = launch(crowded(at=38, dice=[[1, 2]], deeds=deeds, commands=[do(0, "roll"), offer]), size=(1024, 600))
    assert_all_in_sight(app, given, 10)
    assert list(inspection.faults(app)) == []


def test_long_street_names_are_whole_in_the_largest_trade(launch, tmp_path):
    path = write(tmp_path / "town.json", town(streets=[f"Professor Hansteens gate {n}" for n in range(22)]))
    offer = do(0, "offer", to=1, give={"deeds": PROPERTIES})
    deeds = owned(0, *PROPERTIES, mortgaged=True)
    commands = [do(0, "roll"), offer]
    app = launch(position({"position": 7}, edition=str(path), deeds=deeds, dice=[[1, 2]], commands=commands))
    assert_all_in_sight(app, PROPERTIES, 12)
