"""The report that `scenario` and `status` print. Its keys are public."""

from collections.abc import Sequence

from ..engine import game
from ..engine.rules import values
from ..engine.state import Bill, State
from ..model.seats import Seat
from ..storage.scenarios import Scenario

Report = dict[str, object]


def of_state(state: State, seats: Sequence[Seat]) -> Report:
    auction = state.auction
    return {
        "phase": state.phase.value,
        "turn": state.turn,
        "players": [
            {
                "name": seat.name,
                "cash": player.cash,
                "position": player.position,
                "jailed": player.jailed,
                "attempts": player.attempts,
                "cards": list(player.cards),
                "out": player.out,
                "worth": values.worth(state, number).total,
            }
            for number, (seat, player) in enumerate(zip(seats, state.players, strict=True))
        ],
        "deeds": {
            str(square): {"owner": owner, "buildings": state.buildings[square], "mortgaged": state.mortgaged[square]}
            for square, owner in enumerate(state.owners)
            if owner is not None
        },
        "bills": [_bill(bill) for bill in state.bills],
        "claims": [_bill(claim) for claim in state.claims],
        "offer_open": state.offer is not None,
        "auction": auction
        and {"lot": auction.lot.value, "square": auction.square, "leader": auction.leader, "amount": auction.amount},
        "fairy": state.fairy,
        "pot": state.pot,
        "winners": list(state.winners),
        "refused": [],
    }


def of_scenario(scenario: Scenario) -> Report:
    state = scenario.state.copy()
    refused = []
    for index, command in enumerate(scenario.commands):
        if reason := game.refusal(state, command):
            refused.append({"index": index, "reason": reason.value})
        else:
            game.apply(state, command)
    return of_state(state, scenario.seats) | {"refused": refused}


def _bill(bill: Bill) -> Report:
    return {"debtor": bill.debtor, "creditor": bill.creditor, "amount": bill.amount}
