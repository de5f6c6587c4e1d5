"""Findings and progress, as text for a terminal."""

import os
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from bukti.model import Finding, Verdict


def describe(finding: Finding, path: str | None = None) -> str:
    headline, _, rest = finding.message.partition("\n")
    details = "\n" + textwrap.indent(rest, "    ") if rest else ""
    return f"{path or finding.path}:{finding.line}: {headline}{details}"


def print_findings(root: Path, findings: Iterable[Finding]) -> None:
    """Not through logging, whose prefixes would keep editors from jumping to file:line."""
    for finding in findings:
        path = finding.path if root == Path.cwd() else str(root / finding.path)
        print(describe(finding, path), end="\n\n", file=sys.stderr)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            file = _escaped(finding.path).replace(":", "%3A").replace(",", "%2C")
            note = f"::error file={file},line={finding.line}::{_escaped(finding.message)}\n"
            # GitHub reads UTF-8, whatever encoding Python has chosen for the stream.
            sys.stdout.flush()
            sys.stdout.buffer.write(note.encode(errors="backslashreplace"))


def closing_line(verdicts: Sequence[Verdict], findings: int, seconds: float) -> str:
    blocks = sum(bool(block.step) for v in verdicts for block in v.source.blocks.values())
    counts = counted(len(verdicts), "page"), counted(blocks, "block"), counted(findings, "finding")
    return f"{', '.join(counts)} in {seconds:.1f} seconds"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
