"""The board and the options that were chosen last."""

from ...engine.board import Rules
from ...model.edition import Edition
from ...storage.editions import edition_files
from ...storage.editions.catalogue import CatalogueReader
from ...storage.settings import Settings


def board(reader: CatalogueReader, settings: Settings) -> tuple[Edition, Rules]:
    """Gives the last board with its rules. On a first start, or if that board is gone, it gives the main edition."""
    last = settings.last_game
    if last:
        reader.find(last.edition)
    editions = reader.catalogue().editions
    key = last.edition if last and last.edition in editions else next(iter(editions))
    return editions[key], edition_files.rules_of(editions[key], last.options.get(key) if last else None)
