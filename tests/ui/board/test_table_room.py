"""Plaques, paddles and labels keep to their own room on the table."""

import itertools
import json

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible

from tests.positions import do, owned
from tests.ui import inspection

SIDES = {"b": "bottom", "l": "left", "t": "top", "r": "right"}
# Of 16 letters, from usual to the widest there can be.
NAMES = ["Maximilianusborg", "MAXIMILIANUSBORG", "W" * 16, "Anne-Margrethe Ø", "M" + "m" * 15, "Wilhelmine Møyås"]
AUCTION = {"edition": "eventyr", "dice": [[1, 2]], "commands": [do(0, "roll"), do(0, "decline")]}


def seated(sides, **rest):
    return [{"side": SIDES[side], **rest} for side in sides]


def faults(app):
    """The widest names have to shrink."""
    return [fault for fault in inspection.faults(app) if not fault.startswith("text of")]


@pytest.mark.parametrize(("sides", "size"), [("bbbbtr", (1024, 600)), ("llrrtb", (600, 1024))])
def test_no_change_of_cash_is_hidden(table, sides, size):
    app = table(*seated(sides), edition="eventyr", deeds=owned(0, 5), window={"size": size})
    # This page has a tab that stands out from the panel.
    app.tap("open_trade")
    for _ in SIDES:
        app.tap("turn_hand")
        for player in app.table.board.players:
            player.cashMoved.emit("+1 234 gull", True)
        assert app.texts().count("+1 234 gull") == 6
        assert not any(app.box(f"plaque-{player}").intersects(app.box("steps")) for player in range(1, 6))
        assert faults(app) == []


def test_a_change_of_cash_follows_its_player_into_the_hand(table):
    app = table({"position": 2}, deeds=owned(1, 5), dice=[[1, 2]], commands=[do(0, "roll")])
    app.tap("pay", "end_turn")
    assert (app.texts("panel-name"), app.says("+250 kr", "turn-panel")) == (["Ola"], True)


@pytest.mark.parametrize(("sides", "size"), [("blttrb", (1024, 600)), ("llrrtb", (600, 1024))])
def test_paddles_cover_no_square_in_any_seating(table, sides, size):
    app = table(*seated(sides), window={"size": size}, **AUCTION)
    assert faults(app) == []

    seatings = [
        list(each) for count in range(2, 7) for each in itertools.combinations_with_replacement(range(4), count)
    ]
    arranged = f"""JSON.stringify({seatings}.map(sides =>
        Layout.arrange(root.width, root.height, sides, root.largestPaddle, root.gap, true)))"""
    for shape in (size, (1024, 768) if size[0] > size[1] else (768, 1024)):
        app.resize(*shape)
        middle = app.item("lot").parentItem().boundingRect()
        for seating, layout in zip(seatings, json.loads(inspection.evaluate(app.item("lot"), arranged)), strict=True):
            boxes = [QRectF(*(layout["room"][key] for key in ("x", "y", "width", "height")))]
            assert min(boxes[0].width(), boxes[0].height()) >= 96, seating
            for place in layout["places"]:
                width, height = (layout["paddle"]["width"], layout["paddle"]["height"])[
                    :: -1 if place["side"] % 2 else 1
                ]
                boxes.append(QRectF(place["x"] - width / 2, place["y"] - height / 2, width, height))
            assert all(inspection.grown(middle, 0.01).contains(box) for box in boxes), seating
            assert not any(one.intersects(other) for one, other in itertools.combinations(boxes, 2)), seating


def test_plaques_have_room_in_any_seating(table):
    app = table(*[{}] * 6, edition="eventyr")
    seatings = [list(each) for each in itertools.combinations_with_replacement(range(4), 6)]
    cramped = f"""JSON.stringify({seatings}.filter(sides => Seating.arrange(root.area, sides.map(side => ({{
        side, width: side % 2 ? root.slot.height : root.slot.width,
        height: side % 2 ? root.slot.width : root.slot.height
    }})), Array.from(root.obstacles), Theme.u).some(spot => spot.isCramped)))"""
    for shape in ((1280, 800), (800, 1280), (1024, 600), (600, 1024), (1024, 768)):
        app.resize(*shape)
        assert json.loads(inspection.evaluate(app.item("plaque-0"), cramped)) == [], shape


def test_names_of_sixteen_letters_stay_whole(table):
    players = [player | {"name": name, "cash": 1_234_567} for player, name in zip(seated("blttrb"), NAMES, strict=True)]
    window = {"size": (1024, 600), "large_text": True}
    app = table(*players[2:], *players[:2], edition="eventyr", dice=[[1, 2]], window=window)
    for taps in ([], ["open_trade", "partner-5"], ["cancel", "roll", "decline", "paddle-0/bid"]):
        app.tap(*taps)
        assert faults(app) == []
    assert set(NAMES) <= set(app.texts())


def test_mortgaged_fits_on_every_square(table):
    window = {"size": (800, 1280), "language": "en"}
    app = table(deeds=owned(0, 1, 11, 25, 37, mortgaged=True), window=window)
    assert (faults(app), app.says("Mortgaged", "square-37")) == ([], True)


def test_a_screen_reader_can_tell_the_rents_of_a_deed_apart(table):
    app = table(window={"language": "en"})
    app.tap("square-39")

    def names(face):
        children = [face.child(number) for number in range(face.childCount())]
        own = [face.text(QAccessible.Text.Name)] if face.role() == QAccessible.Role.StaticText else []
        return own + [name for child in children if not child.state().invisible for name in names(child)]

    spoken = [
        name.replace("\N{NO-BREAK SPACE}", " ") for name in names(QAccessible.queryAccessibleInterface(app.window))
    ]
    assert "" not in spoken
    rents = dict(itertools.pairwise(spoken))
    rows = ["Rent with one building", "Rent with 4 buildings", "Rent when fully built"]
    assert [rents[row] for row in rows] == ["2,000 kr", "17,000 kr", "20,000 kr"]


def test_five_plaques_in_portrait_stay_by_their_seats(table):
    app = table(*({"side": side} for side in ("bottom", "left", "top", "top", "right")), edition="eventyr")
    app.resize(800, 1280)
    bottom, left, top, other_top, right = (app.middle(f"plaque-{player}") for player in range(5))
    assert max(top.y(), other_top.y()) < 400 < 900 < bottom.y()
    assert left.x() < 200 < 600 < right.x()
