"""Notes which files a page's code depends on, so that the preview knows when to rerun it."""

import functools
import os
import site
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from bukti.files import stamp, stamp_tree
from bukti.model import Job
from bukti.run.errors import is_library
from bukti.run.journal import Journal, Opened, Read

_WRITE_EVENTS = {"os.mkdir", "os.rename", "os.remove"}
_FOLDER_EVENTS = {"os.listdir", "os.scandir"}
_PROCESS_EVENTS = {"subprocess.Popen", "os.system", "os.fork", "os.posix_spawn", "os.spawn"}
_PROCESS_EVENTS |= {"_winapi.CreateProcess", "_posixsubprocess.fork_exec"}
_EVENTS = {"open", "sqlite3.connect", *_WRITE_EVENTS, *_FOLDER_EVENTS, *_PROCESS_EVENTS}
# These raise no audit event, and on Windows those of os.path do not go through os.stat.
_QUESTIONS = {
    os: ("stat", "lstat", "access"),
    os.path: ("exists", "lexists", "isfile", "isdir", "islink"),
}
_ABILITIES = [value for name, value in vars(os).items() if name.startswith("supports_")]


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
        self._spawned = self._has_turn = False
        self._pid = os.getpid()
        folders = (*site.getsitepackages(), os.path.dirname(os.__file__), journal.job.parent)
        self._ignored = (*map(str, folders), "/proc/", "/sys/", "/dev/")

        # Called for each id() and many a getattr(), so it must do next to nothing.
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _EVENTS:
                self._audit(event, arguments)

        sys.addaudithook(hook)
        for module, names in _QUESTIONS.items():
            for name in names:
                setattr(module, name, self._noting(module, getattr(module, name)))

    def _noting(self, module: ModuleType, question: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(question)
        def ask(*arguments: object, **options: object) -> object:
            self._note(arguments[0] if arguments else options.get("path"))
            return question(*arguments, **options)

        ask.__module__ = module.__name__  # where pickle will look for it
        for abilities in _ABILITIES:
            if isinstance(abilities, set) and question in abilities:
                abilities.add(ask)
        return ask

    def finish(self, has_children: bool) -> None:
        # What another process read is unknown, so any file of the book may have been.
        tree = stamp_tree(self._root) if has_children or self._spawned else ()
        unseen = [known for known in tree if known[0] not in self._seen]
        rewritten = self._written | {os.path.join(os.path.dirname(p), "") for p in self._written}
        inputs = (*unseen, *map(stamp, rewritten & self._seen))
        files = tuple(sorted(self._files()))
        self._journal.write(Read(inputs, frozenset(self._written - self._read), files))

    def _files(self) -> Iterator[tuple[str, Path]]:
        # Touching every module would make a fork copy most of its memory.
        has_modules = any(path.endswith(".py") and not is_library(path) for path in self._seen)
        loaded = sys.modules.values() if has_modules else ()
        modules = (getattr(module, "__dict__", {}).get("__file__") for module in loaded)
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
            if event != "open" or arguments[2] & os.O_RDWR:
                self._journal.write(Opened(None, to_change=True))
                self._take_turn(self._path(arguments[0]))
            self._note(arguments[0], into=self._read)
        elif event in _WRITE_EVENTS:
            for path in arguments[:2]:
                self._note(path, into=self._written)
        elif event in _FOLDER_EVENTS:
            self._note(arguments[0] or ".", suffix=os.sep)
            if event == "os.scandir":
                self._note_entries(arguments[0] or ".")
        elif event in _PROCESS_EVENTS:
            self._spawned = True
            self._journal.write(Opened(None, to_change=True))
            self.last_spawning_step = self._current_step()

    def _note_entries(self, folder: object) -> None:
        """What os.scandir yields can tell a file's size and date, unseen by any hook."""
        if isinstance(folder, str | bytes | os.PathLike):
            path, names = stamp(os.path.join(os.fsdecode(folder), ""))
            for name in names if isinstance(names, frozenset) else ():
                self._note(path + name)

    def _path(self, given: object, suffix: str = "") -> str:
        """Empty for what is of no concern, such as a library's own files."""
        if not isinstance(given, str | bytes | os.PathLike) or os.getpid() != self._pid:
            return ""
        path = os.path.abspath(os.fsdecode(given)).rstrip(os.sep) + suffix
        return "" if path.startswith(self._ignored) else path

    def _take_turn(self, path: str) -> None:
        """Pages share the book's folder, and two may well save a model under the same name."""
        if not self._has_turn and Path(path).is_relative_to(self._root):
            self._journal.await_turn()
            self._has_turn = True

    def _note(self, given: Any, suffix: str = "", into: set[str] | None = None) -> None:
        if not (path := self._path(given, suffix)):
            return
        if into is self._written:
            self._take_turn(path)
        if into is not None and path not in self._written and path not in into:
            into.add(path)
            self._journal.write(Opened(path, to_change=into is self._written))
        if into is not None and not os.path.isabs(given):
            self._named.add(path)
        if path not in self._seen:
            self._seen.add(path)
            self._journal.write(Read((stamp(path),)))
            if path.endswith(".pyc") and "__pycache__" in path:
                # A module loaded from its bytecode never has its source opened.
                cache, name = os.path.split(path)
                source = os.path.join(os.path.dirname(cache), name.partition(".")[0] + ".py")
                self._note(source)
                self._journal.write(Opened(source, to_change=False))
