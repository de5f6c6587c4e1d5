"""What can go wrong with writing: no room, no permission, or another build in the way."""

import contextlib
import errno
import os
import zlib
from collections.abc import Iterator
from pathlib import Path

from bukti.model import Mistake


@contextlib.contextmanager
def writing(path: str | Path) -> Iterator[None]:
    """The error of a full disk names no file by itself."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or os.fspath(path)
        raise


def about_disk(error: OSError) -> str:
    """The cause and the remedy, for an error of the machine and not of a page."""
    remedies = {
        **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), " Free some disk space."),
        **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), " Allow access to it."),
    }
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}.{remedies.get(error.errno or 0, '')}"


@contextlib.contextmanager
def sole_use(folder: str) -> Iterator[None]:
    """Each build begins by emptying its folder, which would ruin another that is under way."""
    # Page processes import this module too, and have no use for these.
    from tempfile import gettempdir

    from filelock import FileLock, Timeout

    name = zlib.crc32(os.fsencode(os.path.normcase(os.path.realpath(folder))))
    try:
        held = FileLock(Path(gettempdir(), f"bukti-{name:08x}.lock")).acquire(timeout=0)
    except Timeout:
        raise Mistake(
            f"another build is writing {folder}. Wait for it, or give this one a --site-dir."
        ) from None
    with held:
        yield
