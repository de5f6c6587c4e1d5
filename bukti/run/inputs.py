"""Notes which files a page's code depends on, so that the preview knows when to rerun it."""

import os
import site
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bukti.files import stamp, stamp_tree
from bukti.model import Job
from bukti.run.errors import is_library
from bukti.run.journal import Journal, Read

_WRITE_EVENTS = {"os.mkdir", "os.rename", "os.remove"}
_FOLDER_EVENTS = {"os.listdir", "os.scandir"}
_PROCESS_EVENTS = {"subprocess.Popen", "os.system", "os.fork", "os.posix_spawn", "os.spawn"}


class Tracker:
    def __init__(self, journal: Journal, job: Job, current_step: Callable[[], int]) -> None:
        self.last_spawning_step = 0
        self._journal = journal
        self._root = job.root
        self._script, self._folder = job.script, job.script.parent
        self._named: set[str] = set()  # opened by a relative path, as no library does
        self._current_step = current_step
        self._seen: set[str] = set()
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._spawned = False
        self._pid = os.getpid()
        folders = (*site.getsitepackages(), os.path.dirname(os.__file__), journal.job.parent)
        self._ignored = (*map(str, folders), "/proc/", "/sys/", "/dev/")
        sys.addaudithook(self._audit)

        # Asking whether a file exists raises no audit event.
        real_stat = os.stat

        def stat(path: Any, **options: Any) -> os.stat_result:
            self._note(path)
            return real_stat(path, **options)

        os.stat = stat
        for abilities in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if real_stat in abilities:
                abilities.add(stat)

    def finish(self, has_children: bool) -> None:
        # What another process read is unknown, so any file of the book may have been.
        tree = stamp_tree(self._root) if has_children or self._spawned else ()
        unseen = [known for known in tree if known[0] not in self._seen]
        rewritten = self._written | {os.path.join(os.path.dirname(p), "") for p in self._written}
        inputs = (*unseen, *map(stamp, rewritten & self._seen))
        files = tuple(sorted(self._files()))
        self._journal.write(Read(inputs, frozenset(self._written - self._read), files))

    def _files(self) -> Iterator[tuple[str, Path]]:
        modules = (
            getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values()
        )
        imported = {name for name in modules if isinstance(name, str) and name.endswith(".py")}
        for name in self._read | {n for n in imported if n.startswith(str(self._root))}:
            path = Path(name)
            if path == self._script:
                continue
            is_the_book_s = path.is_relative_to(self._root) and not is_library(name)
            if (is_the_book_s or name in self._named) and path.suffix != ".pyc" and path.is_file():
                is_beside = path.is_relative_to(self._folder) or name not in imported
                start = self._folder if is_beside else self._root
                yield Path(os.path.relpath(path, start)).as_posix(), path

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            self._note(arguments[0], into=self._written)
        elif event in ("open", "sqlite3.connect"):
            self._note(arguments[0], into=self._read)
        elif event in _WRITE_EVENTS:
            for path in arguments[:2]:
                self._note(path, into=self._written)
        elif event in _FOLDER_EVENTS:
            self._note(arguments[0] or ".", suffix=os.sep)
        elif event in _PROCESS_EVENTS:
            self._spawned = True
            self.last_spawning_step = self._current_step()

    def _note(self, given: object, suffix: str = "", into: set[str] | None = None) -> None:
        if not isinstance(given, str | bytes | os.PathLike) or os.getpid() != self._pid:
            return
        path = os.path.abspath(os.fsdecode(given)).rstrip(os.sep) + suffix
        if path.startswith(self._ignored):
            return
        if into is not None and path not in self._written:
            into.add(path)
            self._named |= set() if os.path.isabs(given) else {path}
        if path not in self._seen:
            self._seen.add(path)
            self._journal.write(Read((stamp(path),)))
            if path.endswith(".pyc") and "__pycache__" in path:
                # A module loaded from its bytecode never has its source opened.
                cache, name = os.path.split(path)
                self._note(os.path.join(os.path.dirname(cache), name.partition(".")[0] + ".py"))
