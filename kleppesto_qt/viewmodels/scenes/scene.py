"""A highlight in words and pictures: who, what and how much."""

from dataclasses import dataclass, replace
from enum import Enum

from ...beats.events import rounds_left
from ...engine.board import JAIL, Kind
from ...engine.rules import values
from ...engine.state import Goods, Lot, Proposal, State
from ...session.highlights import Highlight, SceneName, counting_order
from ...texts import cards
from ...texts.phrases import Phrases
from ...texts.words import capital
from ..board import race
from ..board.race import RaceRow
from ..board.square import SquareLook, look_of
from ..view import Url

_MOST_CARDS = 3
_MOST_LISTED = 4
_COLOURS = {SceneName.RENT: "#F2A08F", SceneName.TIME: "#F7C873"}


class SceneLayout(Enum):
    """What stands over the words."""

    DEEDS, PAYMENT, PICTURE, COLUMNS, RACE = range(5)


@dataclass(frozen=True, slots=True)
class Actor:
    name: str = ""
    token: Url = ""
    # What they give in a trade.
    goods: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SceneDeedRow:
    look: SquareLook = SquareLook()
    buildings: int = 0
    caption: str = ""
    figure: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    present: bool = False
    name: SceneName = SceneName.GROUP
    layout: SceneLayout = SceneLayout.DEEDS
    is_festive: bool = False
    colour: str = "transparent"
    title: str = ""
    detail: str = ""
    amount: str = ""
    actor: Actor = Actor()
    other: Actor = Actor()
    deeds: tuple[SceneDeedRow, ...] = ()
    art: Url = ""
    # Beside the picture.
    story: str = ""
    race: tuple[RaceRow, ...] = ()


def scene_of(p: Phrases, state: State, highlight: Highlight | None) -> Scene:
    """Makes the scene for a highlight, from the state after it."""
    if highlight is None:
        return Scene()
    name = p.name(highlight.player)
    other = p.name(highlight.other)
    amount = p.money(highlight.amount)
    square = p.square(highlight.squares[-1]) if highlight.squares else ""
    scene = Scene(
        present=True,
        name=highlight.name,
        colour=look_of(p, highlight.squares[0]).colour if highlight.squares else p.edition.colours.mist,
        actor=Actor(name, p.token_art(highlight.player)),
        other=Actor(capital(other), p.token_art(highlight.other)),
    )
    deeds = replace(scene, is_festive=True, deeds=tuple(_deed(p, state, s) for s in highlight.squares[-_MOST_CARDS:]))
    payment = replace(scene, layout=SceneLayout.PAYMENT, amount=amount)
    picture = replace(scene, layout=SceneLayout.PICTURE)
    match highlight.name:
        case SceneName.GROUP:
            is_pledged = state.group_has_mortgage(highlight.squares[0])
            detail = p.tr("Redeem it all, and you can build.") if is_pledged else p.tr("Double rent. Time to build!")
            return replace(deeds, title=p.tr("{name} has the whole colour group!", name=name), detail=detail)
        case SceneName.HOTEL:
            what = p.word("hotels" if highlight.squares[1:] else "a_hotel")
            title = p.tr("{name} has built {what}!", name=name, what=what)
            return replace(deeds, title=title, detail=p.tr("It cost {amount}", amount=amount))
        case SceneName.AUCTION:
            lot = (
                square if highlight.lot is Lot.DEED else p.word("a_hotel" if highlight.lot is Lot.HOTEL else "a_house")
            )
            return replace(deeds, title=p.tr("Sold to {name}!", name=name), detail=_for(p, capital(lot), amount))
        case SceneName.RENT:
            title = p.tr("Ouch! {name} pays rent", name=name)
            detail = p.tr("For {square}, to {name}", square=square, name=other)
            return replace(payment, colour=_COLOURS[highlight.name], title=title, detail=detail)
        case SceneName.OUT:
            title = p.tr("{name} is out of the game", name=name)
            return replace(payment, title=title, detail=p.tr("Everything goes to {heir}", heir=other))
        case SceneName.TRADE:
            assert highlight.offer
            if highlight.offer.lets_off:
                title = p.tr("The bill is forgiven!")
                return replace(picture, is_festive=True, title=title, art=p.art("child/let-off.svg"))
            return _trade(p, highlight.offer)
        case SceneName.CARD:
            card = state.rules.cards[highlight.card]
            title = p.tr("{deck} for {name}", deck=p.deck_of(card.id), name=name)
            art = cards.picture(p, card.id)
            effect = cards.effect_text(p, card)
            return replace(picture, title=title, detail=effect, art=art, story=p.card_text(card.id))
        case SceneName.JAIL:
            detail = p.tr("A double gets you out. The fine is {fine}.", fine=p.money(state.rules.options.fine))
            title = p.tr("{name} ended up {in_jail}", name=name)
            return replace(picture, title=title, detail=detail, art=look_of(p, JAIL).art)
        case SceneName.GIFT:
            gift = p.tr("{square}, worth {amount}", square=square, amount=amount)
            rent = p.tr("She pays {amount} in rent to {name}", amount=amount, name=other)
            title = p.tr("The fairy helps {name}!", name=name)
            art = p.art(p.edition.art.fairy)
            return replace(
                picture, is_festive=True, title=title, detail=gift if highlight.other is None else rent, art=art
            )
        case SceneName.TIME:
            leader = max(state.still_in(), key=lambda player: values.worth(state, player).total)
            worth = p.money(values.worth(state, leader).total)
            title = p.tr("Last round") if state.rules.options.last_lap else p.tr("It is time to count up")
            detail = p.tr("{name} is richest, with {amount}", name=p.name(leader), amount=worth)
            actor = Actor(p.name(leader), p.token_art(leader))
            art = p.art("scenes/hourglass.svg")
            return replace(picture, colour=_COLOURS[highlight.name], title=title, detail=detail, actor=actor, art=art)
        case SceneName.ROUND:
            rows = tuple(race.rows(p, state).values())
            return replace(scene, layout=SceneLayout.RACE, title=rounds_left(p, highlight.amount), race=rows)
        case SceneName.COUNT:
            return replace(scene, layout=SceneLayout.RACE, title=f"{name}: {amount}", race=_count(p, state, highlight))


