"""`make browser`: runs every listing by itself in the browser's Python, and lists what differs.

It fails if a block gives an error there, or a solution does not pass its check.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from books import copy_of_the_book
from hosting import hosted, installed_browser
from playwright.sync_api import sync_playwright
from runtime import SERVED_AT, serve_runtime

RUN_ALL = """async (site) => {
  const { run } = await import(`${site}assets/bukti/python/python.js`);
  const { steps, imports } = await (await fetch("python.json")).json();
  const reader = { consent: async () => {}, progress() {}, status() {} };
  const rows = [];
  for (const index of Object.keys(imports).map(Number)) {
    const { role, exercise, code, slider } = steps[index];
    const solves = (step) => step.role === "solution" && step.exercise === exercise;
    const checks = role === "exercise";
    const edits = checks ? { [index]: Object.values(steps).find(solves).code } : {};
    const outcomes = [];
    for (let frame = 0; frame < Math.max(slider.length, 1); frame++) {
      const signal = new AbortController().signal;
      const { error, verdict, comparison } = await run({ index, frame, checks, edits }, { ...reader, signal });
      const failure = error?.text ?? (checks && verdict !== true && verdict);
      outcomes.push(failure ? `failed: ${failure}` : checks ? "solved" : (comparison ?? "same"));
    }
    rows.push([code.split("\\n")[0], outcomes.find((one) => one !== "same") ?? "same"]);
  }
  return rows;
}"""  # noqa: E501
MEANINGS = {
    "same": "blocks give the page's result",
    "text": "print something else",
    "figures": "differ only in a figure",
    "solved": "exercises accept their solution",
    "failed": "fail",
}


def compare(site, only):
    serve_runtime(site)
    counts = Counter()
    with hosted(site) as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=installed_browser()).new_page()
        for path in sorted(site.rglob("python.json")):
            address = "".join(part + "/" for part in path.parent.relative_to(site).parts)
            if address.startswith(tuple(only) or ""):
                page.goto(url + address)
                for first_line, outcome in page.evaluate(RUN_ALL, url):
                    counts[outcome.partition(":")[0]] += 1
                    if outcome not in ("same", "solved"):
                        print(f"{address}  {first_line[:50]}  -> {outcome}", flush=True)
    print(", ".join(f"{counts[outcome]} {meaning}" for outcome, meaning in MEANINGS.items()))
    return counts["failed"] or not counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        book = copy_of_the_book(Path(scratch))
        book.build(PYODIDE_URL=SERVED_AT).passed()
        sys.exit(bool(compare(book.root / "site", sys.argv[1:])))
