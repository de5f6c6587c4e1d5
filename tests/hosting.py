"""Serves a built site as a static host would: under a sub-path, compressed, with its 404 page."""

import contextlib
import gzip
import mimetypes
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

SUB_PATH = "/kursus/bukti-angka/"

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def installed_browser():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextlib.contextmanager
def hosted(folder):
    """Yields the site's URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            address = unquote(urlsplit(self.path).path)
            path = Path(folder, address.removeprefix(SUB_PATH).lstrip("/"))
            path = path / "index.html" if address.endswith("/") else path
            found = address.startswith(SUB_PATH) and ".." not in path.parts and path.is_file()
            path = path if found else Path(folder, "404.html")
            compresses = "gzip" in self.headers.get("Accept-Encoding", "")
            body = gzip.compress(path.read_bytes(), 6) if compresses else path.read_bytes()
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            if compresses:
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
