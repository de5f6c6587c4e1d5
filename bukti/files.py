"""Reading and writing the book's files, and telling whether they have changed since."""

import contextlib
import errno
import hashlib
import os
import stat
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from bukti.model import Input, Mistake

MAX_FILE_MB = 10
_SCRATCH_ENDINGS = ("~", ".tmp", ".log", "nohup.out", "__pycache__", "node_modules")


def read_text(path: Path, name: str, max_mb: int = MAX_FILE_MB) -> str:
    try:
        if path.stat().st_size > max_mb * 1_000_000:
            raise Mistake(f"{name} is larger than {max_mb} MB. Split it, or clear its outputs.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Mistake(f"{name} is not UTF-8. Save it as UTF-8 in your editor.") from None
    except OSError as error:
        raise Mistake(f"{name} cannot be read: {error.strerror}.") from None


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
    from filelock import FileLock, Timeout

    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(folder)))).hexdigest()
    try:
        held = FileLock(Path(tempfile.gettempdir(), f"bukti-{name[:16]}.lock")).acquire(timeout=0)
    except Timeout:
        raise Mistake(
            f"another build is writing {folder}. Wait for it, or give this one a --site-dir."
        ) from None
    with held:
        yield


def name_in(root: Path, path: Path) -> str:
    """The path as messages and records show it."""
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def stamp(path: str | Path) -> Input:
    """Take it before reading. A trailing separator asks for the names in a folder."""
    path = os.fspath(path)
    try:
        if path.endswith(os.sep):
            return path, frozenset(n for n in os.listdir(path) if not _is_scratch(n))
        status = os.stat(path)
    except (OSError, ValueError):
        return path, None
    if stat.S_ISDIR(status.st_mode):
        return path, "folder"
    return path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size)


def stamp_tree(root: str | Path) -> Iterator[Input]:
    for folder, folders, names in os.walk(root):
        if "pyvenv.cfg" in names:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not _is_scratch(name)]
        yield stamp(os.path.join(folder, ""))
        yield from (stamp(os.path.join(folder, name)) for name in names if not _is_scratch(name))


def changed(inputs: Iterable[Input]) -> set[str]:
    return {known[0] for known in inputs if stamp(known[0]) != known}


def _is_scratch(name: str) -> bool:
    return name.startswith(".") or name.endswith(_SCRATCH_ENDINGS)
