"""A position, and the taps that lead to each page that a child meets."""

from tests.positions import do, owned, position

FAMILY = {"first_out_end": True, "round_limit": 25}
ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


def pages(edition="kleppesto", name="Ida"):
    def at(square=0, cash=7000, child=None, options=None, **rest):
        cash = cash if edition == "kleppesto" else cash // 10
        ida = {"name": name, "child": True, "position": square, "cash": cash} | (child or {})
        players = [each | {"side": "bottom"} for each in (ida, {"name": "Mamma"}, {"name": "Pappa"})]
        return position(*players, edition=edition, options=FAMILY | (options or {}), **rest)

    def card(name, **rest):
        return at(4, dice=[[1, 2]], cards=[name], **rest), ["roll"]

    hotels = owned(1, 37, 39, buildings=5)
    swap = do(1, "offer", to=0, give={"deeds": [19], "cash": 300}, take={"deeds": [5, 6]})
    plea = do(1, "offer", to=0, settles_bill=True)
    return {
        "throw": (at(), []),
        "buy": (at(16, deeds=owned(0, 16, 18), **ROLLED), []),
        "too dear": (at(2, cash=900, deeds=owned(1, 15), **ROLLED), []),
        "rent": (at(16, deeds=owned(1, 16, 18, 19, buildings=1), **ROLLED), []),
        "tax": (at(1, **ROLLED), []),
        "build": (at(16, deeds=owned(0, 16, 18), cash=12000, **ROLLED), ["buy"]),
        "redeem": (at(7, deeds=owned(0, 5, mortgaged=True), cash=15000, **ROLLED), []),
        "go on": (at(0, dice=[[3, 3]]), ["roll", "buy"]),
        "queue": (at(10, child={"jailed": True}), []),
        "queue with a card": (at(10, child={"jailed": True, "cards": ["luck.release"]}), []),
        "card that costs": card("chance.repairs", deeds=owned(0, 1, 3, buildings=4)),
        "card that pays each": card("chance.pay-each"),
        "card that gives": card("chance.gain-b"),
        "card that moves": card("chance.to-11"),
        "card to keep": card("chance.release"),
        "raise money": (at(16, cash=500, deeds=owned(1, 16, 18, 19, buildings=2) | owned(0, 5, 6, 24), **ROLLED), []),
        "cannot pay": (at(36, cash=900, deeds=hotels, **ROLLED), []),
        "offer": (
            at(turn=1, deeds=owned(0, 5, 6) | owned(1, 19), dice=[[4, 6]], commands=[do(1, "roll"), swap]),
            ["continue"],
        ),
        "plea": (at(turn=1, deeds=owned(0, 1, 3, buildings=5), dice=[[1, 2]], commands=[do(1, "roll"), plea]), []),
        "auction": (at(16, options={"auctions": True}, **ROLLED), ["decline", "paddle-1/bid"]),
    }
