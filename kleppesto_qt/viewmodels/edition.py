"""The edition in use: its name, colours, art and rules."""

from dataclasses import asdict

from PySide6.QtCore import Property, QUrl, Signal
from PySide6.QtQml import QmlElement

from ..engine.board import Rules
from ..texts import rulebook
from ..texts.phrases import Phrases
from .view import View, colour, rows, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class EditionView(View):
    changed = Signal()
    name = Property(str, text("name"), notify=changed)
    tagline = Property(str, text("tagline"), notify=changed)
    night = Property(str, colour("night"), notify=changed)
    deep = Property(str, colour("deep"), notify=changed)
    mist = Property(str, colour("mist"), notify=changed)
    title = Property(str, colour("title"), notify=changed)
    cover = Property(QUrl, url("cover"), notify=changed)
    centre = Property(QUrl, url("centre"), notify=changed)
    centreTall = Property(QUrl, url("centre_tall"), notify=changed)
    house = Property(QUrl, url("house"), notify=changed)
    hotel = Property(QUrl, url("hotel"), notify=changed)
    releaseCard = Property(QUrl, url("release_card"), notify=changed)
    fairy = Property(QUrl, url("fairy"), notify=changed)
    rules = Property(list, rows("rules"), notify=changed)

    def refresh(self, p: Phrases, rules: Rules) -> None:
        edition = p.edition
        self.show(
            name=p.say(edition.name),
            tagline=p.say(edition.tagline),
            rules=[asdict(section) for section in rulebook.sections(p, rules)],
            **dict(edition.colours),
            **{name: p.art(picture) for name, picture in edition.art},
        )
