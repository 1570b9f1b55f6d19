"""A new game's players: their names, tokens and seats."""

import unicodedata
from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ..bots.memory import Level
from ..storage.edition_format import MAX_PLAYERS, Token
from ..storage.seats import LEVEL_CHOICES, SIDES, Seat, Side, default_sides
from ..storage.settings import LastGame, LastPlayer
from ..storage.shelf import Reader
from ..texts.computers import level_name
from ..texts.phrases import tr
from .game_choice import GameChoiceView
from .view import View, colour, flag, number, part, rows, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

MAX_NAME_LENGTH = 16
_MIN_PLAYERS = 2


@dataclass(slots=True)
class _Entrant:
    # Counted in the edition's list.
    token: int
    # Until a name is typed, the player is called after the token.
    name: str = ""
    side: Side = "bottom"
    bot: Level | None = None


@QmlElement
class EntrantView(View):
    changed = Signal()
    present = Property(bool, flag("present"), notify=changed)
    name = Property(str, text("name"), notify=changed)
    token = Property(QUrl, url("token"), notify=changed)
    tokenNumber = Property(int, number("tokenNumber"), notify=changed)
    playerColour = Property(str, colour("colour"), notify=changed)
    side = Property(int, number("side"), notify=changed)
    level = Property(int, number("level"), notify=changed)
    levelName = Property(str, text("levelName"), notify=changed)


