"""Times a listing's first result in the browser, beside plain Pyodide running the same code."""

import contextlib
import functools
import tempfile
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from books import MINIMAL, Book, block
from hosting import installed_browser
from playwright.sync_api import sync_playwright
from runtime import SERVED_AT, serve_runtime

MODEL = """\
from sklearn.datasets import load_iris
from sklearn.tree import DecisionTreeClassifier
X, y = load_iris(return_X_y=True)
print(DecisionTreeClassifier(max_depth=2, random_state=0).fit(X, y).score(X, y))
"""
FIGURE = "import matplotlib.pyplot as plt\nplt.scatter(X[:, 0], X[:, 1], c=y)\n"
CASES = {
    "model": (MODEL, "", ["scikit-learn"]),
    "figure": (MODEL + FIGURE, 'alt="Iris"', ["scikit-learn", "matplotlib"]),
}
CONFIG = MINIMAL.replace("- bukti", f"- bukti: {{browser: true, pyodide_url: {SERVED_AT}}}")
PLAIN_WORKER = f"""\
import {{ loadPyodide }} from "./{SERVED_AT}pyodide.mjs";
onmessage = async ({{ data: [code, packages] }}) => {{
  const pyodide = await loadPyodide({{ env: {{ MPLBACKEND: "agg" }} }});
  await pyodide.loadPackage(packages);
  pyodide.runPython(code);
  postMessage("done");
}};
"""
PLAIN = """(job) => new Promise((done) => {
  const worker = new Worker("/plain.js", { type: "module" });
  worker.onmessage = () => done(worker.terminate());
  worker.postMessage(job);
})"""
# Presses "Jalankan", agrees to the download at once, and waits for the verdict.
OURS = """() => new Promise((done) => {
  const status = document.querySelector(".bukti-status");
  new MutationObserver((_, observer) => {
    status.querySelector("button")?.click();
    if (status.dataset.tone) done(status.textContent, observer.disconnect());
  }).observe(status, { childList: true });
  document.querySelector("[name=run]").click();
})"""


@contextlib.contextmanager
def served(folder):
    """Uncompressed, so that the server takes no core from the browser."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = functools.partial(Quiet, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def visits(chromium, url, script, job=None):
    """Seconds to the result on a first visit, on a return visit, and when it is run again."""
    with (
        tempfile.TemporaryDirectory() as profile,
        chromium.launch_persistent_context(profile, executable_path=installed_browser()) as context,
    ):
        page, seconds = context.new_page(), []
        for loads in (True, True, False)[: 2 if job else 3]:
            if loads:
                page.goto(url)
            started = time.monotonic()
            verdict = page.evaluate(script, job)
            seconds.append(time.monotonic() - started)
            assert job or "Hasilnya sama" in verdict, verdict
            page.wait_for_timeout(3000)  # the reader looks at the result
        return seconds


def compare(scratch, report):
    pages = {f"docs/{name}.md": block(code, options) for name, (code, options, _) in CASES.items()}
    config = CONFIG.replace("language: id", "language: id, font: false")
    book = Book(Path(scratch, "browser"), pages, config).published()
    serve_runtime(book.root / "site")
    book.write({"site/plain.js": PLAIN_WORKER})
    with served(book.root / "site") as url, sync_playwright() as playwright:
        for name, (code, draws, packages) in CASES.items():
            code += "import io; plt.savefig(io.StringIO(), format='svg')" if draws else ""
            rounds = [
                visits(playwright.chromium, f"{url}{name}/", OURS)
                + visits(playwright.chromium, f"{url}{name}/", PLAIN, [code, packages])
                for _ in range(3)
            ]
            first, back, again, plain_first, plain_back = map(median, zip(*rounds, strict=True))
            report(f"browser, {name}, first visit", first, of_plain=first / plain_first)
            report(f"browser, {name}, return visit", back, of_plain=back / plain_back)
            report(f"browser, {name}, second run", again)
