"""The rules of one game, by topic."""

from dataclasses import dataclass

from ...engine.board import Rules
from ...texts import rulebook
from ...texts.phrases import Phrases
from ..navigation.screen import DialogLayer


@dataclass(frozen=True, slots=True)
class RulesShown:
    sections: tuple[rulebook.RulesSection, ...] = ()


class RulesView(DialogLayer[RulesShown]):
    qml = "menu/RulesSheet.qml"

    def __init__(self, p: Phrases, rules: Rules) -> None:
        super().__init__()
        self._phrases = p
        self._rules = rules

    def refresh(self) -> None:
        self.show(RulesShown(rulebook.sections(self._phrases, self._rules)))
