"""The files through which a page's process reports. They outlast it, however it ends."""

import contextlib
import pickle
from dataclasses import dataclass
from pathlib import Path

from bukti.model import Frame, Input, Problem, Run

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
class Children:
    """The last event: the processes still alive, and the last step that started one."""

    pids: tuple[int, ...]
    step: int


class Journal:
    def __init__(self, folder: Path) -> None:
        self.job = folder / "job"
        self.output = folder / "output"
        self.events = folder / "events"

    def write(self, event: Finished | Read | Problem | Children) -> None:
        with self.events.open("ab") as file:
            file.write(pickle.dumps(event))

    def read(self) -> tuple[Run, Children | None]:
        events = []
        with (
            contextlib.suppress(FileNotFoundError, EOFError, pickle.UnpicklingError),
            self.events.open("rb") as file,
        ):
            while True:
                events.append(pickle.load(file))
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
