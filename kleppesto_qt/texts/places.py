"""What a place on the board has to tell, and who made the board."""

from .phrases import Phrases


def story(p: Phrases, square: int) -> str:
    text = p.edition.squares[square].story
    return p.say(text) if text else ""


def credit(p: Phrases, square: int) -> str:
    text = p.edition.squares[square].credit
    return p.say(text) if text else ""


def picture(p: Phrases, square: int) -> str:
    return p.art(p.edition.squares[square].picture)


def makers(p: Phrases) -> str:
    """Says who made the board, or gives nothing if it does not say."""
    made_by = p.edition.made_by
    return p.tr("Made by {names}", names=p.say(made_by)) if made_by else ""
