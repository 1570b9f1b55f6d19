"""A press belongs to the showing of a button that the finger came down on."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from kleppesto_qt.texts import touches
from kleppesto_qt.viewmodels.input.action import ActionShown, ActionView, Button
from kleppesto_qt.viewmodels.press_result import Remark


@pytest.fixture
def view(qapp):
    parent = QObject()
    view = ActionView(parent)
    assert view.parent() is parent
    yield view


def button(says, **rest):
    return Button("buy", "Kjøp", lambda: says and Remark(says), **{"guarded": True} | rest)


def test_a_button_is_shown_as_it_was_offered(view):
    offered = Button("pay", "Betal", print, "til Ola", "coins", "", True, True, True, dismisses=True, suggested=True)
    view.offer(offered, 7)
    shown = ActionShown(True, "pay", "Betal", "til Ola", "coins", "", True, True, True, True, True, True, True, 7)
    assert view.shown == shown
    view.offer(replace(offered, name="buy", reason="For dyrt", plain=True), 8)
    assert view.shown == replace(
        shown, name="buy", reason="For dyrt", gold=False, suggested=False, is_default=False, stamp=8
    )
    view.offer(Button("hint", "Tips", print), 9)
    assert view.shown == ActionShown(True, "hint", "Tips")
    view.offer(Button("close", "Lukk", print, dismisses=True), 10)
    assert view.shown.stamp == 10
    view.offer(None, 11)
    assert view.shown == ActionShown()


def test_a_press_runs_the_button_unless_it_has_a_reason(view):
    assert view.press(0) == touches.changed()
    view.offer(button(None), 1)
    assert view.press(1) == ""
    view.offer(button("kjøpt", reason="For dyrt"), 2)
    assert view.press(2) == "For dyrt"


def test_a_button_whose_showing_has_passed_cannot_be_pressed(view):
    view.offer(button("first"), 1)
    view.offer(button("second"), 2)
    assert (view.press(1), view.press(2)) == (touches.changed(), "second")


def test_a_bid_stays_the_bid_that_the_finger_came_down_on_until_the_lot_is_sold(view):
    view.offer(button("10", lot=0, meaning=10), 1)
    view.offer(button("10 again", lot=0, meaning=10), 2)
    assert (view.shown.stamp, view.press(1)) == (1, "10 again")
    view.offer(button("20", lot=0, meaning=20), 3)
    assert (view.press(1), view.press(3)) == ("10 again", "20")
    view.offer(button("next lot", lot=1, meaning=20), 4)
    assert (view.press(1), view.press(3), view.press(4)) == (touches.changed(), touches.changed(), "next lot")
