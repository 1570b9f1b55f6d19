"""What to tell the players when a file gives trouble."""

import errno

from .words import tr


def disk_fault(error: OSError) -> str:
    """Says why a file could not be written, wherever it was to go."""
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return tr("The disk is full.")
        case errno.EROFS | errno.EACCES | errno.EPERM:
            return tr("The game is not allowed to save here.")
        case errno.ENOENT | errno.ENODEV:
            return tr("The folder is gone.")
        case errno.ENOTDIR | errno.EEXIST:
            return tr("A file stands where a folder should be.")
        case errno.ENAMETOOLONG:
            return tr("The name is too long for this disk.")
        case errno.EFBIG:
            return tr("The file is too large for this disk.")
        case errno.EIO:
            return tr("The disk does not answer.")
    return tr("The system says: {reason}", reason=error.strerror or str(error))
