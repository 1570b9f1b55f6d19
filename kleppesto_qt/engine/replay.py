"""Follows events on a state without running the rules, for showing a command one step at a time. Rules: "A turn".

It keeps what can be seen on the table. Decks, bills and the like are left as they were.
"""

from typing import assert_never

from . import events as e
from .board import JAIL
from .state import State


def follow(state: State, event: e.Event) -> None:
    players = state.players
    match event:
        case e.DiceThrown():
            state.dice = event.dice
        case e.Moved():
            players[event.player].position = event.square
        case e.Paid():
            if event.payer is not None:
                players[event.payer].cash -= event.amount
            if event.payee is not None:
                players[event.payee].cash += event.amount
        case e.Jailed():
            players[event.player].position = JAIL
            players[event.player].jailed = True
        case e.StayedInJail():
            players[event.player].attempts = event.attempts
        case e.Freed() | e.GaveUp():
            player = players[event.player]
            player.jailed = False
            player.attempts = 0
            player.out = isinstance(event, e.GaveUp)
        case e.CardMoved():
            if event.giver is not None:
                players[event.giver].cards = tuple(card for card in players[event.giver].cards if card != event.card)
            if event.receiver is not None:
                players[event.receiver].cards += (event.card,)
        case e.OwnerChanged():
            state.owners[event.square] = event.owner
        case e.BuildingsChanged():
            state.buildings[event.square] = event.buildings
        case e.MortgageChanged():
            state.mortgaged[event.square] = event.mortgaged
        case e.FairyMoved():
            state.fairy = event.square
        case e.PotChanged():
            state.pot = event.pot
        case e.TurnStarted():
            state.turn = event.player
        case e.GameEnded():
            state.winners = event.winners
        case (
            e.CardDrawn()
            | e.BillOpened()
            | e.RentClaimable()
            | e.OfferMade()
            | e.OfferClosed()
            | e.AuctionOpened()
            | e.BidMade()
            | e.Passed()
            | e.AuctionClosed()
            | e.FairyGaveDeed()
            | e.TimeCalled()
        ):
            pass
        case _:
            assert_never(event)
