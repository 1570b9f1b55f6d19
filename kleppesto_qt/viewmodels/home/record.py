"""The dialog with the household's record."""

from dataclasses import dataclass

from ...bots.rivals import RIVALS
from ...storage.errors import BadInputError
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import DialogLayer


@dataclass(frozen=True, slots=True)
class RecordRow:
    name: str = ""
    # Games, wins, the best worth and puzzles.
    figures: str = ""
    # The faces of the rivals that have been beaten.
    beaten: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RecordShown:
    # Whoever has most wins comes first.
    people: tuple[RecordRow, ...] = ()
    note: str = ""


class RecordView(DialogLayer[RecordShown]):
    qml = "home/RecordSheet.qml"

    def __init__(self, app: AppContext, p: Phrases) -> None:
        super().__init__()
        self._app = app
        self._phrases = p
        app.count_last_game()

    def refresh(self) -> None:
        p = self._phrases
        try:
            records = self._app.record.of(self._app.remembered_names)
        except BadInputError:
            self.show(RecordShown(note=tr("The file record.json cannot be read.")))
            return
        rows = []
        for name, record in sorted(records.items(), key=lambda each: -each[1].wins):
            figures = [tr("Games: {count}", count=record.games), tr("Wins: {count}", count=record.wins)]
            if best := record.best_worth.get(p.edition.id):
                figures.append(tr("Best: {amount}", amount=p.money(best)))
            if record.puzzles_solved:
                figures.append(tr("Puzzles: {count}", count=len(record.puzzles_solved)))
            beaten = tuple(p.art(f"rivals/{rival}-calm.svg") for rival in RIVALS if rival in record.rivals_beaten)
            rows.append(RecordRow(name, " · ".join(figures), beaten))
        self.show(RecordShown(tuple(rows), "" if rows else tr("Type your name before a game, and it is counted here.")))
