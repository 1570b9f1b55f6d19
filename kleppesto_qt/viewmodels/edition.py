"""The edition in use: its name, colours and art."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .view import Url, View

if TYPE_CHECKING:
    from ..texts.phrases import Phrases


@dataclass(frozen=True, slots=True)
class EditionShown:
    name: str = ""
    tagline: str = ""
    night: str = "transparent"
    deep: str = "transparent"
    mist: str = "transparent"
    title: str = "transparent"
    # The title needs a plate, since a photo may have any colour under it.
    has_photo: bool = False
    cover: Url = ""
    # The large screen's backdrop, and whether words can be read on its sky.
    wall: Url = ""
    has_open_sky: bool = False
    centre: Url = ""
    centre_tall: Url = ""
    house: Url = ""
    hotel: Url = ""
    release_card: Url = ""
    fairy: Url = ""


class EditionView(View[EditionShown]):
    pass


def look_of(p: "Phrases") -> EditionShown:
    """Gives an edition's name, colours and pictures."""
    edition = p.edition
    colours = edition.colours
    art = edition.art
    is_the_fjord = art.cover == "kleppesto/cover.svg"
    return EditionShown(
        name=p.say(edition.name),
        tagline=p.say(edition.tagline),
        night=colours.night,
        deep=colours.deep,
        mist=colours.mist,
        title=colours.title,
        has_photo=bool({art.cover, art.centre_tall} & edition.own_pictures.keys()),
        cover=p.art(art.cover),
        wall=p.art("kleppesto/wall.svg" if is_the_fjord else art.cover),
        has_open_sky=is_the_fjord,
        centre=p.art(art.centre),
        centre_tall=p.art(art.centre_tall),
        house=p.art(art.house),
        hotel=p.art(art.hotel),
        release_card=p.art(art.release_card),
        fairy=p.art(art.fairy),
    )
