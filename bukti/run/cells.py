"""Runs a lab's cells in IPython, inside the page's own process."""

import ast
from types import ModuleType
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from bukti.model import Mistake
from bukti.run.display import bundle_of, is_by_product, is_table
from bukti.run.runner import Namespace, Runner


class Cells:
    def __init__(self, runner: Runner, main: ModuleType) -> None:
        self._filename = ""
        cells = self

        class Compiler(CachingCompiler):
            def get_code_name(self, *_: Any, **__: Any) -> str:
                return cells._filename

        class Publisher(DisplayPublisher):
            def publish(self, data: Any, *_: Any, **__: Any) -> None:
                runner.display(data)

            def clear_output(self, wait: bool = False) -> None:
                """A page keeps everything that was shown."""

        class Hook(DisplayHook):
            def __call__(self, result: Any = None) -> None:
                """The result is displayed below, where its expression is known."""
                cells._result = None if runner.is_silenced else result

        class Shell(InteractiveShell):
            def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
                return None, "inline"  # as every figure already is

            def showtraceback(self, *_: Any, **__: Any) -> None:
                """Errors become findings."""

            showsyntaxerror = show_usage_error = showtraceback

        self._runner = runner
        self._result: Any = None
        self._shell: Any = Shell.instance(
            config=Config({"HistoryManager": {"enabled": False}}),
            user_module=main,
            compiler_class=Compiler,
            display_pub_class=Publisher,
            displayhook_class=Hook,
        )
        formatter: Any = self._shell.display_formatter
        as_ipython = formatter.format
        formatter.format = lambda value, **options: (
            (bundle_of(value), {}) if is_table(value) else as_ipython(value, **options)
        )

    def as_python(self, code: str) -> str:
        return str(self._shell.transform_cell(code))

    def run(self, code: str, filename: str, namespace: Namespace) -> None:
        self._filename, self._result = filename, None
        if namespace is not self._shell.user_ns:
            raise Mistake("a notebook has one set of variables. Remove session=.")
        self._shell.run_cell(code).raise_error()
        last = ast.parse(self.as_python(code)).body[-1:]
        if last and isinstance(last[0], ast.Expr):
            value = self._result
            if not is_by_product(value, last[0].value, namespace, "cell"):
                self._runner.display(self._shell.display_formatter.format(value)[0], is_result=True)
