"""Answers the prompts of a pycon fence, as Python's own prompt would."""

import ast
import doctest

from bukti.model import Mistake
from bukti.run.runner import Namespace, Runner

_FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS


def answer(runner: Runner, filename: str, namespace: Namespace) -> None:
    """markdown-exec's interactive= shows the answers; a plain fence has to give them rightly."""
    shown = []
    for example in doctest.DocTestParser().get_examples(runner.step.transcript):
        tree = ast.increment_lineno(ast.parse(example.source, filename), example.lineno)
        try:
            exec(compile(ast.Interactive(tree.body), filename, "single"), namespace)
        except Exception as error:
            if not example.exc_msg:
                raise
            runner.write(f"{type(error).__name__}: {error}\n")
        given, typed = runner.take_text(), example.exc_msg or example.want
        if runner.step.kind == "exec":
            shown.append(">>> " + example.source.rstrip().replace("\n", "\n... ") + "\n" + given)
        elif not doctest.OutputChecker().check_output(typed, given, _FLAGS):
            raise Mistake(
                f">>> {example.source.strip()} gives {given.strip() or 'nothing'}, and the page "
                f'says {typed.strip() or "nothing"}. Correct the page, or add exec="no".'
            )
    runner.write("".join(shown))
