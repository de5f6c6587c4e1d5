"""What can go wrong with writing: no room, no permission, or another build in the way."""

import contextlib
import errno
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from bukti.model import Mistake

if TYPE_CHECKING:
    from filelock import BaseFileLock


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


def lock_on(folder: str | Path) -> "BaseFileLock":
    """It holds against every other thread and process that asks for the same folder's."""
    # Page processes import this module too, and have no use for these.
    from tempfile import gettempdir

    from filelock import FileLock

    name = zlib.crc32(os.fsencode(os.path.normcase(os.path.realpath(folder))))
    return FileLock(Path(gettempdir(), f"bukti-{name:08x}.lock"))


@contextlib.contextmanager
def sole_use(folder: str) -> Iterator[None]:
    """Each build begins by emptying its folder, which would ruin another that is under way."""
    try:
        held = lock_on(folder).acquire(timeout=0)
    except TimeoutError:
        raise Mistake(
            f"another build is writing {folder}. Wait for it, or give this one a --site-dir."
        ) from None
    with held:
        yield
