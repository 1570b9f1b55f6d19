"""A position and the taps that lead to each scene."""

from tests.positions import do, owned, position
from tests.ui.screens import NAMES

ROLLED = {"dice": [[4, 6]], "commands": [do(0, "roll")]}
SWAP = do(0, "offer", to=1, give={"deeds": [5, 24], "cash": 300}, take={"deeds": [12]})


def scenes(edition, names=("Kari", "Ola", "Siv")):
    def at(square=0, first=None, **rest):
        players = [{"name": name, "side": "bottom"} for name in names]
        players[0] |= {"position": square} | (first or {})
        return position(*players, edition=edition, **rest)

    throw = {"dice": [[1, 2]], "commands": [do(0, "roll")]}
    auction = [do(0, "roll"), do(0, "decline"), do(1, "bid", amount=500), do(2, "pass")]
    a_round = [do(player, command) for player in range(3) for command in ("roll", "end_turn")]
    poor = {"cash": 10}
    return {
        "group": (at(16, deeds=owned(0, 16, 18), **throw), ["buy"]),
        "hotel": (at(deeds=owned(0, 37, 39, buildings=4), **ROLLED), ["plaque-0", "more-37", "confirm"]),
        "rent": (at(16, deeds=owned(1, 16, 18, 19, buildings=4), **throw), ["pay"]),
        "jail": (at(27, dice=[[1, 2]]), ["roll"]),
        "trade": (
            at(deeds=owned(0, 5, 24) | owned(1, 12), dice=[[4, 6]], commands=[do(0, "roll"), SWAP]),
            ["continue", "accept"],
        ),
        "auction": (at(36, options={"auctions": True}, dice=[[1, 2]], commands=auction), ["paddle-0/pass"]),
        "gift": (at(36, options={"fairy": True}, fairy=39, dice=[[1, 2]]), ["roll"]),
        "out": (
            at(16, poor, deeds=owned(1, 16, 18, 19, buildings=4) | owned(0, 5), **throw),
            ["open_give_up", "ask_again", "give_up"],
        ),
        "round": (at(options={"round_limit": 4}, dice=[[4, 6]] * 3, commands=a_round[:-1]), ["end_turn"]),
        "count": (
            at(16, poor, deeds=owned(1, 16, 18, 19, buildings=4), options={"first_out_end": True}, **throw),
            ["give_up"],
        ),
        "time": (at(options={"time_limit_minutes": 1, "last_lap": True}), []),
    }


LONG_NAMES = NAMES[:3]


def up_to_the_scene(app, taps):
    app.tap(*taps[:-1])
    app.tap(*taps[-1:], watch=False)
    app.clock.run(70, until=lambda: app.live.playback.scene)
    app.settle()
