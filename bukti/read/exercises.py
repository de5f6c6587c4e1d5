"""Checks that each exercise has its starter, check and solution, in that order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from bukti.model import Block, Finding
from bukti.read.options import ROLES


def misplaced_parts(blocks: Iterable[Block]) -> Iterator[Finding]:
    exercises = defaultdict(list)
    for block in blocks:
        if block.step and block.step.role:
            exercises[block.step.exercise].append((block.step.role, block.at))
    for name, parts in exercises.items():
        roles = tuple(role for role, _ in parts)
        if roles not in (ROLES, ("solution",)):
            yield parts[0][1].finding(
                f'the exercise "{name}" has these blocks: {", ".join(roles)}. Give it one each of '
                + ", ".join(f'{role}="{name}"' for role in ROLES)
                + ", in that order."
            )
