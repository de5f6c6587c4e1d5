"""Stands before the server's files, so that no request gets a page that is out of date."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from bukti.preview.live import Live
from bukti.render.notice import failure_page

_NOTICE = ".bukti-notice.html"


@dataclass(frozen=True)
class Doorman:
    """Its error pages go through `serve` as files do, so that they too reload by themselves."""

    live: Live
    serve: WSGIApplication
    folder: Path
    mount: str
    page_at: Callable[[str], str | None]  # from a path in the site

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        address = environ["PATH_INFO"].encode("latin-1").decode(errors="ignore")
        if not address.startswith(self.mount) or address.startswith("/livereload/"):
            return self.serve(environ, respond)
        self.live.await_rebuild()
        path = address.removeprefix(self.mount) + "index.html" * address.endswith("/")
        uri = self.page_at(path) or self.page_at(f"{path}/index.html")
        if not uri and not path.endswith(".html"):
            return self.serve(environ, respond)

        def instead(name: str, status: str) -> Iterable[bytes]:
            def with_status(_: str, *rest: Any) -> Any:
                return respond(status, *rest)

            rerouted = {**environ, "PATH_INFO": (self.mount + name).encode().decode("latin-1")}
            return self.serve(rerouted, with_status)

        with self.live.page(uri or ""):
            if self.live.failure:
                page = failure_page(self.live.failure).encode()
                try:
                    (self.folder / _NOTICE).write_bytes(page)
                except OSError:
                    respond("500 Internal Server Error", [("Content-Type", "text/html")])
                    return [page]
                return instead(_NOTICE, "500 Internal Server Error")
            if not os.path.exists(self.folder / os.path.normpath(f"/{path}")[1:]):
                return instead("404.html", "404 Not Found")
            return self.serve(environ, respond)
