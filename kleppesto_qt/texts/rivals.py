"""The rivals' names, and what they say."""

from dataclasses import dataclass
from enum import StrEnum

from ..bots.memory import Level
from .words import tr

# The same in every language, since a saved game keeps its players' names.
FIRST_NAMES: dict[Level, str] = {
    "puffin": "Lulle",
    "sheep": "Synne",
    "gull": "Mons",
    "seal": "Selma",
    "otter": "Otto",
    "eagle": "Øydis",
}


class Moment(StrEnum):
    """What a rival may remark on."""

    GROUP = "group"
    RENT_RECEIVED = "rent_received"
    RENT_PAID = "rent_paid"
    TRADE = "trade"


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    habit: str
    greeting: str
    # In the order of Moment.
    remarks: tuple[str, str, str, str]

    def remark(self, moment: Moment) -> str:
        return self.remarks[[*Moment].index(moment)]


def character(rival: Level) -> Character:
    match rival:
        case "puffin":
            remarks = (
                tr("Oh! Are they all mine?"),
                tr("All that, for me? Thank you!"),
                tr("What a lovely place you have!"),
                tr("I hope you like it!"),
            )
            return Character(tr("Lulle the Puffin"), tr("Kind, and quite new"), tr("May I play too?"), remarks)
        case "sheep":
            remarks = (
                tr("Now I must save up for houses."),
                tr("That goes straight in the piggy bank."),
                tr("Good thing I had saved up."),
                tr("I have counted twice. It adds up."),
            )
            return Character(tr("Synne the Sheep"), tr("Saves every coin"), tr("There is no hurry."), remarks)
        case "gull":
            remarks = (
                tr("Snapped up, every one!"),
                tr("Better than an ice cream!"),
                tr("That ruffled my feathers."),
                tr("I do not often let go of things."),
            )
            return Character(tr("Mons the Gull"), tr("Grabs all he sees"), tr("Is anyone having that?"), remarks)
        case "seal":
            remarks = (
                tr("It pays to ask nicely."),
                tr("Do come again soon!"),
                tr("Well earned. Shall we trade later?"),
                tr("A pleasure doing business!"),
            )
            return Character(tr("Selma the Seal"), tr("Trades with a smile"), tr("Shall we make a good deal?"), remarks)
        case "otter":
            remarks = (
                tr("Where is my hammer?"),
                tr("That will buy more planks."),
                tr("Solid work, that building."),
                tr("I can use that for something."),
            )
            return Character(tr("Otto the Otter"), tr("Always building"), tr("I have brought my tools."), remarks)
    remarks = (
        tr("I saw that from a long way off."),
        tr("The dice were on my side there."),
        tr("Well played. I mean it."),
        tr("You drive a good bargain."),
    )
    return Character(tr("Øydis the Eagle"), tr("The island’s champion"), tr("Show me what you can do."), remarks)
