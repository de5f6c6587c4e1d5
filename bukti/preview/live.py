"""Decides which page is made when: the one that a browser asks for first, and the rest behind."""

import contextlib
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import Protocol

from bukti.disk import about_disk
from bukti.files import changed, stamp
from bukti.model import Input, Mistake, Run
from bukti.preview.ledger import Ledger

_QUIET_SECONDS = 1


class Site(Protocol):
    def rebuild(self) -> None: ...

    def begin(self, uri: str) -> Future[Run]: ...

    def end(self, uri: str) -> bool:
        """Writes the page, unless its run was overtaken. True if browsers are to reload."""

    def complete(self) -> None:
        """Whatever needs every page, such as the search index."""


class Live:
    def __init__(
        self, site: Site, ledger: Ledger, reload: Callable[[], None], fillers: int
    ) -> None:
        self.failure = ""  # why there is no site to show
        self._site, self._ledger, self._reload, self._fillers = site, ledger, reload, fillers
        self._turn = threading.Condition()  # the site does one thing at a time
        self._completing = threading.Lock()
        self._rebuilding = threading.Lock()
        self._stopping = threading.Event()
        self._failed_on: set[Input] = set()
        self._busy: set[str] = set()
        self._asked: list[str] = []
        self._last_written: float | None = 0.0  # None once the site is complete

    def start(self) -> None:
        def open_then_fill() -> None:
            for uri in self._ledger.due()[:1]:
                self._bring(uri)
            for _ in range(self._fillers):
                threading.Thread(target=self._fill, daemon=True).start()

        for work in (open_then_fill, self._poll):
            threading.Thread(target=work, daemon=True).start()

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        """The body is to end the runs; after it, nothing more is written."""
        self._stopping.set()
        yield
        with self._turn, self._completing:
            self._turn.notify_all()

    @contextlib.contextmanager
    def page(self, uri: str) -> Iterator[None]:
        """While inside, the page is up to date, or `failure` says why not."""
        self._asked.append(uri)
        try:
            # Twice, since a run that was under way may have begun before the last edit.
            for _ in range(2):
                if changed(self._failed_on if self.failure else self._ledger.inputs_of(uri)):
                    self._react()
                self._bring(uri)
            with self._turn:
                yield
        finally:
            self._asked.remove(uri)

    def await_rebuild(self) -> None:
        with self._rebuilding:
            pass

    def _poll(self) -> None:
        """Polling works on shared and mounted folders too, where notifications do not arrive."""
        pause = 0.0
        while not self._stopping.wait(pause):
            started = time.thread_time()
            paths = changed(self._watched())
            # However large the book, an idle preview takes about a twentieth of a core.
            pause = max(0.02, 20 * (time.thread_time() - started))
            if paths:
                self._react()

    def _watched(self) -> set[Input]:
        return self._failed_on if self.failure else self._ledger.inputs()

    def _react(self) -> None:
        with self._turn:
            paths = changed(self._watched())
            if any(stamp(path)[1] is None for path in paths):
                time.sleep(0.05)  # many editors save by moving the old file away first
                paths = changed(self._watched())
            if not paths or self._stopping.is_set():
                return
            with self._guarded(), self._rebuilding:
                if self.failure or not self._ledger.take_in(paths):
                    self._failed_on = {stamp(path) for path, _ in self._watched()}
                    with self._completing:
                        self._site.rebuild()
                    self.failure, self._failed_on = "", set()
                    self._last_written = time.monotonic()
            self._reload()
            self._turn.notify_all()

    def _bring(self, uri: str) -> None:
        with self._turn:
            self._turn.wait_for(lambda: uri not in self._busy)
            self._busy.add(uri)
        try:
            while run := self._begin(uri):
                while not run.done() and not self._stopping.is_set():
                    wait([run], timeout=1)
                with self._turn, self._guarded():
                    if uri in self._due() and self._site.end(uri):
                        self._reload()
                    self._last_written = time.monotonic()
        finally:
            with self._turn:
                self._busy.remove(uri)
                self._turn.notify_all()

    def _begin(self, uri: str) -> Future[Run] | None:
        with self._turn, self._guarded():
            if uri in self._due():
                return self._site.begin(uri)
        return None

    def _due(self) -> list[str]:
        return [] if self.failure or self._stopping.is_set() else self._ledger.due()

    def _fill(self) -> None:
        while not self._stopping.is_set():
            with self._turn:
                free = [] if self._asked else [x for x in self._due() if x not in self._busy]
                if not free and not self._is_ready_to_complete():
                    self._turn.wait(0.1)
                    continue
            if free:
                self._bring(free[0])
                continue
            with self._completing:
                if self._is_ready_to_complete():
                    self._last_written = None
                    with self._guarded():
                        self._site.complete()

    def _is_ready_to_complete(self) -> bool:
        if self._last_written is None or self.failure or self._stopping.is_set() or self._due():
            return False
        return time.monotonic() > self._last_written + _QUIET_SECONDS

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Whatever goes wrong is shown in the browser, and tried again at the next change."""
        try:
            yield
        except Exception as error:
            if self._stopping.is_set():
                return
            failure = str(error) if isinstance(error, Mistake) else traceback.format_exc()
            failure = about_disk(error) if isinstance(error, OSError) else failure
            print(f"bukti: {failure}", file=sys.stderr)
            known = {path for path, _ in self._failed_on}
            self._failed_on = self._failed_on | {
                seen for seen in self._ledger.inputs() if seen[0] not in known
            }
            self.failure = failure
            self._reload()
