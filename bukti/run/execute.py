"""Runs a page's steps in this process, as one script."""

import __future__

import ast
import contextlib
import inspect
import linecache
import os
import re
import sys
import traceback
import warnings
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from bukti.model import Figure, Frame, Job, Mistake, Problem, Step
from bukti.run.errors import Stack, explain, origin_of, stack_of, step_file
from bukti.run.journal import MAX_OUTPUT, TOO_MUCH_OUTPUT, Finished, Journal
from bukti.run.text import as_on_terminal, evaluate_value

# How a child process, which our handler does not reach, prints a warning.
_PRINTED_WARNING = re.compile(r"^\S.*\.py:\d+: (\w*Warning): (.*)\n?(?:  .*\n?)?", re.MULTILINE)


class _Stop(Exception):
    """The page cannot go on; the reason is in the journal."""


class Script:
    def __init__(self, job: Job, journal: Journal) -> None:
        self.index = 0
        self._job = job
        self._journal = journal
        self._sessions: dict[str, dict[str, Any]] = {}
        self._future_flags = 0
        self._met: set[str] = set()  # which of the step's raises= and warns= came true
        self._warned: set[tuple[str, str]] = set()

    @property
    def _step(self) -> Step:
        return self._job.steps[self.index]

    def run(self) -> None:
        self._become_main()
        with contextlib.suppress(_Stop):
            for self.index, step in enumerate(self._job.steps):  # noqa: B020
                self._met.clear()
                frames = tuple(self._frame(label) for label in step.slider or ("",))
                for option, names in (("raises", [step.raises]), ("warns", step.warns)):
                    for name in sorted(set(names) - self._met - {""}):
                        self._report(
                            f'{option}="{name}" is expected, but no {name} came. '
                            "Remove the option, or change the code."
                        )
                if step.slider and len({(frame.text, frame.figures) for frame in frames}) == 1:
                    self._report("every frame of this slider is the same. Use its variable.")
                self._journal.write(Finished(frames))

    def _become_main(self) -> None:
        main = ModuleType("__main__")
        main.__file__ = str(self._job.script)
        sys.modules["__main__"] = main
        self._sessions[""] = vars(main)
        os.chdir(self._job.script.parent)
        sys.path.insert(0, str(self._job.script.parent))
        sys.argv = [self._job.script.name]
        # Bytecode is dated to the second, so it would hide a quick edit of the book's modules.
        sys.dont_write_bytecode = True
        warnings.simplefilter("always", append=True)
        warnings.filterwarnings("ignore", "FigureCanvas.* is non-interactive")
        warnings.showwarning = self._show_warning

    def _frame(self, label: str) -> Frame:
        step = self._step
        namespace = self._sessions.setdefault(step.session, {"__name__": "__main__"})
        self._warned.clear()
        try:
            if step.kind == "value":
                return self._value(namespace)
            if step.role[:1] == ("exercise",):
                self._trial = dict(namespace)
                self._execute(self._trial)
                _take_figures(), self._take_output()
                return Frame("", "")
            if step.role[:1] == ("check",):
                self._check = step.code
                try:
                    exec(step.code, self._trial)
                except AssertionError:
                    _take_figures(), self._take_output()
                    return Frame("", "")
                raise Mistake("the starter passes its check already.")
            with _surroundings(step):
                exec(label, namespace)
                self._execute(namespace)
            if step.role[:1] == ("solution",):
                exec(self._check, dict(namespace))
            figures = _take_figures()
            return Frame(label, self._take_output(), figures)
        except BaseException as error:
            self._report(explain(error, step.kind == "value"), stack_of(error))
            raise _Stop from None

    def _value(self, namespace: dict[str, Any]) -> Frame:
        frame = evaluate_value(self._step.code, namespace, self._job)
        if len(frame.text) > MAX_OUTPUT:
            raise Mistake(TOO_MUCH_OUTPUT)
        if self._take_output() or _take_figures():
            raise Mistake("an inline value must not print or draw. Move that code to a block.")
        return frame

    def _execute(self, namespace: dict[str, Any]) -> None:
        step, filename = self._step, step_file(self.index)
        lines = [line + "\n" for line in step.code.split("\n")]
        linecache.cache[filename] = (len(step.code), None, lines, filename)
        try:
            body = ast.parse(step.code, filename).body
            for statement in body:
                self._statement(statement, namespace, filename, is_last=statement is body[-1])
        except Exception as error:
            if step.raises not in _class_names(type(error)):
                raise
            self._met.add(step.raises)
            _write(f"{type(error).__name__}: {error}\n")

    def _statement(
        self, statement: ast.stmt, namespace: dict[str, Any], filename: str, is_last: bool
    ) -> None:
        echoes = is_last and self._step.kind != "hidden" and not self._step.code.endswith(";")
        if echoes and isinstance(statement, ast.Expr):
            value = eval(compile(ast.Expression(statement.value), filename, "eval"), namespace)
            # A notebook's last expression is its output, unless it is a by-product of drawing.
            silent = value is None or (hasattr(value, "fit") and self._step.kind != "cell")
            if not silent and not re.match(r"\[?<|Text\(", shown := repr(value)):
                print(shown)
            return
        code = compile(ast.Module([statement], []), filename, "exec", self._future_flags, True)
        self._future_flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, namespace)
        except AssertionError as error:
            # A false claim does not stop the page, so that one run names them all.
            if not isinstance(statement, ast.Assert) or self._step.raises:
                raise
            self._report(explain(error), stack_of(error))

    def _take_output(self) -> str:
        sys.stdout.flush()
        with self._journal.output.open("rb") as file:
            output = file.read(MAX_OUTPUT + 1)
        if len(output) > MAX_OUTPUT:
            raise Mistake(TOO_MUCH_OUTPUT)
        os.ftruncate(1, 0)
        os.lseek(1, 0, os.SEEK_SET)
        return _PRINTED_WARNING.sub(
            lambda match: self._warning([match[1]], match[2], []), as_on_terminal(output)
        ).rstrip("\n")

    def _show_warning(
        self, message: Warning | str, category: type[Warning], *_: Any, **__: Any
    ) -> None:
        frames = traceback.walk_stack(inspect.currentframe())
        stack = [(frame.f_code.co_filename, line) for frame, line in frames]
        _write(self._warning(_class_names(category), str(message), stack))

    def _warning(self, names: list[str], message: str, stack: Stack) -> str:
        """The text to show for a warning: none for a repeat, or for one that is a finding."""
        expected = set(names) & set(self._step.warns)
        self._met |= expected
        key = (names[0], message if expected else "")
        if key in self._warned:
            return ""
        self._warned.add(key)
        if expected:
            return f"{names[0]}: {message}\n"
        self._report(
            f"{names[0]}: {message[:1000].strip()}\n"
            f'Mend its cause, or show it to the reader with warns="{names[0]}".',
            stack,
        )
        return ""

    def _report(self, message: str, stack: Stack = ()) -> None:
        origin = origin_of(stack, self._job.script.parent)
        self._journal.write(Problem(self.index, message, origin))


def _class_names(kind: type) -> list[str]:
    return [base.__name__ for base in kind.__mro__]


def _write(text: str) -> None:
    """Straight to the page's output, wherever the code has pointed sys.stdout."""
    os.write(1, text.encode(errors="replace"))


def _take_figures() -> tuple[Figure, ...]:
    if "matplotlib.pyplot" not in sys.modules:
        return ()
    from bukti.run.figures import take_figures

    return take_figures()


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
