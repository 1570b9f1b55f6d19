"""Giving up, and who gets the estate. Rules: "Going out, and the end"."""

from ..commands import GiveUp, SellGroup
from ..events import Events, GaveUp, Paid
from ..refusals import Refusal
from ..state import Purpose, State
from . import auctions, buildings, ending, ledger, phases, turn, values


def check_give_up(state: State, command: GiveUp) -> Refusal | None:
    player = command.player
    if phases.is_first_debtor(state, player):
        return Refusal.CAN_PAY if values.means(state, player) >= state.bills[0].amount else None
    if refusal := phases.check_table_is_free(state):
        return refusal
    return Refusal.CLAIM_AGAINST if any(claim.debtor == player for claim in state.claims) else None


def heir_of(state: State, player: int) -> int | None:
    """Gives the player who would get this player's estate, or None for the bank."""
    return state.bills[0].creditor if phases.is_first_debtor(state, player) else None


def ends_the_game(state: State, player: int) -> bool:
    """Tells whether `first_out_end` would end the game if this player gave up now."""
    return state.rules.options.first_out_end and phases.is_first_debtor(state, player)


def give_up(state: State, events: Events, command: GiveUp) -> None:
    player = command.player
    heir = heir_of(state, command.player)
    ends_game = ends_the_game(state, player)
    deeds = state.deeds_of(player)
    ledger.close_offer(state, events)
    state.bills = tuple(bill for bill in state.bills if player not in (bill.debtor, bill.creditor))
    state.claims = tuple(claim for claim in state.claims if player not in (claim.debtor, claim.creditor))
    _pass_estate_on(state, events, player, heir, deeds)
    leaver = state.players[player]
    leaver.out = True
    leaver.jailed = False
    leaver.attempts = 0
    events.append(GaveUp(player, heir))
    is_over = ends_game or ending.enough_are_out(state)
    if player == state.turn:
        turn.pass_turn(state, events, game_is_over=is_over)
    elif is_over:
        ending.finish(state, events)
    if heir is None and state.rules.options.auctions and not state.winners:
        auctions.sell_deeds(state, events, tuple(deeds))


def _pass_estate_on(state: State, events: Events, player: int, heir: int | None, deeds: list[int]) -> None:
    leaver = state.players[player]
    for deed in deeds:
        if state.buildings[deed]:
            buildings.sell_group(state, events, SellGroup(player, deed))
    for deed in deeds:
        if heir is None and state.mortgaged[deed]:
            ledger.set_mortgaged(state, events, deed, False)
        ledger.set_owner(state, events, deed, heir)
    for card in leaver.cards:
        ledger.move_card(state, events, card, player, heir)
    if leaver.cash:
        ledger.transfer(state, events, Paid(player, heir, leaver.cash, Purpose.ESTATE))
