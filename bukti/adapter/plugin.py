"""The MkDocs plugin.

Pages start running as soon as the files are known. MkDocs converts their Markdown meanwhile,
and each page waits for its results only when its template is about to be filled.
"""

import contextlib
import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory
from mkdocs.utils.meta import get_data
from mkdocs.utils.templates import TemplateContext

from bukti.adapter.engine import connect
from bukti.adapter.pages import Pages, with_labs
from bukti.adapter.preview import Preview
from bukti.adapter.settings import ASSETS, Options, prepare, read_settings
from bukti.book import Book
from bukti.browser.payload import site_files
from bukti.browser.runtime import HOME
from bukti.disk import about_disk, sole_use
from bukti.model import Mistake
from bukti.render.search import index_site
from bukti.report import closing_line, print_findings

log = get_plugin_logger("bukti")
_PROGRESS_AFTER_SECONDS = 3


class BuktiPlugin(BasePlugin[Options]):
    _selects: Callable[[File], bool] | None = None
    _reports = True
    _preview: Preview | None = None
    _book: Book | None = None
    _site: str | None = None  # once it is this build's alone
    _held = contextlib.ExitStack()

    def judge_quietly(self, selects: Callable[[File], bool] | None) -> None:
        """For the command line, which picks the pages and reports the findings itself."""
        self._selects, self._reports = selects, False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._preview = Preview() if command == "serve" else None

    def on_shutdown(self) -> None:
        live = self._preview and self._preview.live
        with live.stopped() if live else contextlib.nullcontext():
            if self._book:
                self._book.close()
        self._book = None
        self._held.close()

    @event_priority(100)
    def _begin(self, config: MkDocsConfig) -> None:
        self._started = time.monotonic()
        self._site = None
        if not self._preview:
            self.on_shutdown()  # MkDocs keeps this object, and only the preview may keep its runs
        self._book = self._book or Book(is_preview=self._preview is not None)
        if self._reports and not self._preview:
            self._held.enter_context(sole_use(config.site_dir))
            self._site = config.site_dir
        prepare(config, self.config)
        settings = read_settings(config, self.config)
        self.pages = Pages(self._book, settings, config, is_preview=self._preview is not None)
        if self._preview:
            self._preview.configure(config, self.pages)
        # Also under --dirty, which would otherwise skip pages.
        clean_directory(config.site_dir)

    @event_priority(-100)
    def _connect(self, config: MkDocsConfig) -> None:
        connect(config, lambda: self.pages.blocks)

    on_config = CombinedEvent(_begin, _connect)

    @event_priority(-50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        files = with_labs(files, config)
        for asset in (*ASSETS.rglob("*.css"), *ASSETS.rglob("*.js")):
            uri = asset.relative_to(ASSETS.parent).as_posix()
            files.append(File.generated(config, uri, abs_src_path=str(asset)))
        if self.config.browser:
            for uri, content in site_files(self.config.pyodide_url or HOME).items():
                files.append(File.generated(config, uri, content=content))
        self.pages.list_all(files, self._selects)
        if self._preview:
            self.pages.files = self._preview.open(files)
        else:
            self.pages.start_all()
        return self.pages.files

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._preview:
            self._preview.name_pages(nav)

    @event_priority(1000)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        markdown, meta = get_data(self.pages.markdown(page.file))
        page.meta = {**page.meta, **meta}
        return markdown

    @event_priority(-100)
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        return self.pages.convert(page.file, html)

    @event_priority(-100)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._preview:
            self._preview.environment = env

    @event_priority(100)
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        page.content = self.pages.finish(page.file, page.content or "")
        if not (verdict := self.pages.verdicts.get(page.file.src_uri)):
            return
        if self._preview:
            print_findings(self.pages.settings.root, verdict.findings)
        elif time.monotonic() - self._started > _PROGRESS_AFTER_SECONDS:
            log.info(f"[{len(self.pages.verdicts)}/{self.pages.count}] {verdict.source.path}")

    @event_priority(100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._reports and self._started:
            findings, verdicts = self.pages.findings(), list(self.pages.verdicts.values())
            unsaid = self.pages.orphans if self._preview else findings
            print_findings(self.pages.settings.root, unsaid)
            summary = closing_line(verdicts, len(findings), time.monotonic() - self._started)
            if findings and not self._preview:
                raise PluginError(f"bukti: {summary}")
            log.log(logging.WARNING if findings else logging.INFO, summary)
            self._started = 0  # the preview comes here after each edit too
        if self._reports and self.config.search:
            index_site(Path(config.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        if self._site:
            with contextlib.suppress(OSError):
                clean_directory(self._site)
        if isinstance(error, Mistake | OSError):
            message = f"bukti: {about_disk(error) if isinstance(error, OSError) else error}"
            log.logger.error(message)
            raise Abort("The build stopped.") from PluginError(message)

    @event_priority(1000)
    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        if self._preview:
            self._preview.attach(server, builder)
