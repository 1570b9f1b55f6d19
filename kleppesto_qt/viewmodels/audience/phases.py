"""The large screen's picture for each phase. It speaks of the players, where the turn panel speaks to them."""

from dataclasses import replace

from ...beats import dealings
from ...engine import plans
from ...engine.rules import values
from ...engine.state import Auction, Bill, Goods, Lot, Proposal, Purpose, State
from ...session.highlights import Highlight, SceneName
from ...texts import bills, computers, deeds, groups
from ...texts.goods import lot_name
from ...texts.phrases import Phrases
from ...texts.words import capital
from ..board.place import place_of
from ..board.square import SquareLook, look_of
from ..play.live_game import LiveGame
from ..play.log_lines import LogRow, log_row
from ..play.panel_state import Notice, OpenEstate
from ..scenes.scene import SceneLayout, scene_of
from ..trade.meter import meter_for
from ..turn_panel.page import Page, PageName
from .picture import BroadcastShown, LotRow, Poster, Sky, Stage, TradeColumn

_MOST_NEWS = 4
_MOST_LOTS = 4
# In presses.
_LOOK_BACK = 6


def of_the_game(live: LiveGame, page: Page, inspected: int | None) -> BroadcastShown:
    """Gives the picture for what the tablet shows. `inspected` is the square whose deed is open there."""
    p = live.phrases
    state = live.playback.shown
    mover = state.turn
    pier = BroadcastShown(
        square=state.players[mover].position,
        token=p.token_art(mover),
        dice=live.playback.dice if live.state.rolled and live.state.turn == mover else (),
    )
    if inspected is not None:
        place = place_of(p, inspected)
        stage = Stage.PLACE if place.present else Stage.PIER
        return BroadcastShown(_deed(p, state, inspected), stage, inspected, place=place)
    picture = _of_the_phase(live, page, pier)
    if (hint := live.panel.hint) and hint.state is live.state:
        words = computers.hint_text(p, hint.state, hint.advice)
        sky = Sky(p.token_art(hint.player), p.tr("Hint for {name}", name=p.name(hint.player)), detail=words)
        return replace(picture, sky=sky)
    return picture


def _of_the_phase(live: LiveGame, page: Page, pier: BroadcastShown) -> BroadcastShown:
    p = live.phrases
    playback = live.playback
    state = playback.shown
    mode = live.panel.mode
    if live.panel.estate:
        return _estate(p, state, live.panel.estate)
    if playback.card:
        return _scene(p, state, Highlight(SceneName.CARD, playback.card.player, card=playback.card.card), pier)
    if playback.scene:
        return _scene(p, state, playback.scene, pier)
    if page.name is PageName.NOTICE:
        about = mode.about if isinstance(mode, Notice) and not mode.is_briefing else None
        return replace(pier, sky=Sky(p.token_art(about), page.title, detail=page.detail))
    if page.name in (PageName.DEAL, PageName.FIRST):
        return replace(pier, sky=Sky(pier.token, p.tr("{name} begins", name=p.name(state.turn))), dice=())
    if auction := playback.closed_auction or (None if playback.moving else state.auction):
        return BroadcastShown(sky=_auction(p, state, auction), square=auction.square)
    if playback.moving:
        return replace(pier, sky=Sky(pier.token, p.name(state.turn)))
    if offer := live.session.table_state.draft or state.offer:
        return _trade(live, offer, is_draft=offer is not state.offer)
    if state.bills:
        return replace(pier, sky=_bill(p, state, state.bills[0]))
    if state.on_sale is not None:
        return replace(pier, sky=_sale(p, state, state.on_sale))
    return replace(pier, sky=Sky(pier.token, _whereabouts(p, state), news=_news(live)))


def _whereabouts(p: Phrases, state: State) -> str:
    name = p.name(state.turn)
    if state.players[state.turn].jailed:
        return p.tr("{name} is {in_jail}", name=name)
    return p.tr("{name} has the turn", name=name) if state.rolled else p.tr("{name} is to throw", name=name)