def _count(p: Phrases, state: State, highlight: Highlight) -> tuple[RaceRow, ...]:
    """Gives the race as far as it has been counted."""
    order = counting_order(state)
    counted = order[: order.index(highlight.player) + 1]
    return tuple(
        replace(row, is_counted=player in counted, is_being_counted=player == highlight.player)
        for player, row in race.rows(p, state).items()
    )


def _trade(p: Phrases, offer: Proposal) -> Scene:
    sender, receiver = (
        Actor(p.tr("{name} gives", name=p.name(player)), p.token_art(player), _goods(p, goods))
        for player, goods in ((offer.sender, offer.give), (offer.receiver, offer.take))
    )
    title = p.tr("The trade is done")
    colour = p.edition.colours.mist
    return Scene(True, SceneName.TRADE, SceneLayout.COLUMNS, True, colour, title, actor=sender, other=receiver)


def _for(p: Phrases, goods: str, price: str) -> str:
    return p.tr("{goods} for {price}", goods=goods, price=price)


def _goods(p: Phrases, goods: Goods) -> tuple[str, ...]:
    rest = [*([p.word("Release_card")] if goods.cards else []), *([p.money(goods.cash)] if goods.cash else [])]
    deeds = [*map(p.square, goods.deeds)]
    if len(deeds) + len(rest) > _MOST_LISTED:
        deeds = [p.tr("{count} properties", count=len(deeds))]
    return (*deeds, *rest) or (capital(p.tr("nothing")),)


def _deed(p: Phrases, state: State, square: int) -> SceneDeedRow:
    rate = values.rent_rate(state, square)
    rent = p.tr("{rate} × dice", rate=rate) if state.rules.squares[square].kind is Kind.UTILITY else p.money(rate)
    lines = (p.tr("Mortgaged"), "") if state.mortgaged[square] else (p.tr("Rent"), rent)
    return SceneDeedRow(look_of(p, square), state.buildings[square], *lines)
