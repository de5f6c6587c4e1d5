"""What has to run before a block, when it is run by itself."""

import ast
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass

from bukti.model import Frame, Step
from bukti.run.needs import Needs


@dataclass(frozen=True)
class Plan:
    earlier: list[tuple[int, ast.stmt]]  # each with the index of its step
    imports: set[str]


class Plans:
    def __init__(self, steps: Mapping[int, Step]) -> None:
        self._steps = steps
        self._bodies = {index: statements(step) for index, step in steps.items()}
        self._needs = Needs([node for body in self._bodies.values() for node in body])

    def plan(self, index: int) -> Plan:
        """An exercise is planned with its check, and never with its solution."""
        target = self._steps[index]
        wanted = list(self._bodies[index])
        earlier = []
        for other, step in self._steps.items():
            if target.role == "exercise" and (step.role, step.exercise) == (
                "check",
                target.exercise,
            ):
                wanted += self._bodies[other]
            elif other < index and step.session == target.session:
                is_attempt = step.role in ("exercise", "check")
                earlier += [] if is_attempt else [(other, node) for node in self._bodies[other]]
        kept = set(self._needs.of(wanted, among=[node for _, node in earlier] + wanted))
        return Plan([pair for pair in earlier if pair[1] in kept], _imports(kept))


def plain(code: str) -> str:
    """There is no IPython in the browser, and figures are shown without being asked."""
    return re.sub(r"(?m)^%matplotlib.*", "", code)


def statements(step: Step) -> list[ast.stmt]:
    """A slider leaves its variables as its last frame made them."""
    try:
        return ast.parse("\n".join([*step.slider[-1:], plain(step.code)])).body
    except (SyntaxError, ValueError):
        return []


def fingerprint(frame: Frame) -> dict[str, str]:
    summaries = "\n".join(figure.summary for figure in frame.figures)
    parts = {"text": frame.text, "figures": summaries}
    return {name: hashlib.sha256(text.encode()).hexdigest()[:12] for name, text in parts.items()}


def _imports(nodes: set[ast.stmt]) -> set[str]:
    names = set()
    for node in (child for statement in nodes for child in ast.walk(statement)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}