def _news(live: LiveGame) -> tuple[LogRow, ...]:
    """Gives all that changed hands in the last press that moved anything."""
    p = live.phrases
    presses = (dealings.lines(p, entry) for entry in reversed(live.session.history.entries[-_LOOK_BACK:]))
    return tuple(log_row(p, line) for line in next(filter(None, presses), [])[:_MOST_NEWS])


def _left_after(p: Phrases, cash: int, amount: int) -> tuple[str, str]:
    """Gives the label and the figure for what a payment leaves, or for what is missing."""
    return p.tr("Cash left") if cash >= amount else p.tr("Short by"), p.money(abs(cash - amount))


def _deed(p: Phrases, state: State, square: int) -> Sky:
    description = deeds.description(p, state, square)
    deed = state.rules.squares[square]
    if not deed.is_deed:
        return Sky(sentence=p.square(square), detail=description)
    cost = deeds.costs(p, state, square)[0 if deed.building_cost else 1]
    owner = state.owners[square]
    return Sky(
        token=p.token_art(owner),
        sentence=p.square(square) if owner is None else f"{p.square(square)} · {description}",
        figure=p.money(deed.price),
        aside_label=cost.label,
        aside_figure=cost.value,
        rents=tuple(deeds.rents(p, state, square)),
    )


def _sale(p: Phrases, state: State, square: int) -> Sky:
    names = {"name": p.name(state.turn), "square": p.square(square)}
    is_the_last = groups.would_complete(state, square, state.turn)
    sentence = (
        p.tr("{name} can complete a colour group", **names) if is_the_last else p.tr("{name} can buy {square}", **names)
    )
    price = state.rules.squares[square].price
    sky = Sky(p.token_art(state.turn), sentence, p.money(price), rents=tuple(deeds.rents(p, state, square)))
    label, figure = _left_after(p, state.players[state.turn].cash, price)
    return replace(sky, aside_label=label, aside_figure=figure)


def _bill(p: Phrases, state: State, bill: Bill) -> Sky:
    name = p.name(bill.debtor)
    cash = state.players[bill.debtor].cash
    is_rent = bill.purpose is Purpose.RENT
    sentence = p.tr("{name} must pay rent", name=name) if is_rent else p.tr("{name} must pay", name=name)
    details = [p.tr("to {name}", name=p.name(bill.creditor))]
    if cash < bill.amount:
        details.append(p.tr("can raise {amount}", amount=p.money(values.raisable_cash(state, bill.debtor))))
    elif not is_rent:
        details.append(bills.cause(p, bill))
    label, figure = _left_after(p, cash, bill.amount)
    detail = " · ".join(details)
    return Sky(
        p.token_art(bill.debtor), sentence, p.money(bill.amount), label, figure, p.token_art(bill.creditor), detail
    )


def _auction(p: Phrases, state: State, auction: Auction) -> Sky:
    leader = auction.leader
    still_in = p.tr("{count} still in", count=len(auction.bidders))
    is_deed = auction.lot is Lot.DEED
    title = p.tr("Auction: {lot}", lot=lot_name(p, auction))
    if is_deed:
        title = " · ".join([title, p.tr("Price {price}", price=p.money(state.rules.squares[auction.square].price))])
    return Sky(
        token=p.token_art(leader),
        sentence=title,
        figure=p.money(auction.amount),
        aside_label=still_in,
        aside_figure=p.tr("No bids yet") if leader is None else p.name(leader),
        rents=tuple(deeds.rents(p, state, auction.square)) if is_deed else (),
    )


