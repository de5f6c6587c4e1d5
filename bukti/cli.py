"""The `bukti` command."""

import argparse
import io
import sys
import time
from pathlib import Path

from bukti.accept import accept
from bukti.adapter.survey import docs_folder, survey
from bukti.compare.drift import accept_command
from bukti.disk import about_disk
from bukti.model import Mistake
from bukti.new import new_chapter
from bukti.report import closing_line, print_findings

_EPILOG = """\
Edit a page, run `bukti check PAGE`, and read what it reports. If the new results are
right and the text still holds, run `bukti accept PAGE` and commit the record in
tests/outputs/ with your change. `mkdocs serve` previews as you type.

Exit status: 0 all is well, 1 there are findings, 2 the command could not be carried out.
BUKTI_WORKERS sets how many pages run at once (default: one per core).
"""
_COMMANDS = {
    "check": "run pages and compare their results with the records; writes nothing",
    "accept": "show what changed and rewrite the records; refuses failing or unstable pages",
    "new": "start a chapter: its page, its script and its line in the navigation",
}


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args()
    try:
        config_file = _config_file(arguments.config_file)
        if arguments.command == "new":
            written = new_chapter(config_file, docs_folder(config_file), arguments.page)
            print(*(f"wrote {name}" for name in written), sep="\n")
            print(f"Next, run: {accept_command(written[0])}")
            return 0
        return _judge(config_file, arguments.pages, accepts=arguments.command == "accept")
    except Mistake as mistake:
        print(f"bukti: {mistake}", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"bukti: {about_disk(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _judge(config_file: Path, pages: list[str], accepts: bool) -> int:
    started = time.monotonic()
    book = survey(config_file, pages)
    findings = [finding for verdict in book.verdicts for finding in verdict.findings]
    if accepts:
        refusals = accept(book.settings, book.verdicts, book.orphans, are_named=bool(pages))
        links = [finding for finding in findings if finding.kind == "link"]
        findings = refusals + links + book.links_elsewhere
        failed = bool(refusals)
    else:
        findings += book.orphans
        failed = bool(findings) or not book.passed_strict_mode
    print_findings(book.settings.root, findings)
    if accepts and failed:
        print("Not accepted: the records of these pages stay as they were.", file=sys.stderr)
    elif accepts and findings:
        print("Accepted. The links above still fail the build.", file=sys.stderr)
    elif failed and not findings:
        print("In strict mode, the warnings above fail the build.", file=sys.stderr)
    print(f"bukti: {closing_line(book.verdicts, len(findings), time.monotonic() - started)}")
    return int(failed)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bukti",
        description="Runs a book's Python and holds every result to its reviewed record.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == "new":
            command.add_argument("page", metavar="PAGE", help="such as klasifikasi/naive-bayes.md")
        else:
            about = "a page or folder, such as docs/klasifikasi/decision-tree.md (default: all)"
            command.add_argument("pages", metavar="PAGE", nargs="*", help=about)
        about = "the book's mkdocs.yml (default: the one in this folder or above it)"
        command.add_argument("-f", "--config-file", type=Path, metavar="FILE", help=about)
    return parser


def _config_file(given: Path | None) -> Path:
    folders = (Path.cwd(), *Path.cwd().parents)
    nearby = [folder / name for folder in folders for name in ("mkdocs.yml", "mkdocs.yaml")]
    for path in [given] if given else nearby:
        if path.is_file():
            return path.resolve()
    raise Mistake(f"found no {given or 'mkdocs.yml'}. Run this in the book's folder.")
