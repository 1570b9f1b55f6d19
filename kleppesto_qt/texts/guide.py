"""The words of the guided game."""

from ..engine.state import State
from ..session.guide import LEARNER, RIVAL, SPARE, WANTED, Step
from .phrases import Phrases


def title(p: Phrases, step: Step) -> str:
    return {
        Step.THROW: p.tr("The dice"),
        Step.BUY: p.tr("Buying"),
        Step.RENT: p.tr("Rent"),
        Step.GROUP: p.tr("Colour groups"),
        Step.HOUSE: p.tr("Building"),
        Step.QUEUE: p.tr("The ferry queue"),
        Step.MORTGAGE: p.tr("Mortgages"),
        Step.TRADE: p.tr("Trading"),
    }[step]


def instruction(p: Phrases, step: Step, state: State, is_child: bool) -> str:
    """Says what to do now, in the position that is showing."""
    rival = p.name(RIVAL)
    match step:
        case Step.THROW:
            return p.tr("Tap the dice. Your piece moves as many squares as they show.")
        case Step.BUY:
            return p.tr("Nobody owns this property yet. Buy it with the yellow button.")
        case Step.RENT if state.turn == RIVAL:
            return p.tr("Now {name} throws, lands on your property and pays you rent.", name=rival)
        case Step.RENT if not state.rolled:
            return p.tr("You got rent! Now it is your turn to throw.")
        case Step.RENT:
            return p.tr("{name} owns this one, so you pay. Money moves only when you press.", name=rival)
        case Step.GROUP if not state.rolled:
            return p.tr("You have nearly been round the board. Throw, and you pass Start and get your salary.")
        case Step.GROUP:
            return p.tr("This is the other brown property. Buy it, and the colour group is yours.")
        case Step.HOUSE if is_child:
            return p.tr("With a whole colour group you can build houses.")
        case Step.HOUSE:
            return p.tr(
                "With a whole colour group you can build. Tap Build/sell, then the plus, and then the yellow button."
            )
        case Step.QUEUE if state.turn == RIVAL or (state.players[LEARNER].jailed and state.rolled):
            return p.tr("You missed the ferry, and must wait in the queue. You still get your rent.")
        case Step.QUEUE if state.players[LEARNER].jailed:
            return p.tr("A double gets you out of the queue. Try!")
        case Step.QUEUE:
            return p.tr("The ferry is about to leave. Throw, and see if you catch it.")
        case Step.MORTGAGE if not state.rolled:
            return p.tr("Later in the game, money is tight. Throw the dice.")
        case Step.MORTGAGE if state.bills and state.bills[0].amount > state.players[LEARNER].cash:
            return p.tr("You cannot pay the rent. Mortgage the quay, and the bank lends you half its price.")
        case Step.MORTGAGE:
            return p.tr("Now you have enough to pay.")
        case Step.TRADE if is_child:
            return p.tr("{name} has the last red one that you need, and wants to swap. Say yes!", name=rival)
        case Step.TRADE:
            return p.tr(
                "You need {wanted}, and {name} needs {spare}. Tap Trade, then both on the board, and offer it.",
                wanted=p.square(WANTED),
                name=rival,
                spare=p.square(SPARE),
            )


def lesson(p: Phrases, step: Step) -> str:
    """Sums a step up once it is done. The throw has no summing up, since it leads straight to the purchase."""
    return {
        Step.THROW: "",
        Step.BUY: p.tr("The property is yours. Anyone who lands there must pay you rent."),
        Step.RENT: p.tr("Rent is how you get rich. The more you own, the more often you get it."),
        Step.GROUP: p.tr("A whole colour group gives double rent, and lets you build."),
        Step.HOUSE: p.tr("Each house raises the rent steeply. After four houses comes a hotel."),
        Step.QUEUE: p.tr("You are out! After three tries with no double, you pay a fine and go on."),
        Step.MORTGAGE: p.tr("A mortgaged property gives no rent until you redeem it."),
        Step.TRADE: p.tr("A good trade helps both. It is the quickest way to a whole colour group."),
    }[step]
