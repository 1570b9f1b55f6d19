import sys

from tests.devices import x_input


def test_real_fingers_and_a_pen_press_in_a_window_away_from_the_origin(bench, needs):
    needs(not x_input.what_is_missing(), x_input.what_is_missing())
    bench.needs(openbox="openbox")
    hands = bench.start(sys.executable, "-m", "tests.devices.x_hands")
    bench.until(lambda: hands.poll() == 0, "all is pressed", hands)
    assert bench.said(hands).split() == [
        "both_take_a_turn",
        "a_pen_takes_the_invitation",
        "fingers_are_told_apart_by_paddle",
    ]
