"""An estate's groups and deeds, as they are and as a plan would leave them."""

from dataclasses import dataclass

from ...engine.board import Kind
from ...engine.rules import values
from ...engine.state import State
from ...texts.phrases import Phrases
from ...texts.words import listed
from ..board.square import SquareLook, look_of
from ..view import Url


@dataclass(frozen=True, slots=True)
class EstateDeedRow:
    square: int = 0
    look: SquareLook = SquareLook()
    is_own: bool = False
    # The owner's token, if the deed is another player's.
    owner_token: Url = ""
    mortgaged: bool = False
    buildings: int = 0
    # Three short lines, such as "New rent", the amount and what it is now.
    caption: str = ""
    figure: str = ""
    footnote: str = ""
    # Whether the plan raises or lowers its rent.
    trend: int = 0


@dataclass(frozen=True, slots=True)
class EstateGroupRow:
    key: str = ""
    first: int = 0
    spoken: str = ""
    is_whole: bool = False
    is_planned: bool = False
    deeds: tuple[EstateDeedRow, ...] = ()


def groups_of(state: State, player: int) -> list[tuple[int, ...]]:
    """Lists the groups that the player has a part of: the colour groups in the board's order, and then the others."""
    groups = {state.rules.group_of[deed] for deed in state.deeds_of(player)}
    return sorted(groups, key=lambda group: (group not in state.rules.colour_groups, group))


def is_changed(state: State, after: State, deed: int) -> bool:
    return (state.buildings[deed], state.mortgaged[deed]) != (after.buildings[deed], after.mortgaged[deed])


def group_row(p: Phrases, state: State, after: State, player: int, group: tuple[int, ...]) -> EstateGroupRow:
    own = [deed for deed in group if state.owners[deed] == player]
    return EstateGroupRow(
        key=str(group[0]),
        first=group[0],
        spoken=listed(map(p.square, own)),
        is_whole=len(own) == len(group),
        is_planned=any(is_changed(state, after, deed) for deed in group),
        deeds=tuple(_deed_row(p, state, after, player, deed) for deed in group),
    )


def _rent(p: Phrases, state: State, deed: int) -> str:
    rate = p.number(values.rent_rate(state, deed))
    return p.tr("{rate} × dice", rate=rate) if state.rules.squares[deed].kind is Kind.UTILITY else rate


def _deed_row(p: Phrases, state: State, after: State, player: int, deed: int) -> EstateDeedRow:
    owner = state.owners[deed]
    square = state.rules.squares[deed]
    change = values.rent_rate(after, deed) - values.rent_rate(state, deed)
    if owner is None:
        lines = p.tr("For sale"), p.number(square.price), ""
    elif owner != player:
        lines = "", "", p.name(owner)
    elif after.mortgaged[deed] and state.mortgaged[deed]:
        lines = p.tr("Mortgaged"), "", p.tr("redeem {amount}", amount=p.number(square.redemption))
    elif after.mortgaged[deed]:
        lines = p.tr("To be mortgaged"), f"+{p.number(square.mortgage)}", p.tr("no rent")
    elif change:
        lines = p.tr("New rent"), _rent(p, after, deed), p.tr("now {amount}", amount=_rent(p, state, deed))
    elif state.group_is_built(deed):
        lines = p.tr("Rent"), _rent(p, state, deed), ""
    else:
        lines = p.tr("Rent"), _rent(p, state, deed), p.tr("mortgage +{amount}", amount=p.number(square.mortgage))
    return EstateDeedRow(
        deed,
        look_of(p, deed),
        owner == player,
        "" if owner == player else p.token_art(owner),
        after.mortgaged[deed],
        after.buildings[deed],
        *lines,
        trend=max(-1, min(change, 1)),
    )
