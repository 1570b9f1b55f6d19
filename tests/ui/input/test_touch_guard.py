"""Each limit of the touch guard, from both sides. test_mistaps.py plays the same on the real screens."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QEventPoint, QMouseEvent
from PySide6.QtTest import QTest

from kleppesto_qt.texts import touches
from kleppesto_qt.viewmodels.input import contacts
from kleppesto_qt.viewmodels.input.touch_guard import Stakes
from tests.ui.driver import touch_screen
from tests.ui.input.pad import HERE, Pad

FAR = 100, 100


@pytest.fixture
def pad(qapp, request):
    pad = Pad(**getattr(request, "param", {}))
    yield pad
    pad.close()


@pytest.fixture
def sized(pad, monkeypatch):
    """Taps with a finger of some width, which QTest cannot give it."""

    def tap(width, **options):
        monkeypatch.setattr(contacts, "width_of", lambda point: width)
        return pad.tap(**options)

    return tap


def start_a_run(pad, pace=0.3, taps=2):
    """Taps on something harmless, after which a decision comes up under the finger."""
    pad.show(Stakes.HARMLESS, "roll")
    assert [pad.tap(after=pace if number else 3) for number in range(taps)] == ["fired"] * taps
    pad.show()


def test_each_contact_is_announced_with_its_number_and_place_and_still_reaches_the_window(pad):
    pad.tap(to=(510, 400))
    pad.tap(at=FAR)
    assert pad.heard == [
        *(("touched",), ("landed", 0, QPointF(*HERE)), ("lifted", 0, QPointF(510, 400))),
        *(("touched",), ("landed", 1, QPointF(*FAR)), ("lifted", 1, QPointF(*FAR))),
    ]
    assert pad.window.events == 5


@pytest.mark.parametrize(
    ("stakes", "to", "verdict"),
    [
        (Stakes.DECISION, (548, 400), "fired"),
        (Stakes.DECISION, (549, 400), "slid"),
        (Stakes.DECISION, (535, 435), "slid"),
        (Stakes.FREE_MOVE, (500, 449), "slid"),
        (Stakes.DISMISSAL, (650, 400), "fired"),
        (Stakes.HARMLESS, (750, 400), "slid"),
    ],
)
def test_a_wipe_is_over_48_pixels(pad, stakes, to, verdict):
    pad.stakes = stakes
    assert pad.tap(to=to) == verdict


def test_a_wipe_that_comes_back_is_still_a_wipe(pad):
    pad.touch(down={0: HERE})
    for place in (600, 400), HERE:
        pad.touch(move={0: place})
    pad.touch(up=[0])
    assert pad.verdicts == ["slid"]


@pytest.mark.parametrize(
    ("stakes", "hold", "verdict"),
    [
        (Stakes.DECISION, 1.5, "fired"),
        (Stakes.DECISION, 1.51, "held"),
        (Stakes.FREE_MOVE, 1.51, "held"),
        (Stakes.DISMISSAL, 9, "fired"),
    ],
)
def test_a_hold_is_over_a_second_and_a_half(pad, stakes, hold, verdict):
    pad.stakes = stakes
    assert pad.tap(hold=hold) == verdict


def test_a_hold_is_timed_by_the_device_also_when_its_counter_starts_again(pad):
    for handled_late, verdict in ((2, "fired"), (-2, "held"), (50, "held")):
        pad.wait(3)
        pad.touch(down={0: HERE})
        pad.clock.stall(2 if handled_late == 2 else 0)
        pad.device.behind += handled_late
        pad.touch(up=[0])
        assert pad.verdicts[-1] == verdict


@pytest.mark.parametrize("stakes", [Stakes.DISMISSAL, Stakes.FREE_MOVE, Stakes.DECISION])
@pytest.mark.parametrize(("after", "verdict"), [(0.29, "changed"), (0.3, "fired")])
def test_a_button_must_have_been_seen(pad, stakes, after, verdict):
    pad.show(stakes)
    assert pad.tap(after=after, hold=0.5) == verdict


@pytest.mark.parametrize("stakes", [Stakes.FREE_MOVE, Stakes.DECISION])
@pytest.mark.parametrize(("after", "verdict"), [(0.64, "changed"), (0.65, "fired")])
def test_a_button_must_have_been_found_after_all_has_moved(pad, stakes, after, verdict):
    pad.stakes = stakes
    pad.guard.note_buttons_moved()
    assert pad.tap(after=after) == verdict


@pytest.mark.parametrize(("pause", "verdict"), [(0.94, "in_a_run"), (0.96, "fired")])
def test_a_run_ends_with_a_pause(pad, pause, verdict):
    start_a_run(pad)
    assert pad.tap(after=pause) == verdict


@pytest.mark.parametrize(
    ("pace", "pause", "verdict"),
    [(1.5, 2.0, "in_a_run"), (1.5, 2.1, "fired"), (1.99, 2.6, "in_a_run"), (2.1, 1, "fired")],
)
def test_a_slow_run_needs_a_longer_pause(pad, pace, pause, verdict):
    start_a_run(pad, pace)
    assert pad.tap(after=pause) == verdict


def test_the_beat_of_a_run_counts_for_no_more_than_two_seconds(pad):
    start_a_run(pad, 1.99)
    pad.show(Stakes.HARMLESS)
    pad.tap(after=2.6)
    pad.show()
    assert pad.tap(after=2.8) == "fired"


def test_a_decision_sets_no_beat(pad):
    pad.tap()
    pad.show(Stakes.HARMLESS, "continue")
    pad.tap(after=1.9)
    pad.show()
    assert pad.tap(after=1) == "fired"


def test_a_stall_is_no_pause_and_a_late_event_no_run(pad):
    start_a_run(pad)
    pad.clock.due.clear()
    pad.clock.stall(3)
    pad.device.behind += 2.7
    assert pad.tap(after=0) == "in_a_run"
    pad.device.behind -= 50
    assert pad.tap(after=0.3) == "in_a_run"


@pytest.mark.parametrize(("away", "verdict"), [(63, "in_a_run"), (64, "fired")])
def test_a_run_is_on_one_place(pad, away, verdict):
    start_a_run(pad)
    assert pad.tap(after=0.4, at=(500 - away, 400)) == verdict


def test_a_run_follows_a_finger_that_drifts(pad):
    start_a_run(pad)
    assert [pad.tap(after=0.4, at=(500 + away, 400)) for away in (50, 100, 150)] == ["in_a_run"] * 3


def test_each_person_has_a_run_of_their_own(pad):
    start_a_run(pad)
    pad.touch(down={1: FAR})
    pad.stakes, pad.zone = Stakes.DECISION, pad.box
    assert pad.tap(after=0.4) == "in_a_run"


def test_a_tap_anywhere_belongs_to_the_one_that_set_things_moving(pad):
    pad.guard.note_motion()
    pad.then = pad.guard.note_motion
    start_a_run(pad, taps=1)
    pad.then = lambda: None
    assert (pad.tap(after=0.9, at=FAR), pad.tap(after=0.4)) == ("in_a_run", "fired")


@pytest.mark.parametrize(("after", "verdict"), [(0.55, "in_a_run"), (0.6, "fired")])
def test_a_hurrying_finger_may_wander_for_a_moment(pad, after, verdict):
    pad.guard.note_hurrying()
    pad.then = pad.guard.note_hurrying
    start_a_run(pad, taps=1)
    pad.then = lambda: None
    assert pad.tap(after=0.1, at=FAR) == "in_a_run"
    assert pad.progress() == 0
    assert pad.tap(after=after, at=(900, 700)) == verdict


@pytest.mark.parametrize("stakes", [Stakes.DISMISSAL, Stakes.FREE_MOVE])
@pytest.mark.parametrize(("after", "verdict"), [(0.49, "in_a_run"), (0.5, "fired")])
def test_what_costs_nothing_takes_a_run_after_a_second(pad, stakes, after, verdict):
    start_a_run(pad, taps=1)
    pad.show(stakes)
    assert (pad.tap(after=0.45), pad.tap(after=after)) == ("in_a_run", verdict)


def test_a_run_that_began_after_a_card_came_up_puts_it_away(pad):
    pad.show(Stakes.DISMISSAL)
    assert [pad.tap(after=after) for after in (0, 0.1, 0.2)] == ["changed", "changed", "fired"]


def test_a_first_touch_that_began_before_a_card_came_up_is_no_run(pad):
    pad.touch(down={0: HERE})
    pad.wait(0.1)
    pad.show(Stakes.DISMISSAL)
    pad.touch(up=[0])
    assert pad.verdicts == ["changed"]


def test_money_takes_no_run_however_long(pad):
    start_a_run(pad)
    pad.show(Stakes.MONEY)
    assert {pad.tap(after=0.9) for _ in range(10)} == {"in_a_run"}


@pytest.mark.parametrize(
    ("gap", "name", "verdict"), [(0.39, "buy", "in_a_run"), (0.41, "buy", "fired"), (0.5, "pay", "in_a_run")]
)
def test_the_same_decision_can_be_made_again_in_a_run(pad, gap, name, verdict):
    for after in (3, 0.5):
        assert pad.tap(after=after) == "fired"
        pad.show()
    pad.show(name=name)
    assert pad.tap(after=gap) == verdict


def test_a_repeat_must_have_been_seen_too_and_stops_when_all_has_moved(pad):
    pad.tap()
    pad.wait(0.3)
    pad.show()
    assert (pad.tap(after=0.29), pad.tap(after=0.5)) == ("changed", "fired")
    pad.guard.note_buttons_moved()
    assert pad.tap(after=0.9) == "in_a_run"


def test_a_tap_on_another_control_ends_the_right_to_repeat(pad):
    pad.tap()
    pad.show(Stakes.HARMLESS, "hint")
    pad.tap(after=0.5)
    pad.show()
    assert pad.tap(after=0.5) == "in_a_run"


@pytest.mark.parametrize(("is_a_bid", "verdict"), [(False, "in_a_run"), (True, "fired")])
def test_only_a_bid_that_came_too_soon_can_be_tried_again_at_once(pad, is_a_bid, verdict):
    pad.zone = pad.box if is_a_bid else QRectF()
    pad.show()
    assert (pad.tap(after=0.1), pad.tap(after=0.5)) == ("changed", verdict)


def test_the_ring_fills_while_the_finger_is_away_and_says_so(pad):
    start_a_run(pad)
    seen = []
    pad.guard.changed.connect(lambda: seen.append(pad.progress()))
    pad.wait(0.5)
    assert (len(seen), seen[0], seen[-1]) == (10, 0.05, 0.53)
    pad.touch(down={0: HERE})
    assert seen[-1] == 0
    pad.wait(0.3)
    pad.touch(up=[0])
    pad.wait(1)
    assert seen[-2:] == [0.95, 1]
    told = len(seen)
    pad.wait(3)
    assert (len(seen), pad.clock.due) == (told, {})


def test_there_is_no_ring_elsewhere_nor_for_a_later_run_nor_for_a_repeat(pad):
    start_a_run(pad)
    assert (pad.progress(), pad.guard.pause_progress("buy", pad.shown_at, QRectF(0, 0, 99, 99))) == (0, 1)
    pad.tap()
    assert pad.guard.pause_progress("other", pad.shown_at, pad.box) == 1
    pad.show()
    assert (pad.progress(), pad.guard.pause_progress("other", pad.shown_at, pad.box)) == (1, 0)


@pytest.mark.parametrize("stakes", [Stakes.FREE_MOVE, Stakes.DECISION])
@pytest.mark.parametrize(
    ("lain_for", "away", "verdict"), [(1.5, 300, "crowded"), (1.51, 159, "crowded"), (1.51, 160, "fired")]
)
def test_a_second_finger_counts_unless_it_rests_far_away(pad, stakes, lain_for, away, verdict):
    pad.stakes = stakes
    pad.touch(down={1: (500 - away, 400)})
    assert pad.tap(after=lain_for) == verdict
    pad.touch(up=[1])


@pytest.mark.parametrize(("other", "verdict"), [(FAR, "fired"), ((650, 400), "crowded")])
def test_a_later_finger_counts_too_but_not_outside_a_bidders_zone(pad, other, verdict):
    pad.zone = pad.box
    pad.touch(down={0: HERE})
    pad.touch(down={1: other})
    pad.touch(up=[0])
    pad.touch(up=[1])
    assert pad.verdicts[0] == verdict


@pytest.mark.parametrize(("lain_for", "hold", "verdict"), [(2, 0.1, "held"), (1, 0.1, "fired"), (2, 2, "fired")])
def test_a_hand_that_rested_through_a_tap_presses_nothing_when_lifted(pad, lain_for, hold, verdict):
    pad.stakes, gone = Stakes.HARMLESS, []
    pad.then = lambda: gone.append(pad.guard.why_gone())
    pad.touch(down={1: FAR})
    pad.tap(after=lain_for, hold=hold)
    pad.tap(after=0, hold=2)
    pad.touch(up=[1])
    assert pad.verdicts == ["fired", "fired", verdict]
    assert (gone[0], gone[2] == "", pad.guard.why_gone()) == (touches.changed(), verdict == "held", "")


def test_a_hand_that_lands_during_a_tap_has_not_been_passed(pad):
    pad.stakes = Stakes.HARMLESS
    pad.touch(down={0: HERE})
    pad.device.behind += 5
    pad.touch(down={1: FAR})
    pad.device.behind -= 5
    pad.touch(up=[0])
    pad.touch(up=[1])
    assert pad.verdicts == ["fired", "fired"]


@pytest.mark.parametrize(
    ("usual", "width", "stakes", "verdict"),
    [
        ([], 500, Stakes.MONEY, "fired"),
        ([20], 80, Stakes.MONEY, "fired"),
        ([20], 81, Stakes.MONEY, "broad"),
        ([20], 81, Stakes.DECISION, "fired"),
        ([60, 60, 900], 120, Stakes.MONEY, "fired"),
        ([60, 60, 900], 121, Stakes.MONEY, "broad"),
        ([20] * 15 + [100] * 8, 190, Stakes.MONEY, "fired"),
    ],
)
def test_a_palm_is_broad_beside_this_screens_latest_fingers(pad, sized, usual, width, stakes, verdict):
    for each in usual:
        sized(each)
    pad.stakes = stakes
    assert sized(width) == verdict


def test_a_palm_is_at_rest_at_once_and_stays_broad_as_it_lifts(pad, sized, monkeypatch):
    sized(20)
    pad.stakes = Stakes.MONEY
    monkeypatch.setattr(contacts, "width_of", lambda point: 200)
    pad.wait(3)
    pad.touch(down={0: HERE})
    monkeypatch.setattr(contacts, "width_of", lambda point: 10)
    pad.touch(up=[0])
    sized(20)
    monkeypatch.setattr(contacts, "width_of", lambda point: 200 if point.position().x() < 200 else 10)
    pad.wait(3)
    pad.touch(down={1: FAR})
    pad.tap(after=0.1)
    pad.touch(up=[1])
    assert pad.verdicts[1:] == ["broad", "fired", "fired", "held"]


@pytest.mark.parametrize("sides", [(30, 90), (90, 30)])
def test_a_touch_is_as_wide_as_its_longer_side(sides):
    class Point(QEventPoint):
        def ellipseDiameters(self):
            return QRectF(0, 0, *sides).size()

    assert contacts.width_of(Point()) == 90


def test_a_cancelled_touch_is_gone_with_its_run(pad):
    start_a_run(pad)
    pad.touch(down={0: HERE, 1: FAR})
    revision = pad.guard.shown.revision
    assert sorted(pad.cancel()[-2:]) == [("lost", 2), ("lost", 3)]
    assert (pad.verdicts[2:], pad.progress(), pad.guard.shown.revision - revision) == ([], 1, 2)
    assert pad.tap(after=0.4) == "fired"


def test_a_mouse_presses_with_its_left_button_whatever_a_hand_touches(pad):
    pad.mouse("Click", button=Qt.MouseButton.RightButton)
    pad.mouse("Release")
    assert pad.heard == []
    pad.mouse("Press")
    pad.touch(down={0: (520, 400)})
    pad.cancel()
    pad.mouse("Release")
    pad.wait(3)
    pad.touch(down={0: (520, 400)})
    pad.mouse("Click")
    pad.touch(up=[0])
    assert pad.verdicts == ["fired"] * 3


def test_a_mouse_can_slide_and_be_held_and_a_press_that_never_ended_is_lost(pad):
    pad.mouse("Press")
    pad.mouse("Release", (600, 400))
    pad.wait(3)
    pad.mouse("Press")
    pad.wait(2)
    pad.mouse("Release")
    assert pad.verdicts == ["slid", "held"]
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for _ in range(2):
        press = QMouseEvent(QEvent.Type.MouseButtonPress, QPointF(*HERE), QPointF(*HERE), left, left, plain)
        QCoreApplication.sendEvent(pad.window, press)
    assert ("lost", 2) in pad.heard


def test_a_mouse_event_that_the_system_makes_of_a_touch_is_no_second_press(pad):
    left, plain, place = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, QPointF(*HERE)
    echo = QMouseEvent(QEvent.Type.MouseButtonPress, place, place, left, left, plain, touch_screen())
    QCoreApplication.sendEvent(pad.window, echo)
    assert pad.heard == []


def test_what_is_harmless_need_not_have_been_seen(pad):
    pad.show(Stakes.HARMLESS)
    assert pad.tap(after=0) == "fired"


def test_a_decision_cannot_be_repeated_in_a_run_that_began_while_all_moved(pad):
    pad.zone = pad.box
    pad.guard.note_buttons_moved()
    assert (pad.tap(after=0.3), pad.tap(after=0.5)) == ("changed", "in_a_run")


def test_two_fingers_that_are_down_together_are_two_runs(pad):
    start_a_run(pad)
    pad.wait(0.4)
    pad.touch(down={1: HERE})
    pad.zone = QRectF(510, 300, 200, 200)
    assert pad.tap(after=0.1, at=(520, 400)) == "fired"
    pad.touch(up=[1])


def test_a_pause_that_the_device_saw_ends_a_run_though_the_program_stalled(pad):
    start_a_run(pad)
    pad.clock.stall(1.2)
    assert pad.tap(after=0) == "fired"


def test_presses_of_a_key_are_a_run_until_another_key_aims(pad):
    assert pad.key() == "fired"
    pad.show(name="pay")
    assert [pad.key(key, after=0.5) for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)] == ["in_a_run"] * 2
    QTest.keyClick(pad.window, Qt.Key.Key_A)
    assert pad.key(after=0.5) == "in_a_run"
    QTest.keyClick(pad.window, Qt.Key.Key_Tab)
    assert (pad.key(after=0.1), pad.heard) == ("fired", [("keyed",)] * 7)


def test_a_key_puts_away_only_what_has_been_seen(pad):
    pad.show(Stakes.DISMISSAL)
    assert (pad.key(after=0.2), pad.key()) == ("changed", "fired")


def test_a_screen_readers_presses_are_a_run_on_one_control(pad):
    start_a_run(pad)
    assert (pad.reader((550, 400), 0.9), pad.reader(after=0.9), pad.reader(after=1)) == (
        "in_a_run",
        "in_a_run",
        "fired",
    )
    pad.show(name="pay")
    assert pad.reader(at=(565, 400), after=0.4) == "fired"


KNOCKS = {
    "a knock": ({}, True),
    "at the corner's edge": ({"at": (151, 151)}, True),
    "too far right": ({"at": (152, 40)}, False),
    "too far down": ({"at": (40, 152)}, False),
    "too short": ({"hold": 2.99}, False),
    "sliding": ({"to": (99, 40)}, False),
}


@pytest.mark.parametrize("pad", [{"has_operator_corner": True}], indirect=True)
@pytest.mark.parametrize("name", KNOCKS)
def test_a_knock_is_a_long_press_in_the_corner_and_no_tap(pad, name):
    changes, is_knock = KNOCKS[name]
    pad.tap(**{"at": (40, 40), "hold": 3} | changes)
    assert [each[0] for each in pad.heard[2:]] == (["lost", "operator_corner_held"] if is_knock else ["lifted"])


@pytest.mark.parametrize("pad", [{"has_operator_corner": True}], indirect=True)
def test_a_hand_does_not_knock(pad, sized):
    sized(20)
    sized(200, at=(40, 40), hold=4)
    sized(20)
    for other, lain_for in (((90, 90), 0), (HERE, 2)):
        pad.touch(down={1: (40, 40)})
        pad.tap(after=lain_for, at=other)
        pad.wait(4)
        pad.touch(up=[1])
    assert ("operator_corner_held",) not in pad.heard


def test_only_a_kiosk_hears_a_knock(pad):
    pad.stakes = Stakes.HARMLESS
    assert pad.tap(at=(40, 40), hold=4) == "fired"
