"""A square's story and picture."""

from dataclasses import dataclass

from ...texts import places
from ...texts.phrases import Phrases
from ..view import Url
from .square import SquareLook, look_of


@dataclass(frozen=True, slots=True)
class Place:
    present: bool = False
    look: SquareLook = SquareLook()
    story: str = ""
    picture: Url = ""
    # Whom the story and the picture are by, and who made the board.
    credit: str = ""


def place_of(p: Phrases, square: int) -> Place:
    story = places.story(p, square)
    picture = places.picture(p, square)
    if not (story or picture):
        return Place()
    credit = " · ".join(filter(None, (places.credit(p, square), places.makers(p))))
    return Place(True, look_of(p, square), story, picture, credit)
