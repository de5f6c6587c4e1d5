"""`mkdocs serve`, page by page. MkDocs builds the site without its pages, and `Live` adds them."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import click
from jinja2 import Environment
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler
from watchdog.events import FileModifiedEvent, FileSystemEventHandler

from bukti.adapter.pages import Pages
from bukti.files import stamp
from bukti.model import Mistake, Run
from bukti.preview.ledger import Ledger
from bukti.preview.live import Live
from bukti.preview.serving import Doorman
from bukti.report import closing_line
from bukti.run.pool import worker_count

log = get_plugin_logger("bukti")

# These keep nothing from one page to the next, and a hook can say so with PAGE_BY_PAGE = True.
# Any other plugin might, and gets whole builds.
_PAGE_BY_PAGE = {"bukti", "markdown-exec", "mkdocs_quiz", "mkdocs-jupyter", "redirects"}


class Preview:
    environment: Environment
    live: Live | None = None

    def __init__(self) -> None:
        command = click.get_current_context(silent=True)
        # Without live reload, MkDocs never shows us its server.
        self._gets_server = bool(command and command.params.get("livereload"))
        self._watched: list[str] = []  # by other plugins
        self._ledger = Ledger()

    def configure(self, config: MkDocsConfig, pages: Pages) -> None:
        """A whole build starts."""
        self._config, self._pages = config, pages
        self._begun: dict[str, tuple[Future[Run], float, bool]] = {}
        self._places: dict[str, str] = {}
        # Strict mode has already begun to count warnings, and one would stop the server.
        logger = logging.getLogger("mkdocs")
        logger.handlers = [h for h in logger.handlers if not isinstance(h, CountHandler)]
        self._defers = self._gets_server and all(
            name in _PAGE_BY_PAGE or getattr(plugin, "PAGE_BY_PAGE", False)
            for name, plugin in config.plugins.items()
        )
        self._ledger.reset(pages.verdicts)
        self._ledger.watch([config.docs_dir, config.config_file_path])
        self._post_build: list[Callable[..., object]] = []
        if self._defers:
            events = config.plugins.events
            # markdown-exec's would forget the site's extensions, which later edits still need.
            last = getattr(config.plugins.get("markdown-exec"), "on_post_build", None)
            self._post_build = [event for event in events["post_build"] if event != last]
            events["post_build"] = []

    def open(self, files: Files) -> Files:
        config, pages = self._config, self._pages
        self._places = {file.dest_uri: uri for uri, file in pages.listed.items()}
        if self._defers:
            self._ledger.defer(pages.settings, pages.origins)
        for uri in self._ledger.wanted[:1]:
            pages.start(pages.listed[uri])
        self._ledger.share(pages.shared_inputs)
        self._ledger.watch(
            [*filter(None, [config.theme.custom_dir]), *config.watch, *self._watched]
        )
        if self._defers:
            return _WithoutPages(files)
        pages.start_all()
        return files

    def name_pages(self, navigation: Navigation) -> None:
        """Every page shows the others' titles, which need not wait for their conversion."""
        self._navigation = navigation
        for file in self._pages.listed.values() if self._defers else ():
            page = file.page or Page(None, file, self._config)
            try:
                page.read_source(self._config)
            except (OSError, ValueError):
                page.markdown = ""
            if set(str(page.title)) & set("*_`{[<&\\") and "title" not in page.meta:
                page.markdown = f"# {page.title}"
                page.render(self._config, self._pages.files)

    def attach(self, server: LiveReloadServer, build: Callable[[], None]) -> None:
        observer = _Observer(self._watch)
        for path in {emitter.watch.path for emitter in server.observer.emitters}:
            if path in self._config.theme.dirs:  # --watch-theme
                self._watch(path)
        server.observer = observer  # type: ignore[assignment]
        server.watch(server.root)  # hands the observer the server's handler
        # By the time the server hears of a change, all that is left to do is to reload.
        server.builder, server.build_delay = lambda: None, 0.002
        self._build = build
        self.live = Live(self, self._ledger, observer.ring, fillers=max(worker_count() - 1, 1))
        folder, page_at = Path(server.root), lambda path: self._places.get(path)
        server.set_app(Doorman(self.live, server.serve_request, folder, server.mount_path, page_at))
        for uri in self._ledger.wanted[:1]:
            server.url += self._pages.listed[uri].url.removeprefix("./")
        self.live.start()

    def _watch(self, path: str) -> None:
        if path != self._config.site_dir:
            self._watched.append(path)
            self._ledger.watch([path])

    def rebuild(self) -> None:
        configuration = stamp(self._config.config_file_path)  # read before `configure` stamps it
        try:
            self._build()
        except MkDocsException as error:
            cause = error.__cause__ or error.__context__ if isinstance(error, Abort) else None
            raise Mistake(str(cause or error).removeprefix("bukti: ")) from None
        self._ledger.share([configuration])

    def begin(self, uri: str) -> Future[Run]:
        started = time.monotonic()
        run = self._pages.start(self._pages.listed[uri])
        # Meanwhile, unless Markdown is to read the results.
        is_converted = not self._pages.needs_results(uri)
        self._begun[uri] = (run, started, is_converted and self._convert(uri))
        return run

    def end(self, uri: str) -> bool:
        if uri not in self._begun:
            return False  # a whole build came between
        pages, (run, started, reloads) = self._pages, self._begun.pop(uri)
        if run.result().is_superseded:
            return reloads
        reloads |= pages.needs_results(uri) and self._convert(uri)
        file, config = pages.listed[uri], self._config
        assert file.page
        others, is_draft = list(pages.listed.values()), file.inclusion.is_excluded()
        _build_page(file.page, config, others, self._navigation, self.environment, False, is_draft)
        verdict = pages.verdicts[uri]
        summary = closing_line([verdict], len(verdict.findings), time.monotonic() - started)
        is_first = uri == self._ledger.wanted[0]
        log.log(logging.INFO if is_first else logging.DEBUG, f"{verdict.source.path}: {summary}")
        return reloads

    def _convert(self, uri: str) -> bool:
        """True if finished pages are out of date for it: they show its title, or link to it."""
        pages, page = self._pages, self._pages.listed[uri].page
        assert page
        title, meta, is_again = page.title, page.meta, uri in pages.sitemap.outlines
        _populate_page(page, self._config, pages.files)
        if page.title != title or (is_again and page.meta != meta):
            stale = list(pages.verdicts)
        else:
            stale = pages.sitemap.misjudged_links_to(uri, pages.verdicts)
        self._ledger.forget(stale)
        return bool(stale)

    def complete(self) -> None:
        try:
            for event in self._post_build:
                event(config=self._config)
        except MkDocsException as error:
            raise Mistake(error.message) from None


class _WithoutPages(Files):
    """Only the loops of MkDocs' build ask for the pages that are served."""

    def documentation_pages(self, **options: Any) -> Sequence[File]:
        is_the_build = options.get("inclusion") is InclusionLevel.is_in_serve
        return [] if is_the_build else super().documentation_pages(**options)


class _Observer:
    """Stands in for MkDocs' own, which polls twice a second and cannot tell what a page reads."""

    def __init__(self, watch: Callable[[str], None]) -> None:
        self._watch = watch

    def schedule(self, handler: FileSystemEventHandler, path: str, recursive: bool) -> None:
        self._handler = handler
        self._watch(path)

    def ring(self) -> None:
        self._handler.on_any_event(FileModifiedEvent(""))

    def start(self, *_: object) -> None:
        """`Live` does the watching."""

    stop = join = unschedule = start
