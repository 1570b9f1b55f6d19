"""Decides what the voice says: a short line for what has just happened, and what to do next."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from ...beats.beat import Beat
from ...beats.events import spoken_words
from ...engine import events as e
from ...texts import speech
from ..auction.paddle import childs_bid
from ..play.live_game import LiveGame
from ..settings import SettingsView
from ..turn_panel.page import Page, PageName
from ..view import View, slot

# The page that follows says the same.
_TOLD_BY_A_PAGE = (e.TurnStarted, e.CardDrawn, e.OfferMade)
_WITH_NO_DECISION = (PageName.MOVING, PageName.COMPUTER, PageName.OVER)
# When many things happen at once, the last of them are said.
_MOST_LINES = 2


@dataclass(frozen=True, slots=True)
class NarratorShown:
    # The voice speaks to whoever has the turn panel, so they get the loudspeaker.
    can_repeat: bool = False


class NarratorView(View[NarratorShown]):
    spoke = Signal(str)

    def __init__(self, live: LiveGame, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._live = live
        self._settings = settings
        self._news: list[str] = []
        self._decision = ""

    @property
    def has_listeners(self) -> bool:
        return any(map(self._is_listening, range(len(self._live.session.seats))))

    def _is_listening(self, player: int | None) -> bool:
        """Tells whether the voice speaks of and to a player. None stands for what concerns the whole table."""
        if player is None:
            return self.has_listeners
        seat = self._live.session.seats[player]
        return self._settings.stored.voice_for_all or (seat.is_child and not seat.bot)

    @Slot(object)
    def hear(self, beats: list[Beat]) -> None:
        """Notes the beats that have just begun. They are said together with the page that follows them."""
        for beat in beats:
            is_heard = any(map(self._is_listening, self._concerned(beat)))
            if is_heard and not isinstance(beat.event, _TOLD_BY_A_PAGE):
                self._news.append(beat.brief or spoken_words(self._live.phrases, beat))

    def _concerned(self, beat: Beat) -> list[int | None]:
        if beat.scene or isinstance(beat.event, e.GameEnded):
            return [None]
        paid = [beat.coins.payee] if beat.coins and beat.coins.payee is not None else []
        return [beat.line.player, *paid] if beat.line else []

    def follow(self, page: Page, is_paused: bool) -> None:
        """Says what is new, and the decision unless it is the one that was said last."""
        if is_paused:
            return
        decision = self._line_for(page)
        lines = [*filter(None, self._news)][-_MOST_LINES:]
        if decision and (lines or decision != self._decision):
            lines.append(decision)
        self._news.clear()
        self._decision = decision
        self.show(NarratorShown(can_repeat=self._is_listening(page.player) and not self._is_computers(page)))
        self._say(lines)

    def _is_computers(self, page: Page) -> bool:
        return self._live.session.is_computer(page.player)

    def _line_for(self, page: Page) -> str:
        p = self._live.phrases
        if page.name is PageName.AUCTION:
            return self._auction_line()
        is_everyones = page.name in (PageName.DEAL, PageName.FIRST)
        is_heard = (
            self.has_listeners if is_everyones else self._is_listening(page.player) and not self._is_computers(page)
        )
        if page.name in _WITH_NO_DECISION or not is_heard or self._live.playback.moving:
            return ""
        if page.spoken:
            return page.spoken
        finish = page.buttons.finish
        is_a_childs = self._live.session.seats[page.player].is_child
        what_to_do = p.tr("Tap the dark button to go on.") if finish and is_a_childs else ""
        return _sentences([page.title, page.detail, what_to_do])

    def _auction_line(self) -> str:
        live = self._live
        p = live.phrases
        auction = live.state.auction
        if auction is None or live.playback.moving:
            return ""
        for player in auction.bidders:
            if (
                player != auction.leader
                and live.session.seats[player].is_child
                and not live.session.is_computer(player)
            ):
                amount = p.money(childs_bid(live.state, auction, player, auction.square))
                return p.tr(
                    "{name}, will you bid {amount}? Tap the hand for yes, or the cross for no.",
                    name=p.name(player),
                    amount=amount,
                )
        return ""

    def _say(self, lines: list[str]) -> None:
        if lines:
            self.spoke.emit(speech.for_the_voice(self._live.phrases, _sentences(lines)))

    @slot
    def repeat(self) -> None:
        self._say([self._decision] if self._decision else [])


def _sentences(lines: list[str]) -> str:
    return " ".join(line if line[-1] in ".!?" else f"{line}." for line in lines if line)