def _estate(p: Phrases, state: State, estate: OpenEstate) -> BroadcastShown:
    """Shows an estate that is open. The pier and the map show it as its plan would leave it."""
    player = estate.player
    name = p.name(player)
    cash = state.players[player].cash
    outcome = plans.try_out(state, estate.plan)
    square = estate.square or next(iter(state.deeds_of(player)), state.players[player].position)
    group = state.rules.group_of[square]
    middle = group[len(group) // 2] if state.rules.squares[square].building_cost else square
    if not outcome.commands:
        worth = p.money(values.worth(state, player).total)
        sky = Sky(p.token_art(player), p.tr("{name} is worth", name=name), worth, p.tr("Cash"), p.money(cash))
        return BroadcastShown(sky=sky, square=middle)
    left = outcome.after.players[player].cash
    sentence = p.tr("{name} plans to spend", name=name) if left < cash else p.tr("{name} plans to raise", name=name)
    before, after = (p.money(values.rent_rate(each, square)) for each in (state, outcome.after))
    detail = p.tr("{square}: rent from {before} to {after}", square=p.square(square), before=before, after=after)
    sky = Sky(p.token_art(player), sentence, p.money(abs(left - cash)), p.tr("Cash left"), p.money(left))
    return BroadcastShown(sky=sky if before == after else replace(sky, detail=detail), square=middle)


def _column(p: Phrases, state: State, giver: int, goods: Goods) -> TradeColumn:
    rest = [LotRow(text=p.word("Release_card"))] if goods.cards else []
    rest += [LotRow(text=p.money(goods.cash))] if goods.cash else []
    room = _MOST_LOTS - len(rest)
    named = goods.deeds if len(goods.deeds) <= room else goods.deeds[: room - 1]
    lots = [LotRow(look_of(p, deed), _lot_text(p, state, deed)) for deed in named]
    if more := len(goods.deeds) - len(named):
        lots.append(LotRow(text=p.tr("and {count} more properties", count=more)))
    title = p.tr("{name} gives", name=p.name(giver))
    return TradeColumn(p.token_art(giver), title, (*lots, *rest) or (LotRow(SquareLook(), capital(p.tr("nothing"))),))


def _lot_text(p: Phrases, state: State, deed: int) -> str:
    figure = p.tr("Mortgaged") if state.mortgaged[deed] else p.money(state.rules.squares[deed].price)
    return f"{p.square(deed)} · {figure}"


def _on_the_scales(p: Phrases, state: State, offer: Proposal, sky: Sky) -> BroadcastShown:
    give = _column(p, state, offer.sender, offer.give)
    take = _column(p, state, offer.receiver, offer.take)
    return BroadcastShown(sky=sky, stage=Stage.TRADE, give=give, take=take, square=state.players[state.turn].position)


def _trade(live: LiveGame, offer: Proposal, is_draft: bool) -> BroadcastShown:
    p = live.phrases
    state = live.state
    if is_draft:
        sky = Sky(p.token_art(offer.sender), p.tr("{name} is putting a trade together", name=p.name(offer.sender)))
    else:
        sky = Sky(p.token_art(offer.receiver), p.tr("Will {name} say yes?", name=p.name(offer.receiver)))
    details = [meter_for(live, offer).words]
    if offer.settles_bill and state.bills:
        details.append(p.tr("It settles the bill of {amount}", amount=p.money(state.bills[0].amount)))
    return _on_the_scales(p, state, offer, replace(sky, detail=" · ".join(details)))


def _scene(p: Phrases, state: State, highlight: Highlight, pier: BroadcastShown) -> BroadcastShown:
    scene = scene_of(p, state, highlight)
    sky = Sky(scene.actor.token, scene.title, scene.amount, detail=scene.detail)
    picture = replace(pier, sky=sky, is_festive=scene.is_festive)
    match scene.layout:
        case SceneLayout.DEEDS:
            middle = highlight.squares[len(highlight.squares) // 2]
            return replace(picture, square=middle, token=scene.actor.token, dice=())
        case SceneLayout.PAYMENT:
            return picture
        case SceneLayout.PICTURE:
            is_scenery = highlight.name in (SceneName.CARD, SceneName.JAIL)
            return replace(picture, stage=Stage.POSTER, poster=Poster(scene.art, is_scenery, scene.story), dice=())
        case SceneLayout.COLUMNS:
            assert highlight.offer
            return replace(_on_the_scales(p, state, highlight.offer, sky), is_festive=True)
        case SceneLayout.RACE:
            return BroadcastShown(sky=Sky(sentence=scene.title), stage=Stage.STANDINGS)
