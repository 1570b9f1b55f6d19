"""A screen that the product knows nothing of."""

from dataclasses import dataclass
from pathlib import Path

from kleppesto_qt.texts.words import tr
from kleppesto_qt.viewmodels.navigation.screen import ScreenLayer


@dataclass(frozen=True, slots=True)
class GuestBookShown:
    heading: str = ""


class GuestBookView(ScreenLayer[GuestBookShown]):
    qml = str(Path(__file__).with_name("GuestBook.qml"))
    audience_qml = qml

    def refresh(self):
        self.show(GuestBookShown(tr("The file is saved")))
