"""`bukti accept`: the only code that writes records."""

import os
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from bukti.book import job_for, results_of
from bukti.compare import records
from bukti.compare.diff import unified
from bukti.compare.drift import differences
from bukti.compare.orphans import former_record
from bukti.model import Finding, Mistake, Run, Settings, Verdict
from bukti.run.pool import Pool, worker_count

_UNSTABLE = "Seed what is random (random_state=42), sort sets, and print no time or memory address."


def accept(
    settings: Settings, verdicts: Sequence[Verdict], orphans: Sequence[Finding], are_named: bool
) -> list[Finding]:
    """Records every sound page, printing what changes, and returns the reasons for refusals.

    An orphan whose address would die with it is deleted only if the user has named it.
    """
    refusals = {v.source.uri: [f for f in v.findings if f.kind == "error"] for v in verdicts}
    sound = [verdict for verdict in verdicts if not refusals[verdict.source.uri]]
    refusals |= _unstable(settings, [verdict for verdict in sound if verdict.results])
    findings = [finding for findings in refusals.values() for finding in findings]
    kept = [orphan for orphan in orphans if orphan.kind == "error" and not are_named]
    try:
        for verdict in sound:
            if not refusals[verdict.source.uri]:
                _write(settings, verdict)
        # A refused page may be the very one that an orphan was renamed to.
        for orphan in () if findings or kept else orphans:
            (settings.root / orphan.path).unlink()
            print(f"deleted {orphan.path}: its page is gone")
    except OSError as error:
        raise Mistake(f"{records.FOLDER} cannot be written: {error.strerror}.") from None
    return findings + kept


def _write(settings: Settings, verdict: Verdict) -> None:
    uri, name = verdict.source.uri, records.record_name(verdict.source.uri)
    docs = Path(os.path.relpath(settings.docs, settings.root)).as_posix()
    record = replace(verdict.record, docs=docs)
    former = name if (settings.root / name).exists() else former_record(settings, uri, record)
    old = (settings.root / former).read_text(encoding="utf-8-sig") if former else ""
    new = records.dumps(record)
    if (former, old) != (name, new):
        print(f"--- {former or name} (recorded)\n+++ {name} (computed)")
        print(*unified(old.splitlines(), new.splitlines(), context=3), sep="\n")
        records.save(settings.root, name, record)
        print(f"wrote {name}")


def _unstable(settings: Settings, verdicts: Sequence[Verdict]) -> dict[str, list[Finding]]:
    """Runs each page again by itself, as its script would run, and once more if it has drifted.

    Forks of one interpreter agree even on unseeded code, and share what other pages import.
    Each further interpreter halves the chance that a set of two strings keeps its order by luck.
    """
    drifted = [v for v in verdicts if any(finding.kind == "drift" for finding in v.findings)]
    repeats: dict[str, list[Future[Run]]] = {verdict.source.uri: [] for verdict in verdicts}
    with ExitStack() as stack:
        for variant, pages in ((1, verdicts), (2, drifted)):
            if pages:
                pool = Pool(worker_count(), variant, preloads=variant > 1)
                stack.callback(pool.close)
                # Never more pages at once than there are workers, or sound ones might time out.
                busy = [future for futures in repeats.values() for future in futures]
                wait(busy if len(busy) + len(pages) > worker_count() else ())
                for verdict in pages:
                    repeats[verdict.source.uri].append(
                        pool.submit(job_for(settings, verdict.source))
                    )
        return {v.source.uri: _disagreements(v, repeats[v.source.uri]) for v in verdicts}


def _disagreements(verdict: Verdict, repeats: Sequence[Future[Run]]) -> list[Finding]:
    source = verdict.source
    messages = {}
    for run in (future.result() for future in repeats):
        for at, _, diff in differences(source, results_of(source, run), verdict.record.entries):
            diff = diff.replace("recorded\n+++ computed", "one run\n+++ another run", 1)
            messages[at] = f"this gives another result each time it runs.\n{diff}\n{_UNSTABLE}"
        for problem in run.problems:
            messages[source.items[list(source.steps)[problem.step]].at] = (
                f"this passed once, then failed in a new interpreter: {problem.message}\n"
                f"Import on this page every module that it uses. {_UNSTABLE}"
            )
    return [at.finding(message) for at, message in messages.items()]
