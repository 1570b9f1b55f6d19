"""Who holds a deed's group."""

from ..engine.state import State
from .phrases import Phrases
from .words import listed


def rest_of_group(p: Phrases, state: State, square: int, reader: int | None = None, most_letters: int = 60) -> str:
    """Says who has the rest of a colour group.

    The reader is called "you". Names that are too long together are counted instead.
    """
    owners = [*dict.fromkeys(state.owners[deed] for deed in state.rules.group_of[square] if deed != square)]
    if not owners:
        return ""
    if owners == [None]:
        return p.tr("The rest of the group is for sale")
    names = [p.tr("you") if owner == reader is not None else p.name(owner) for owner in owners]
    if len(names) > 1 and len(listed(names)) > most_letters:
        return p.tr("The rest has {count} owners", count=len(names))
    return p.tr("The rest: {names}", names=listed(names))


def would_complete(state: State, square: int, player: int) -> bool:
    others = (deed for deed in state.rules.group_of[square] if deed != square)
    return bool(state.rules.squares[square].building_cost) and all(state.owners[deed] == player for deed in others)
