"""Words for a decision that nobody has written words for: its facts, and each of its choices."""

from ..bots.choices import after
from ..bots.playouts import Commands, Decision
from ..engine import commands as c
from ..engine.board import SQUARE_COUNT
from ..engine.rules import ending, values
from ..engine.state import State
from . import bills, groups
from .goods import goods_in_brief, lot_name
from .phrases import Phrases

_MOST_FACTS = 3
_LONGEST_THROW = 12


def question(p: Phrases, decision: Decision) -> str:
    return p.tr("What should {name} do?", name=p.name(decision.player))


def facts(p: Phrases, decision: Decision) -> list[str]:
    """Gives the few things that matter most to a decision, each as a sentence."""
    state = decision.state
    player = decision.player
    name = p.name(player)
    lines = [p.tr("{name} has {cash}.", name=name, cash=p.money(state.players[player].cash))]
    offers = (each.proposal for choice in decision.choices for each in choice if isinstance(each, c.Offer))
    lot = state.auction.square if state.auction else state.on_sale
    if offer := state.offer or next(offers, None):
        sides = ((offer.sender, offer.give), (offer.receiver, offer.take))
        lines += [
            p.tr("{name} gives {goods}.", name=p.name(giver), goods=goods_in_brief(p, goods)) for giver, goods in sides
        ]
    elif state.auction:
        lines.append(
            p.tr(
                "{lot} is at auction. The bid is {amount}.",
                lot=lot_name(p, state.auction),
                amount=p.money(state.auction.amount),
            )
        )
    elif state.bills:
        lines.append(f"{bills.bill_text(p, state.bills[0]).rstrip('.')}.")
    elif lot is not None:
        lines.append(
            p.tr("{square} costs {price}.", square=p.square(lot), price=p.money(state.rules.squares[lot].price))
        )
    if lot is not None and state.owners[lot] is None and groups.would_complete(state, lot, player):
        lines.append(p.tr("It would complete a colour group."))
    if ending.is_last_round(state):
        lines.append(p.tr("This is the last round."))
    if rent := _highest_rent_ahead(state, player):
        lines.append(p.tr("Just ahead, the rent is up to {amount}.", amount=p.money(rent)))
    return lines[:_MOST_FACTS]


def _highest_rent_ahead(state: State, player: int) -> int:
    squares = ((state.players[player].position + steps) % SQUARE_COUNT for steps in range(2, _LONGEST_THROW + 1))
    built = (square for square in squares if state.buildings[square] and state.owners[square] != player)
    return max((values.rent_rate(state, square) for square in built), default=0)


def label(p: Phrases, state: State, commands: Commands) -> str:
    """Says in a few words what a choice does."""
    kinds = {type(command): command for command in commands}
    built = [command.square for command in commands if isinstance(command, c.Build)]
    cost = p.money(sum(state.rules.squares[street].building_cost for street in built))
    sale = kinds.get(c.Sell) or kinds.get(c.SellGroup)
    if isinstance(bid := kinds.get(c.Bid), c.Bid):
        return p.tr("Bid {amount}", amount=p.money(bid.amount))
    if c.Buy in kinds and built:
        return p.tr("Buy, and build for {cost}", cost=cost)
    if c.Buy in kinds:
        return p.tr("Buy it")
    if built:
        return p.tr("Build for {cost} by {square}", cost=cost, square=p.square(max(built)))
    if isinstance(sale, c.SquareCommand):
        return p.tr("Sell buildings by {square}", square=p.square(sale.square))
    plain: dict[type[c.Command], str] = {
        c.Offer: p.tr("Make the trade"),
        c.Accept: p.tr("Say yes"),
        c.Reject: p.tr("Say no"),
        c.Pass: p.tr("Do not bid"),
        c.GiveUp: p.tr("Give up"),
        c.UseCard: p.tr("Use the card"),
        c.PayFine: p.tr("Pay the fine"),
        c.Decline: p.tr("Put it up for auction"),
        c.Redeem: p.tr("Redeem"),
        c.Mortgage: p.tr("Mortgage"),
        c.Pay: p.tr("Pay"),
        c.Roll: p.tr("Just throw"),
        c.EndTurn: p.tr("Keep the money"),
    }
    return next((words for kind, words in plain.items() if kind in kinds), p.tr("Do not trade"))


def consequence(p: Phrases, decision: Decision, commands: Commands) -> str:
    """Says what a choice leaves the player with. A bid counts as paid."""
    outcome = after(decision.state, commands)
    cash = outcome.players[decision.player].cash
    if outcome.auction and outcome.auction.leader == decision.player:
        cash -= outcome.auction.amount
    if outcome.offer and outcome.offer.sender == decision.player:
        cash += outcome.offer.take.cash - outcome.offer.give.cash
    left = p.tr("{amount} left", amount=p.money(cash))
    if count := sum(isinstance(command, c.Mortgage) for command in commands):
        return p.tr("Mortgages: {count} · {left}", count=count, left=left)
    return left
