"""The MkDocs plugin.

Pages start running as soon as the files are known. MkDocs converts their Markdown meanwhile,
and each page waits for its results only when its template is about to be filled.
"""

import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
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
from bukti.model import Mistake
from bukti.render.search import Indexer
from bukti.report import closing_line, print_findings

log = get_plugin_logger("bukti")
_PROGRESS_AFTER_SECONDS = 3


class BuktiPlugin(BasePlugin[Options]):
    _selects: Callable[[File], bool] | None = None
    _reports = True
    _preview: Preview | None = None
    _book: Book | None = None
    _indexer = Indexer()

    def judge_quietly(self, selects: Callable[[File], bool] | None) -> None:
        """For the command line, which picks the pages and reports the findings itself."""
        self._selects, self._reports = selects, False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._preview = Preview(self._indexer) if command == "serve" else None

    def on_shutdown(self) -> None:
        self._indexer.stop()
        if self._book:
            self._book.close()
            self._book = None

    @event_priority(100)
    def _begin(self, config: MkDocsConfig) -> None:
        self._started = time.monotonic()
        self._site = config.site_dir
        if not self._preview:
            self.on_shutdown()  # MkDocs keeps this object, and only the preview may keep its runs
        self._book = self._book or Book()
        prepare(config, self.config)
        settings = read_settings(config, self.config)
        self.pages = Pages(self._book, settings, config, is_preview=self._preview is not None)
        if self._preview:
            self._preview.begin(config, self.pages)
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
        self.pages.start_all(files, self._selects)
        if self.config.browser:
            for uri, content in site_files(self.config.pyodide_url or HOME).items():
                files.append(File.generated(config, uri, content=content))
        return files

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
            self._preview.keep(environment=env)

    @event_priority(100)
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        page.content = self.pages.finish(page.file, page.content or "")
        if self._preview:
            self._preview.keep(navigation=nav)
        verdict = self.pages.verdicts.get(page.file.src_uri)
        is_long = not self._preview or not self._preview.is_serving
        if verdict and is_long and time.monotonic() - self._started > _PROGRESS_AFTER_SECONDS:
            log.info(f"[{len(self.pages.verdicts)}/{self.pages.count}] {verdict.source.path}")

    @event_priority(100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self._reports:
            return
        findings = self.pages.findings()
        print_findings(self.pages.settings.root, findings)
        verdicts = list(self.pages.verdicts.values())
        summary = closing_line(verdicts, len(findings), time.monotonic() - self._started)
        if findings and not self._preview:
            raise PluginError(f"bukti: {summary}")
        log.log(logging.WARNING if findings else logging.INFO, summary)
        if self.config.search:
            try:
                self._indexer.start(Path(config.site_dir))
                if not self._preview or not self._preview.is_serving:
                    self._indexer.wait()
            except Mistake as mistake:
                raise PluginError(f"bukti: {mistake}") from None

    def on_build_error(self, *, error: Exception) -> None:
        if not self._preview:
            clean_directory(self._site)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        if self._preview:
            self._preview.attach(server, builder, indexes=self.config.search)
