"""What to tell the players when a file gives trouble."""

import errno

from .phrases import tr


def disk_fault(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("The disk is full.")
    if error.errno == errno.EROFS:
        return tr("The disk is read-only.")
    if error.errno in (errno.EACCES, errno.EPERM):
        return tr("Access to the files was refused.")
    return tr("The data folder cannot be used.")
