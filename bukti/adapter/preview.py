"""Makes `mkdocs serve` quick: it notices a save at once, and redoes only the pages it affects."""

import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, write_file
from watchdog.events import FileModifiedEvent, FileSystemEventHandler

from bukti.adapter.pages import Pages
from bukti.files import changed, stamp, stamp_tree
from bukti.model import Input
from bukti.render.search import Indexer
from bukti.report import closing_line, print_findings

log = get_plugin_logger("bukti")

# These keep nothing from one page to the next. Any other plugin might, and gets whole rebuilds.
_PAGE_BY_PAGE = {"bukti", "markdown-exec", "mkdocs_quiz", "mkdocs-jupyter", "redirects"}


class Preview:
    def __init__(self, indexer: Indexer) -> None:
        self.is_serving = False
        self._indexer = indexer
        self._site_inputs: set[Input] = set()
        self._watched: set[Input] = set()
        self._is_whole = False

    def begin(self, config: MkDocsConfig, pages: Pages) -> None:
        """A whole build starts."""
        self._config, self._pages = config, pages
        # Strict mode has already begun to count warnings, and one would stop the server.
        logger = logging.getLogger("mkdocs")
        logger.handlers = [h for h in logger.handlers if not isinstance(h, CountHandler)]
        themes = [config.theme.custom_dir] if config.theme.custom_dir else []
        self._site_inputs = {stamp(config.config_file_path)}
        for path in (config.docs_dir, *themes, *config.watch):
            self._site_inputs |= {stamp(path), *stamp_tree(path)}

    def keep(
        self, environment: Environment | None = None, navigation: Navigation | None = None
    ) -> None:
        if environment:
            self._environment = environment
        if navigation is not None:
            self._navigation = navigation

    def attach(self, server: LiveReloadServer, build: Callable[[], None], indexes: bool) -> None:
        self.is_serving = self._is_whole = True
        self._watched = self._inputs()
        poller = _Poller(lambda: self._watched)
        server.observer = poller  # type: ignore[assignment]
        server.watch(str(self._pages.settings.root))  # hands the poller the server's handler
        server.build_delay = 0.002

        def rebuild() -> None:
            try:
                self._rebuild(build, indexes)
            except ConfigurationError as error:
                raise Abort(error.message) from None  # which MkDocs prints with no traceback
            finally:
                poller.rebuilt.set()

        server.builder = rebuild

    def _inputs(self) -> set[Input]:
        return self._site_inputs.union(*(v.inputs for v in self._pages.verdicts.values()))

    def _rebuild(self, build: Callable[[], None], indexes: bool) -> None:
        paths = changed(self._watched)
        # Should the build raise, it is tried again at the next change and not before.
        self._watched = {stamp(path) for path, _ in self._watched}
        was_whole, self._is_whole = self._is_whole, False
        self._indexer.stop()
        if not was_whole or not self._redo_pages(paths):
            # MkDocs reads its configuration before `begin` can stamp it.
            configuration = stamp(self._config.config_file_path)
            build()
            self._site_inputs.add(configuration)
        elif indexes:
            self._indexer.start(Path(self._config.site_dir))
        self._watched, self._is_whole = self._inputs(), True

    def _redo_pages(self, paths: set[str]) -> bool:
        """False if the change reaches beyond the pages that read these files."""
        started, pages = time.monotonic(), self._pages
        files = {
            uri: file
            for uri, verdict in pages.verdicts.items()
            if any(path in paths for path, _ in verdict.inputs)
            if (file := pages.files.get_file_from_path(uri))
        }
        own = {str(pages.origins[uri]) for uri in files}
        beyond = {path for path, _ in self._site_inputs if path in paths} - own
        if beyond or pages.settings.glossary in files or set(self._config.plugins) - _PAGE_BY_PAGE:
            return False
        self._site_inputs = {stamp(k[0]) if k[0] in own else k for k in self._site_inputs}
        for file in files.values():
            pages.start(file)
        redone = [file.page for file in files.values() if file.page]
        if not all(self._convert(page) for page in redone) or self._links_elsewhere_changed(redone):
            return False
        for page in redone:
            self._write(page)
        verdicts = [pages.verdicts[uri] for uri in files]
        findings = [finding for verdict in verdicts for finding in verdict.findings]
        print_findings(pages.settings.root, findings)
        log.info(closing_line(verdicts, len(findings), time.monotonic() - started))
        return True

    def _links_elsewhere_changed(self, redone: list[Page]) -> bool:
        pages = self._pages
        return any(
            list(pages.broken_links(file)) != [f for f in verdict.findings if f.kind == "link"]
            for uri, verdict in pages.verdicts.items()
            if (file := pages.files.get_file_from_path(uri)) and file.page not in redone
        )

    def _convert(self, page: Page) -> bool:
        """False if the page's entry in the navigation, which every page shows, has changed."""
        config, files, plugins = self._config, self._pages.files, self._config.plugins
        before = (page.title, page.meta)
        page.read_source(config)
        page.markdown = plugins.on_page_markdown(
            page.markdown or "", page=page, config=config, files=files
        )
        page.render(config, files)
        page.content = plugins.on_page_content(
            page.content or "", page=page, config=config, files=files
        )
        return (page.title, page.meta) == before

    def _write(self, page: Page) -> None:
        config, navigation = self._config, self._navigation
        page.active = True
        context = get_context(navigation, self._pages.files, config, page)
        context = config.plugins.on_page_context(context, page=page, config=config, nav=navigation)
        output = self._environment.get_template(page.meta.get("template", "main.html")).render(
            context
        )
        output = config.plugins.on_post_page(output, page=page, config=config)
        page.active = False
        write_file(output.encode(), page.file.abs_dest_path)


class _Poller(threading.Thread):
    """Stands in for MkDocs' observer, which polls twice a second and only under docs/.

    Polling works on shared and mounted folders too, where change notifications do not arrive.
    """

    def __init__(self, inputs: Callable[[], set[Input]]) -> None:
        super().__init__(daemon=True)
        self.rebuilt = threading.Event()
        self._inputs = inputs
        self._stopping = threading.Event()

    def schedule(self, handler: FileSystemEventHandler, path: str, recursive: bool) -> None:
        self._handler = handler

    def run(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            started = time.thread_time()
            paths = changed(self._inputs())
            # However large the book, an idle preview takes about a twentieth of a core.
            pause = max(0.02, 20 * (time.thread_time() - started))
            if paths:
                self.rebuilt.clear()
                self._handler.on_any_event(FileModifiedEvent(paths.pop()))
                self.rebuilt.wait()

    def stop(self) -> None:
        self._stopping.set()
