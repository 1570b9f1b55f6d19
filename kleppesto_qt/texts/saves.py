"""What players are told when a saved game cannot be opened, or was damaged."""

from ..session.session import Session
from ..storage.files.durable import MissingError, UnreadableError
from ..storage.saves.save_format import NewerSaveError
from .words import tr


def why_unreadable(error: Exception) -> str:
    if isinstance(error, UnreadableError):
        return tr("It cannot be read just now. The files are left as they are, so try again in a moment.")
    if isinstance(error, MissingError):
        return tr("It has been deleted or moved.")
    if isinstance(error, NewerSaveError):
        return tr("It was saved by a newer version. Update the game to continue it. The files are left as they are.")
    return tr("The save is damaged, and so is the one before it. The files are left as they are.")


def damage_to(session: Session) -> tuple[str, str] | None:
    """Gives the title and the text of a message about what was found damaged when a game was opened."""
    if session.fell_back:
        return (
            tr("The newest save was damaged"),
            tr("The game continues from the save before it, at most one move back. The damaged file is kept aside."),
        )
    if session.history.was_too_long:
        return (
            tr("The log was too long to read"),
            tr("The game itself is fine, and the log starts afresh. The old file is kept aside."),
        )
    if session.history.has_gaps:
        return (
            tr("Part of the log was damaged"),
            tr("The game itself is fine, but the log has gaps. The damaged file is kept aside."),
        )
    return None
