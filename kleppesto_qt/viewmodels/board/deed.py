"""A square's deed, or for any other square a few words on what it does."""

from dataclasses import dataclass, replace

from ...engine.state import State
from ...texts import deeds, groups
from ...texts.deeds import DeedRow
from ...texts.phrases import Phrases
from ..view import Url, View
from .place import Place, place_of
from .square import SquareLook, look_of


@dataclass(frozen=True, slots=True)
class DeedShown:
    present: bool = False
    look: SquareLook = SquareLook()
    description: str = ""
    owner_token: Url = ""
    rest_of_group: str = ""
    rents: tuple[DeedRow, ...] = ()
    costs: tuple[DeedRow, ...] = ()
    place: Place = Place()


class DeedView(View[DeedShown]):
    def refresh(
        self, p: Phrases, state: State, square: int | None, description: str = "", is_brief: bool = False
    ) -> None:
        """Shows a square. A brief deed has only its lowest rents and its highest, which is what a buyer needs."""
        if square is None:
            # Blanking the fields too would make the card lay itself out again just before it goes.
            self.show(replace(self.shown, present=False))
            return
        is_deed = state.rules.squares[square].is_deed
        rents = deeds.rents(p, state, square) if is_deed else []
        shown = DeedShown(
            look=look_of(p, square),
            present=True,
            description=description or deeds.description(p, state, square),
            owner_token=p.token_art(state.owners[square]),
            rest_of_group=groups.rest_of_group(p, state, square),
            rents=tuple([*rents[:2], *rents[2:][-1:]] if is_brief else rents),
            costs=tuple(deeds.costs(p, state, square)) if is_deed and not is_brief else (),
            place=place_of(p, square),
        )
        self.show(shown)
