"""`make seeds`: runs pages with every seed redrawn, and lists the general claims that then fail.

A claim is general when its assertion's message starts with "umum".
"""

import ast
import os
import sys
from dataclasses import replace

from contents import CHAPTERS, LABS, SETTINGS, source_of

from bukti.book import job_for
from bukti.model import Step
from bukti.run.pool import Pool, worker_count

SHIFT = """\
import numbers as _numbers
import matplotlib.pyplot as _pyplot
_redrawn = lambda seed: seed + {} if isinstance(seed, _numbers.Integral) else seed
_pyplot.show = lambda: _pyplot.close("all")
"""


class Redraw(ast.NodeTransformer):
    def visit_Call(self, call):
        self.generic_visit(call)
        for keyword in call.keywords:
            if keyword.arg in ("random_state", "seed"):
                keyword.value = redrawn(keyword.value)
        if ast.unparse(call.func).endswith(("default_rng", "RandomState", ".seed")):
            call.args = list(map(redrawn, call.args))
        return call

    def visit_Assert(self, claim):
        is_general = claim.msg and ast.unparse(claim.msg).lstrip("f'\"").startswith("umum")
        return self.generic_visit(claim) if is_general else ast.Pass()


def redrawn(seed):
    return ast.Call(ast.Name("_redrawn", ast.Load()), [seed], [])


def with_other_seeds(job, shift):
    steps = [
        replace(
            step, code=ast.unparse(Redraw().visit(ast.parse(step.code))), kind="hidden", role=""
        )
        for step in job.steps
        if step.kind != "value" and step.role not in ("exercise", "check")
    ]
    return replace(job, steps=(Step(SHIFT.format(shift), "hidden"), *steps))


def failures(jobs, shifts):
    pool = Pool(worker_count())
    try:
        runs = {(n, s): pool.submit(with_other_seeds(jobs[n], s)) for n in jobs for s in shifts}
        for (name, shift), run in runs.items():
            for problem in run.result().problems:
                if "every frame" not in problem.message:
                    yield f"{name}, seeds + {shift}: {problem.message.splitlines()[0]}"
    finally:
        pool.close()


if __name__ == "__main__":
    uris = [uri for uri in CHAPTERS + LABS if uri.startswith(tuple(sys.argv[1:]) or "")]
    first, rounds = int(os.environ.get("FIRST") or 1), int(os.environ.get("ROUNDS") or 3)
    shifts = [7919 * number for number in range(first, first + rounds)]
    failed = list(failures({uri: job_for(SETTINGS, source_of(uri)) for uri in uris}, shifts))
    print(
        *failed, f"{len(uris)} pages, {len(shifts)} redraws each, {len(failed)} failures", sep="\n"
    )
    sys.exit(bool(failed or not uris))
