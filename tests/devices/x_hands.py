"""Fingers and a pen on a real X server. It is a program, since Qt picks its platform once in a process."""

from kleppesto_qt.storage.kiosk import pins
from tests.devices.x_input import DeviceDriver, x_session
from tests.positions import do, position


def both_take_a_turn(home, devices):
    app = DeviceDriver(None, home, position(dice=[[1, 2], [2, 3]]))
    for player, device in enumerate(devices.values()):
        app.device = device
        app.tap("menu", "close", "roll", after=0.3)
        app.tap("buy", "end_turn", after=1.2)
        assert (app.state.owners[3 + 2 * player], app.state.turn) == (player, 1 - player)
    return app


def a_pen_takes_the_invitation(home, devices):
    pins.set_pin(home, "4711")
    app = DeviceDriver(devices["pen"], home, kiosk=True)
    app.tap("invitation-0", after=0)
    assert app.offers("party-1")
    return app


def fingers_are_told_apart_by_paddle(home, devices):
    auction = position({}, {}, {}, edition="eventyr", dice=[[1, 2]], commands=[do(0, "roll"), do(0, "decline")])
    app = DeviceDriver(devices["finger"], home, auction)

    def press_at_once(one, other):
        app.wait(1.2)
        app.touch(down={0: one, 1: other})
        app.wait(0.08)
        app.touch(up=[0, 1])
        return app.state.auction.leader, app.state.auction.bidders

    assert press_at_once("paddle-0/bid", "paddle-0/pass") == (None, (0, 1, 2))
    assert press_at_once("paddle-1/bid", "paddle-2/pass") == (1, (0, 1))
    return app


if __name__ == "__main__":
    with x_session() as (home, devices):
        for check in (both_take_a_turn, a_pen_takes_the_invitation, fingers_are_told_apart_by_paddle):
            check(home / check.__name__, devices).close()
            print(check.__name__, flush=True)