@QmlElement
class SetupView(View):
    changed = Signal()
    summary = Property(str, text("summary"), notify=changed)
    tokens = Property(list, rows("tokens"), notify=changed)
    canAdd = Property(bool, flag("canAdd"), notify=changed)
    whyNoFewer = Property(str, text("whyNoFewer"), notify=changed)
    whyNoStart = Property(str, text("whyNoStart"), notify=changed)
    oneSided = Property(bool, flag("oneSided"), notify=changed)
    maxNameLength = Property(int, number("maxNameLength"), notify=changed)
    entrants = Property(list, part("_views"), constant=True)

    choice = Property(GameChoiceView, part("game"), constant=True)

    def __init__(self, reader: Reader, last: LastGame | None, parent: QObject) -> None:
        super().__init__(parent)
        self.game = GameChoiceView(reader, last, self)
        self.game.changed.connect(self._refresh)
        self._views = [EntrantView(self) for _ in range(MAX_PLAYERS)]
        self.restore(last)

    def restore(self, last: LastGame | None) -> None:
        self._entrants = [_Entrant(token) for token in range(_MIN_PLAYERS)]
        self.setOneSided(False)
        tokens = [token.id for token in self._tokens]
        if last and len({player.token for player in last.players} & {*tokens}) == len(last.players):
            self._entrants = [
                _Entrant(tokens.index(player.token), (player.name or "")[:MAX_NAME_LENGTH], player.side, player.bot)
                for player in last.players
            ]
            self._refresh()

    def choices(self) -> LastGame:
        players = [
            LastPlayer(name=e.name or None, token=self._token(e).id, side=e.side, bot=e.bot) for e in self._entrants
        ]
        return LastGame(edition=self.game.chosen, options=self.game.changes, players=players)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(self._name(entrant), self._token(entrant).id, entrant.side, entrant.bot) for entrant in self._entrants
        )

    @property
    def _tokens(self) -> list[Token]:
        return self.game.phrases.edition.tokens[:MAX_PLAYERS]

    def _token(self, entrant: _Entrant) -> Token:
        # With more entrants than the edition takes, some share a token until one is removed.
        return self._tokens[entrant.token % len(self._tokens)]

    def _free_tokens(self) -> set[int]:
        return set(range(len(self._tokens))) - {entrant.token for entrant in self._entrants}

    def _name(self, entrant: _Entrant) -> str:
        return entrant.name or self.game.phrases.say(self._token(entrant).name)

    def _why_taken(self, name: str, entrant: _Entrant) -> str:
        if any(self._name(other).casefold() == name.casefold() for other in self._entrants if other is not entrant):
            return tr("Two players cannot both be called {name}.", name=name)
        return ""

    def _refresh(self) -> None:
        p, edition, entrants = self.game.phrases, self.game.phrases.edition, self._entrants
        for entrant in entrants:
            if entrant.token >= len(self._tokens):
                entrant.token = min(self._free_tokens(), default=entrant.token)
        for view, entrant in zip(self._views, entrants, strict=False):
            token = self._token(entrant)
            view.show(
                present=True,
                name=self._name(entrant),
                token=p.art(token.art),
                tokenNumber=entrant.token,
                colour=token.colour,
                side=SIDES.index(entrant.side),
                level=LEVEL_CHOICES.index(entrant.bot),
                levelName=level_name(entrant.bot) if entrant.bot else "",
            )
        for view in self._views[len(entrants) :]:
            view.show()
        taken = {entrant.token for entrant in entrants}
        self.show(
            summary=p.tr(
                "For 2–{most} players. Everyone starts with {cash}.",
                most=edition.max_players,
                cash=p.money(self.game.rules.options.start_cash),
            ),
            tokens=[
                {"name": p.say(token.name), "art": p.art(token.art), "taken": index in taken}
                for index, token in enumerate(self._tokens)
            ],
            canAdd=len(entrants) < edition.max_players,
            whyNoFewer="" if len(entrants) > _MIN_PLAYERS else p.tr("It takes at least two to play."),
            whyNoStart=self._why_no_start(),
            oneSided=self._one_sided(),
            maxNameLength=MAX_NAME_LENGTH,
        )

    def _why_no_start(self) -> str:
        p, most = self.game.phrases, self.game.phrases.edition.max_players
        if len(self._entrants) > most:
            return p.tr("{edition} is for at most {most} players.", edition=p.say(p.edition.name), most=most)
        clashes = (self._why_taken(self._name(each), each) for each in self._entrants)
        return next(filter(None, clashes), self.game.why_unplayable())

    def _one_sided(self) -> bool:
        return len({entrant.side for entrant in self._entrants}) == 1

    def _has_default_sides(self) -> bool:
        return tuple(entrant.side for entrant in self._entrants) == default_sides(len(self._entrants))

    @Slot(bool)
    def add(self, is_computer: bool) -> None:
        if not self.shown["canAdd"]:
            return
        rearrange, sides = self._has_default_sides(), [entrant.side for entrant in self._entrants]
        token = min(self._free_tokens())
        self._entrants.append(_Entrant(token, side=sides[0] if self._one_sided() else min(SIDES, key=sides.count)))
        self._entrants[-1].bot = "normal" if is_computer else None
        self._rearrange(rearrange)

    @Slot(int, int)
    def chooseLevel(self, index: int, level: int) -> None:
        self._entrants[index].bot = LEVEL_CHOICES[level]
        self._refresh()

    @Slot(int)
    def remove(self, index: int) -> None:
        if len(self._entrants) > max(_MIN_PLAYERS, index):
            rearrange = self._has_default_sides()
            del self._entrants[index]
            self._rearrange(rearrange)

    def _rearrange(self, wanted: bool) -> None:
        if wanted:
            for entrant, side in zip(self._entrants, default_sides(len(self._entrants)), strict=True):
                entrant.side = side
        self._refresh()

    @Slot(int, str, result=str)
    def rename(self, index: int, typed: str) -> str:
        """Gives the reason if the name cannot be used."""
        shown = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in typed)
        name = " ".join(unicodedata.normalize("NFC", shown).split())
        reason = self._why_taken(name, self._entrants[index]) if name else tr("Type a name first.")
        if not reason:
            self._entrants[index].name = name
            self._refresh()
        return reason

    @Slot(int, int)
    def chooseToken(self, index: int, token: int) -> None:
        if all(entrant.token != token for entrant in self._entrants):
            self._entrants[index].token = token
            self._refresh()

    @Slot(int)
    def moveSeat(self, index: int) -> None:
        entrant = self._entrants[index]
        entrant.side = SIDES[(SIDES.index(entrant.side) + 1) % len(SIDES)]
        self._refresh()

    @Slot(bool)
    def setOneSided(self, one_sided: bool) -> None:
        for entrant in self._entrants:
            entrant.side = "bottom"
        self._rearrange(not one_sided)
