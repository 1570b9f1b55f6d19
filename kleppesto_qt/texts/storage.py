"""What to tell the players when a file gives trouble."""

import errno

from .phrases import tr


def disk_fault(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("The disk is full.")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return tr("The game is not allowed to save here.")
    return tr("The data folder cannot be used.")
