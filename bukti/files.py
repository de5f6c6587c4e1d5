"""Reading the book's files, and telling whether they have changed since."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from bukti.model import Input, Mistake

MAX_FILE_MB = 10
MAX_FIGURE_MB = 5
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
