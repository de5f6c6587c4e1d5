"""Runs a page's steps in this process, as one script, and reports whatever is wrong with them."""

import ast
import contextlib
import os
import re
import sys
import threading
from collections.abc import Iterator
from dataclasses import replace
from types import ModuleType
from typing import TYPE_CHECKING, Any

from bukti.model import Frame, Job, Mistake, Problem, Step
from bukti.run.errors import Stack, explain, origin_of, stack_of, step_file
from bukti.run.journal import MAX_OUTPUT, TOO_MUCH_OUTPUT, Finished, Journal
from bukti.run.needs import borrowed
from bukti.run.runner import Namespace, Runner
from bukti.run.text import as_on_terminal, evaluate_value

if TYPE_CHECKING:
    from bukti.run.cells import Cells

# How a child process, which our handler does not reach, prints a warning.
_PRINTED_WARNING = re.compile(r"^\S.*\.py:\d+: (\w*Warning): (.*)\n?(?:  .*\n?)?", re.MULTILINE)


class Script(Runner):
    def __init__(self, job: Job, journal: Journal) -> None:
        super().__init__()
        self.index = 0
        self._job = job
        self._journal = journal
        # Kept open: on ext4, closing a file that was emptied writes it to the disk.
        self._printed = os.open(journal.output, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        self._sessions: dict[str, Namespace] = {}
        self._cells: Cells | None = None
        self._attempts: dict[str, Namespace] = {}  # what each exercise's starter left
        self._checks: dict[str, int] = {}

    def run(self) -> None:
        self._become_main()
        for self.index, step in enumerate(self._job.steps):  # noqa: B020
            self.met.clear()
            try:
                with _surroundings(step):
                    frames = self._frames(step)
            except BaseException as error:
                self._report(explain(error, step), stack_of(error))
                return
            for option, names in (("raises", [step.raises]), ("warns", step.warns)):
                for name in sorted(set(names) - self.met - {""}):
                    self._report(
                        f'{option}="{name}" is expected, but no {name} came. '
                        "Remove the option, or change the code."
                    )
            if step.slider and len({(frame.outputs, frame.figures) for frame in frames}) == 1:
                self._report("every frame of this slider is the same. Use its variable.")
            self._journal.write(Finished(frames))

    def _become_main(self) -> None:
        main = ModuleType("__main__")
        main.__file__ = str(self._job.script)
        sys.modules["__main__"] = main
        self._sessions[""] = vars(main)
        os.chdir(self._job.script.parent)
        os.environ["MKDOCS_CONFIG_DIR"] = str(self._job.root)  # as markdown-exec promises
        sys.argv = [self._job.script.name]
        # Bytecode is dated to the second, so it would hide a quick edit of the book's modules.
        sys.dont_write_bytecode = True
        if self._job.is_lab:
            from bukti.run.cells import Cells

            self._cells = Cells(self, main)
        sys.path[:0] = dict.fromkeys(map(str, (self._job.script.parent, self._job.root)))
        threading.excepthook = sys.unraisablehook = self._lost_error
        self.listen()

    def _frames(self, step: Step) -> tuple[Frame, ...]:
        namespace = self._sessions.setdefault(step.session, {"__name__": "__main__"})
        filename = step_file(self.index)
        if step.kind == "value":
            return (self._value(step, namespace),)
        if step.role == "exercise":
            with borrowed(step.code, namespace):
                self.frame(replace(step, kind="hidden"), filename, "", namespace)
                self._attempts[step.exercise] = dict(namespace)
            return (Frame(""),)
        if step.role == "check":
            self._checks[step.exercise] = self.index
            if not self._failure(self.index, namespace, self._attempts.pop(step.exercise)):
                raise Mistake("the starter passes this check already. Make the check stricter.")
            return (Frame(""),)
        frames = tuple(self.frame(step, filename, x, namespace) for x in step.slider or ("",))
        if step.exercise in self._checks and (
            failure := self._failure(self._checks[step.exercise], namespace, {})
        ):
            self._report(f"this solution fails its check: {failure}\nMend one of the two.")
        return frames

    def _failure(self, index: int, namespace: Namespace, attempt: Namespace) -> str:
        """The message of the check at `index`, if these variables fail it."""
        check, interrupted = self._job.steps[index], self.step
        try:
            with borrowed("", namespace):
                namespace.update(attempt)
                with borrowed(check.code, namespace):
                    self.frame(check, step_file(index), "", namespace)
        except AssertionError as error:
            self.collect()
            if not str(error):
                raise Mistake(
                    "give this assert a message: it is all that a reader sees."
                ) from error
            return str(error)
        finally:
            self.step = interrupted
        return ""

    def _value(self, step: Step, namespace: Namespace) -> Frame:
        self.step = step
        frame = evaluate_value(step.code, namespace, self._job)
        if len(frame.text) > MAX_OUTPUT:
            raise Mistake(TOO_MUCH_OUTPUT)
        if self.collect() != Frame(""):
            raise Mistake("an inline value must not print or draw. Move that code to a block.")
        return frame

    def execute(self, filename: str, namespace: Namespace) -> None:
        if self.step.transcript:
            from bukti.run.transcripts import answer

            answer(self, filename, namespace)
        elif self._cells and self.step.kind == "cell":
            self._cells.run(self.step.code, filename, namespace)
        else:
            if self._cells:
                self.step = replace(self.step, code=self._cells.as_python(self.step.code))
            super().execute(filename, namespace)

    def statement(self, statement: ast.stmt, filename: str, namespace: Namespace) -> None:
        try:
            super().statement(statement, filename, namespace)
        except AssertionError as error:
            # A false claim does not stop the page, so that one run names them all.
            if not isinstance(statement, ast.Assert) or self.step.raises or self.step.role:
                raise
            self._report(explain(error, self.step), stack_of(error))

    def write(self, text: str) -> None:
        os.write(1, text.encode(errors="replace"))

    def take_text(self) -> str:
        sys.stdout.flush()
        if not os.fstat(1).st_size:
            return ""
        with open(self._printed, "rb", closefd=False) as file:
            file.seek(0)
            output = file.read(MAX_OUTPUT + 1)
        if len(output) > MAX_OUTPUT:
            raise Mistake(TOO_MUCH_OUTPUT)
        os.ftruncate(1, 0)
        os.lseek(1, 0, os.SEEK_SET)
        text = as_on_terminal(output.decode(errors="replace"), self.step.keeps_colour)
        return _PRINTED_WARNING.sub(lambda match: self.warning([match[1]], match[2], []), text)

    def unexpected_warning(self, name: str, message: str, stack: Stack) -> str:
        self._report(
            f"{name}: {message[:1000].strip()}\n"
            f'Mend its cause, or show it to the reader with warns="{name}".',
            stack,
        )
        return ""

    def _lost_error(self, event: Any) -> None:
        """One that Python would only print, as in a thread or a destructor."""
        if not isinstance(event.exc_value, SystemExit):
            self._report(explain(event.exc_value, self.step), stack_of(event.exc_value))

    def _report(self, message: str, stack: Stack = ()) -> None:
        self._journal.write(Problem(self.index, message, origin_of(stack, self._job.root)))


@contextlib.contextmanager
def _surroundings(step: Step) -> Iterator[None]:
    """markdown-exec's workdir= and width=, applied where the code really runs."""
    columns = os.environ.get("COLUMNS", "")
    if step.width:
        os.environ["COLUMNS"] = step.width
    with contextlib.chdir(step.workdir) if step.workdir else contextlib.nullcontext():
        yield
    if step.width:
        os.environ["COLUMNS"] = columns
