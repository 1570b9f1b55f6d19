"""Why something is not allowed, in plain words."""

from ..engine.commands import Command
from ..engine.refusals import Refusal as R
from ..engine.state import State
from .phrases import Phrases


def explain(p: Phrases, state: State, command: Command, refusal: R) -> str:
    match refusal:
        case R.GAME_OVER:
            return p.tr("The game is over.")
        case R.PLAYER_OUT:
            return p.tr("{name} is out of the game.", name=p.name(command.player))
        case R.AUCTION_OPEN:
            return p.tr("The auction must end first.")
        case R.BILL_WAITING if state.bills[0].debtor == command.player:
            return p.tr("You must pay the bill first.")
        case R.BILL_WAITING:
            return p.tr("{name} must pay a bill first.", name=p.name(state.bills[0].debtor))
        case R.NOT_YOUR_TURN:
            return p.tr("Wait until {name} has finished.", name=p.name(state.turn))
        case R.ROLL_FIRST:
            return p.tr("Throw the dice first.")
        case R.ALREADY_ROLLED:
            return p.tr("You have already thrown. End your turn first.")
        case R.NOT_ENOUGH_CASH:
            return p.tr("You have only {cash}, which is not enough.", cash=p.money(state.players[command.player].cash))
        case R.OPTION_OFF:
            return p.tr("That rule is not used in this game.")
        case R.NOTHING_ON_SALE:
            return p.tr("There is nothing to buy here.")
        case R.BUY_OR_DECLINE:
            return p.tr("Buy the property or put it up for auction first.")
        case R.NO_BILL | R.NO_BILL_TO_SETTLE:
            return p.tr("There is no such bill to pay.")
        case R.NOT_JAILED:
            return p.tr("You are not {in_jail}.")
        case R.NO_CARD:
            return p.tr("You need {a_release_card} for that.")
        case R.NO_CLAIMS:
            return p.tr("Nobody owes you rent.")
        case R.NOT_YOUR_DEED:
            return p.tr("You do not own this square.")
        case R.NOT_A_STREET:
            return p.tr("You can only build on properties in a colour group.")
        case R.GROUP_INCOMPLETE:
            return p.tr("You must own a whole colour group before you can build.")
        case R.GROUP_MORTGAGED:
            return p.tr("Redeem every property in the colour group before you build.")
        case R.UNEVEN_BUILDING:
            return p.tr("Build evenly: another property in the group has fewer buildings.")
        case R.FULLY_BUILT:
            return p.tr("There is {a_hotel} here already, and no room for more.")
        case R.NO_HOUSES_LEFT:
            return p.tr("The bank has no {houses} left.")
        case R.NO_HOTELS_LEFT:
            return p.tr("The bank has no {hotels} left.")
        case R.NO_BUILDINGS:
            return p.tr("There are no buildings to sell.")
        case R.UNEVEN_SELLING:
            return p.tr("Sell evenly: another property in the group has more buildings.")
        case R.GROUP_HAS_BUILDINGS:
            return p.tr("All the buildings in the colour group must be sold first.")
        case R.ALREADY_MORTGAGED:
            return p.tr("This property is mortgaged already.")
        case R.NOT_MORTGAGED:
            return p.tr("This property is not mortgaged.")
        case R.NO_AUCTION | R.NOT_IN_AUCTION:
            return p.tr("You are not in this auction.")
        case R.ALREADY_LEADING:
            return p.tr("You have the highest bid.")
        case R.BID_TOO_LOW:
            return p.tr("That bid is too low now.")
        case R.WRONG_BUILDING:
            return p.tr("Pick a property where you can put this building.")
        case R.OFFER_OPEN:
            return p.tr("Another trade is waiting for an answer.")
        case R.NO_OFFER | R.NOT_YOUR_OFFER:
            return p.tr("There is no trade for you to answer.")
        case R.BAD_PARTNER:
            return p.tr("Pick another player who is still in the game.")
        case R.MALFORMED_OFFER | R.GOODS_NOT_HELD:
            return p.tr("You can only trade what the two of you own.")
        case R.PARTNER_LACKS_CASH:
            return p.tr("The other player does not have that much money.")
        case R.CARDS_NOT_TRADABLE:
            return p.tr("Cards cannot be traded in this game.")
        case R.NOTHING_TRADED:
            return p.tr("Add at least one property. Money cannot be lent or given away.")
        case R.GIVES_ESTATE_AWAY:
            return p.tr(
                "Someone who cannot pay what they owe must get more to pay with, or at least as much back, in a trade."
            )
        case R.CAN_PAY:
            return p.tr("You can pay this bill, by selling or mortgaging if need be, so you cannot give up now.")
        case R.CLAIM_AGAINST:
            return p.tr("You cannot give up while someone can claim rent from you.")
        case R.TIME_ALREADY_CALLED if state.rules.options.last_lap:
            return p.tr("This is the last round already.")
        case R.TIME_ALREADY_CALLED:
            return p.tr("The game ends as soon as no bill or auction is waiting.")
