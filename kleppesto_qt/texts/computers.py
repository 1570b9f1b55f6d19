"""What the computer says: its levels, why it refuses a trade, and its hints."""

from ..bots.adviser import Advice
from ..bots.bot import Objection
from ..bots.haggling import Quote, Stance
from ..bots.memory import Level
from ..bots.rivals import plain_level
from ..engine import commands as c
from ..engine.board import JAIL_ATTEMPTS
from ..engine.rules import phases
from ..engine.state import Proposal, State
from .goods import goods_in_brief, goods_text
from .phrases import Phrases
from .words import tr


def level_name(level: Level) -> str:
    return {"easy": tr("Easy"), "normal": tr("Medium"), "hard": tr("Hard")}[plain_level(level)]


def refusal(objection: Objection | None) -> str:
    match objection:
        case Objection.GIVES_A_GROUP:
            return tr("“That would give you a whole group too cheaply.”")
        case Objection.BREAKS_A_GROUP:
            return tr("“I will not break up my group for that.”")
        case Objection.NEEDS_THE_CASH:
            return tr("“I need my cash right now.”")
        case Objection.GROUP_OUTLASTS_CASH:
            return tr("“The price is fair, but a whole group lasts and cash does not. I want more.”")
        case Objection.WANTS_A_MARGIN:
            return tr("“The offer is fair, but I trade only when I am sure to gain.”")
        case Objection.BAD_FOR_YOU:
            return tr("“That would be a bad trade for you.”")
    return tr("“I would give more than I get.”")


def answer_text(p: Phrases, objection: Objection | None, quote: Quote | None) -> str:
    """Words a computer's no: why, or how it stands in the haggling, and what it would take."""
    if quote is None:
        return refusal(objection)
    stances = {
        Stance.OPENS: refusal(objection),
        Stance.CONCEDES: p.tr("“You have come up, so I will come down a little.”"),
        Stance.HOLDS: p.tr("“You have not come up, so my price stands.”"),
        Stance.FINAL: refusal(objection),
    }
    give = goods_in_brief(p, quote.terms.give)
    take = goods_in_brief(p, quote.terms.take)
    if quote.stance is Stance.FINAL:
        terms = p.tr("“My final price is {give} for {take}.”", give=give, take=take)
    else:
        terms = p.tr("“I would take {give} for {take}.”", give=give, take=take)
    return f"{stances[quote.stance]}\n{terms}"


def motive(p: Phrases, state: State, offer: Proposal) -> str:
    """Says in a computer's own words why it makes an offer."""
    held = {*state.deeds_of(offer.sender), *offer.take.deeds} - {*offer.give.deeds}
    for deed in offer.take.deeds:
        if state.rules.squares[deed].building_cost and held.issuperset(state.rules.group_of[deed]):
            return p.tr("“With {square} my colour group is whole, and I can build.”", square=p.square(deed))
    for deed in offer.take.deeds:
        if len(held.intersection(state.rules.group_of[deed])) > 1:
            return p.tr("“I am collecting the group that {square} belongs to.”", square=p.square(deed))
    if offer.take.deeds:
        return p.tr("“I would like {square} to trade with later.”", square=p.square(offer.take.deeds[0]))
    if phases.is_first_debtor(state, offer.sender):
        return p.tr("“I need the money for a bill.”")
    return p.tr("“The money is of more use to me just now.”")


def hint_text(p: Phrases, state: State, advice: Advice) -> str:
    command = next(iter(advice.commands), None)
    if isinstance(command, c.SquareCommand):
        return _managing(p, state, command)
    if isinstance(command, c.Offer | c.Accept | c.Reject):
        return _trading(p, command, advice)
    if isinstance(command, c.Buy | c.Decline | c.Bid | c.Pass):
        return _shopping(p, state, command, advice)
    match command:
        case c.Roll() if state.players[command.player].attempts == JAIL_ATTEMPTS - 1:
            return p.tr("Throw. It is your last try, and a double saves you the fine.")
        case c.Roll() if state.players[command.player].jailed:
            return p.tr("Throw. While you are {in_jail}, you cannot land on anyone’s buildings.")
        case c.Roll():
            return p.tr("Throw the dice. You can build and trade afterwards.")
        case c.UseCard():
            return p.tr("Use the card: waiting gains you nothing now.")
        case c.PayFine():
            return p.tr("Pay the fine: there is more to gain than to fear on the board.")
        case c.Pay():
            return p.tr("Pay the bill: you have the cash for it.")
        case c.ClaimRent():
            return p.tr("Claim your rent before it lapses.")
        case c.GiveUp():
            return p.tr("You cannot raise enough. Unless someone will trade, you must give up.")
        case c.EndTurn():
            return p.tr("End your turn, and keep about {amount} for rent.", amount=p.money(advice.reserve))
    return p.tr("Wait: there is nothing to gain by acting now.")


def _managing(p: Phrases, state: State, command: c.SquareCommand) -> str:
    square = p.square(command.square)
    if isinstance(command, c.Build):
        return p.tr("Build on {square}: that is where your money earns most.", square=square)
    if isinstance(command, c.Redeem):
        return p.tr("Redeem {square}, so that it earns rent again.", square=square)
    if not isinstance(command, c.Mortgage):
        return p.tr("Sell a building on {square}: that is where you lose least.", square=square)
    if state.bills:
        return p.tr("Mortgage {square}: that is where you lose least.", square=square)
    return p.tr("Mortgage {square}: it earns little, and you have better use for the money.", square=square)


def _trading(p: Phrases, command: c.Command, advice: Advice) -> str:
    why = p.tr("You get a whole colour group.") if advice.completes_a_group else p.tr("You get more than you give.")
    if isinstance(command, c.Offer):
        give = goods_text(p, command.give)
        take = goods_text(p, command.take)
        return p.tr("Offer {name} {give} for {take}. {why}", name=p.name(command.to), give=give, take=take, why=why)
    if isinstance(command, c.Accept):
        return p.tr("Say yes. {why}", why=why)
    if advice.objection is Objection.NEEDS_THE_CASH:
        return p.tr("Say no: you need the cash.")
    if advice.objection is Objection.GIVES_A_GROUP:
        return p.tr("Say no: the other side would get a whole group too cheaply.")
    return p.tr("Say no: you would give more than you get.")


def _shopping(p: Phrases, state: State, command: c.Command, advice: Advice) -> str:
    limit = p.money(advice.limit)
    reserve = p.money(advice.reserve)
    if isinstance(command, c.Buy):
        if advice.completes_a_group:
            return p.tr("Buy it: it makes your colour group whole.")
        return p.tr("Buy it: properties earn rent and are good to trade with.")
    if isinstance(command, c.Decline):
        return p.tr("Put it up for auction: you save your cash, and may get it cheaper.")
    if isinstance(command, c.Bid) and advice.limit:
        return p.tr("Bid {amount}. It is worth about {limit} to you.", amount=p.money(command.amount), limit=limit)
    if isinstance(command, c.Bid):
        return p.tr("Bid {amount}: the bank has few buildings left.", amount=p.money(command.amount))
    if state.auction and state.auction.amount + state.rules.options.opening_bid > advice.limit:
        return p.tr("Pass: it is not worth more than this to you.")
    return p.tr("Pass, and keep about {amount} for rent.", amount=reserve)
