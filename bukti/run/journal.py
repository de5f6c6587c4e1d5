"""The files through which a page's process reports. They outlast it, however it ends."""

import contextlib
import pickle
import time
from dataclasses import dataclass
from pathlib import Path

from bukti.disk import writing
from bukti.files import changed
from bukti.model import Frame, Input, Problem, Run

STARTED = b"started as "  # how a process announces its id, before it turns to these files
MAX_OUTPUT = 1_000_000
TOO_MUCH_OUTPUT = "this code prints more than 1 MB. Print a summary, or look for an endless loop."


@dataclass(frozen=True)
class Finished:
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class Read:
    inputs: tuple[Input, ...]
    products: frozenset[str] = frozenset()  # files that proved to be the page's own work
    files: tuple[tuple[str, Path], ...] = ()  # see Run.files


@dataclass(frozen=True)
class Opened:
    """Written before the page reads a file, or changes it. No path: it may change any."""

    path: str | None
    to_change: bool


@dataclass(frozen=True)
class Children:
    """The last event: the processes still alive, and the last step that started one."""

    pids: tuple[int, ...]
    step: int


class Journal:
    def __init__(self, folder: Path) -> None:
        self.job = folder / "job"
        self.output = folder / "output"
        self.events = folder / "events"
        self.waiting = folder / "waiting"  # for as long as the page waits for its turn to write
        self._events: list[object] = []
        self._position = 0

    def begin(self, job: bytes) -> None:
        with writing(self.job):
            self.job.write_bytes(job)
            self.output.touch()
            self.events.touch()

    def write(self, event: Finished | Read | Opened | Problem | Children) -> None:
        with self.events.open("ab") as file:
            file.write(pickle.dumps(event))

    def await_turn(self) -> None:
        self.waiting.touch()
        while self.waiting.exists():
            time.sleep(0.005)

    def check_room(self) -> None:
        """A process that found the disk full had nowhere to say so."""
        for path in (self.events, self.output):
            with writing(path), path.open("ab") as file:
                file.write(bytes(65_536))

    def is_overtaken(self) -> bool:
        """Whether someone else has changed a file that the running page read."""
        events = self._catch_up()
        read = {e.path for e in events if isinstance(e, Opened) and not e.to_change}
        stamps = (known for event in events if isinstance(event, Read) for known in event.inputs)
        paths = changed(known for known in stamps if known[0] in read)
        own = {e.path for e in self._catch_up() if isinstance(e, Opened) and e.to_change}
        return any(None not in own or path.endswith(".py") for path in paths - own)

    def _catch_up(self) -> list[object]:
        with contextlib.suppress(EOFError, pickle.UnpicklingError), self.events.open("rb") as file:
            file.seek(self._position)
            while True:
                self._events.append(pickle.load(file))
                self._position = file.tell()
        return self._events

    def read(self) -> tuple[Run, Children | None]:
        events = self._catch_up()
        reads = [event for event in events if isinstance(event, Read)]
        products = {path for read in reads for path in read.products}
        # A later stamp replaces an earlier one: the page itself changed that file or folder.
        inputs = {
            path: seen for read in reads for path, seen in read.inputs if path not in products
        }
        run = Run(
            tuple(event.frames for event in events if isinstance(event, Finished)),
            tuple(event for event in events if isinstance(event, Problem)),
            frozenset(inputs.items()),
            tuple(file for read in reads for file in read.files),
        )
        return run, next((event for event in events if isinstance(event, Children)), None)
