"""Joins read, run and compare: a page goes in, and a verdict comes out."""

import gc
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import Future

from babel.numbers import get_decimal_symbol, get_group_symbol

from bukti.compare import records
from bukti.compare.drift import entries_of
from bukti.compare.gate import against_record
from bukti.compare.links import Outline
from bukti.files import changed, stamp
from bukti.model import (
    Block,
    Finding,
    Job,
    Line,
    Problem,
    Record,
    Results,
    Run,
    Settings,
    Source,
    Verdict,
)
from bukti.run.pool import Pool, worker_count


class Book:
    """Holds runs in memory only, so a new process, such as any build, starts with none."""

    def __init__(self, is_preview: bool) -> None:
        self._is_preview = is_preview
        # A build keeps many objects, and by default spends seconds looking among them for garbage.
        self._thresholds = gc.get_threshold()
        gc.set_threshold(100_000, *self._thresholds[1:])
        # The preview keeps room for the page that a browser asks for.
        self._pool = Pool(worker_count() + is_preview, stays_warm=is_preview)
        self._runs: dict[str, tuple[Job, Future[Run]]] = {}

    def start(self, settings: Settings, source: Source, runs: bool) -> Future[Run]:
        """Starts the page, unless its last run had the same code and files."""
        last_job, run = self._runs.pop(source.uri, (None, None))
        if source.findings or not source.steps or not runs:
            run = Future()
            run.set_result(Run())
            return run
        job = job_for(settings, source)
        if not run or job != last_job or _is_stale(run):
            run = self._pool.submit(job, source.inputs if self._is_preview else frozenset())
        self._runs[source.uri] = (job, run)
        return run

    def results(self, source: Source) -> Results:
        return results_of(source, self._run(source))

    def verdict(
        self,
        settings: Settings,
        source: Source,
        outline: Outline,
        slips: Iterable[Finding],
        links: Iterable[Finding],
    ) -> Verdict:
        """`slips` are faults in the rendered page: of no use where it could not even be read."""
        run = self._run(source)
        results = results_of(source, run)
        record_stamp = stamp(settings.root / records.record_name(source.uri))
        entries = tuple(entry for _, entry in entries_of(source, results))
        computed = Record(tuple(outline.headings), entries)
        findings = source.findings or (
            *(_locate(source, problem) for problem in run.problems),
            *_undescribed_figures(source, results),
            *against_record(settings, source, results, computed, outline, bool(run.problems)),
            *slips,
        )
        return Verdict(
            source,
            results,
            computed,
            tuple(dict.fromkeys((*findings, *links))),
            source.inputs | run.inputs | {record_stamp},
            run.files,
        )

    def _run(self, source: Source) -> Run:
        return self._runs[source.uri][1].result() if source.uri in self._runs else Run()

    def close(self) -> None:
        self._pool.close()
        gc.set_threshold(*self._thresholds)


def _is_stale(run: Future[Run]) -> bool:
    if not run.done():
        return False
    return bool(run.exception() or run.result().is_superseded or changed(run.result().inputs))


def job_for(settings: Settings, source: Source) -> Job:
    script = (settings.docs / source.uri).with_suffix(".py")
    steps = tuple(source.steps.values())
    # A notebook that names a file beside it runs there, as in Jupyter.
    names = re.findall(r"""["']([\w][\w ./-]*\.\w+)["']""", "\n".join(s.code for s in steps))
    is_at_home = source.is_lab and any((script.parent / name).is_file() for name in names)
    locale = {"sh": "sr_Latn"}.get(settings.language, settings.language)  # Babel's name for it
    return Job(
        steps,
        script if is_at_home else settings.root / script.name,
        settings.root,
        source.is_lab,
        settings.timeout,
        get_decimal_symbol(locale),
        get_group_symbol(locale),
    )


def results_of(source: Source, run: Run) -> Results:
    return dict(zip(source.steps, run.frames, strict=False))


def _locate(source: Source, problem: Problem) -> Finding:
    items = [source.items[index] for index in source.steps]
    at = place = items[problem.step].at
    if problem.origin:
        file, number = problem.origin
        if isinstance(file, str):
            place = Line(file, number)
        elif isinstance(block := items[file], Block) and block.lines:
            place = block.lines[min(max(number, 1), len(block.lines)) - 1]
    headline, *details = problem.message.split("\n")
    quote = f"> {place.text.strip()[:300]}" if place.text.strip() and place != at else ""
    caller = f"(run from {at.path}:{at.number})" if place.path != at.path else ""
    return place.finding("\n".join(filter(None, (headline, quote, caller, *details))))


def _undescribed_figures(source: Source, results: Results) -> Iterator[Finding]:
    for index, block in source.blocks.items():
        frames = results.get(index, ())
        draws, has_alt = any(frame.has_picture for frame in frames), block.options.get("alt")
        if draws and not has_alt:
            yield block.at.finding(
                'this block draws a figure. Describe it, for readers who cannot see it: alt="…".'
            )
        elif has_alt and not draws and (frames or not block.step):
            yield block.at.finding(
                "alt= describes a figure, and this block shows none. Draw it with pyplot, "
                "and do not close it before plt.show(); or remove alt=."
            )
