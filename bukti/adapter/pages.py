"""Takes each MkDocs file of one build through the stages."""

import posixpath
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import write_file

from bukti.book import Book
from bukti.compare.markup import garbled
from bukti.compare.orphans import orphaned_records
from bukti.compare.records import record_name
from bukti.compare.sitemap import Sitemap
from bukti.files import name_in
from bukti.model import Finding, Input, Run, Settings, Source, Verdict
from bukti.publish import publish
from bukti.read.labs import is_lab
from bukti.read.page import read_page
from bukti.render import glossary, tooltips
from bukti.render.blocks import Blocks
from bukti.render.quizzes import with_own_quizzes


class _LabFile(File):
    def is_documentation_page(self) -> bool:
        return True


def with_labs(files: Files, config: MkDocsConfig) -> Files:
    navigation = repr(config.nav)

    def as_lab(file: File) -> File:
        uri, urls = file.src_uri, file.use_directory_urls
        if file.src_dir != config.docs_dir:
            return file
        if not is_lab(uri, Path(config.docs_dir, uri), is_listed=repr(uri) in navigation):
            return file
        return _LabFile(uri, file.src_dir, file.dest_dir, urls, inclusion=file.inclusion)

    return Files(map(as_lab, files))


class Pages:
    blocks: Blocks  # of the page that is being converted
    shared_inputs: frozenset[Input] = frozenset()  # the glossary's, which every page shows

    def __init__(
        self, book: Book, settings: Settings, config: MkDocsConfig, is_preview: bool
    ) -> None:
        self.settings = settings
        self.files = Files([])
        self.listed: dict[str, File] = {}
        self.origins: dict[str, Path | str] = {}
        self.verdicts: dict[str, Verdict] = {}
        self.orphans: list[Finding] = []
        self._book = book
        self._config = config
        self._is_preview = is_preview
        self._selected: set[str] = set()
        self._owners: dict[str, str] = {}  # of each record
        self._sources: dict[str, Source] = {}
        self._slips: dict[str, list[Finding]] = {}
        self._terms: tuple[glossary.Term, ...] = ()
        self._listings: dict[str, str] = {}  # as laid out, by their options

    @property
    def count(self) -> int:
        return len(self._selected)

    def findings(self) -> list[Finding]:
        return [*(f for v in self.verdicts.copy().values() for f in v.findings), *self.orphans]

    def list_all(self, files: Files, selects: Callable[[File], bool] | None) -> None:
        self.files = files
        included: Any
        included = InclusionLevel.is_in_serve if self._is_preview else InclusionLevel.is_included
        self.listed = {f.src_uri: f for f in files.documentation_pages(inclusion=included)}
        self._selected = {uri for uri, f in self.listed.items() if not selects or selects(f)}
        urls = [file.url for file in files if included(file.inclusion)]
        self.sitemap = Sitemap(urls, self.settings.checks_links)
        self.orphans = orphaned_records(
            self.settings, (f.src_uri for f in files if f.is_documentation_page())
        )
        for file in self.listed.values():
            self._admit(file)
        if (uri := self.settings.glossary) in self.listed:
            source = read_page(self.settings, uri, self.origins[uri])
            self._terms, self.shared_inputs = glossary.read_terms(source.markdown), source.inputs

    def _admit(self, file: File) -> None:
        uri = file.src_uri
        self.origins[uri] = Path(file.abs_src_path) if file.abs_src_path else file.content_string
        self._owners.setdefault(record_name(uri), uri)
        if isinstance(file, _LabFile):
            file.content_string = ""  # MkDocs must not read the file as Markdown

    def start_all(self) -> None:
        # Labs take longest, and one that started last would leave the other cores idle.
        for file in sorted(self.listed.values(), key=lambda file: not isinstance(file, _LabFile)):
            self.start(file)

    def start(self, file: File) -> Future[Run]:
        uri = file.src_uri
        source = read_page(self.settings, uri, self.origins[uri], isinstance(file, _LabFile))
        if (owner := self._owners[record_name(uri)]) != uri:
            name = name_in(self.settings.root, self.settings.docs / owner)
            clash = Finding(source.path, 1, f"{name} has the same address. Rename one.")
            source = replace(source, findings=(clash,))
        self._sources[uri] = source
        if not source.markdown:
            file.content_string = ""
        return self._book.start(self.settings, source, runs=uri in self._selected)

    def needs_results(self, uri: str) -> bool:
        return any(b.is_laid_out_with_its_output for b in self._sources[uri].blocks.values())

    def markdown(self, file: File) -> str:
        if file.src_uri not in self._sources:  # added by a plugin after ours
            self._selected.add(file.src_uri)
            self._admit(file)
            self.start(file)
        source, language = self._sources[file.src_uri], self.settings.language
        self.blocks = Blocks(source, lambda: self._book.results(source), language, self._listings)
        if source.uri == self.settings.glossary:
            return glossary.completed(source.markdown, language)
        # Only its anchors matter where a page is not judged, and listings are the slow part.
        return source.markdown if source.uri in self._selected else source.head + source.prose

    def convert(self, file: File, html: str) -> str:
        """Everything that can be done before the results are in."""
        source = self._sources[file.src_uri]
        html = with_own_quizzes(html, self.settings.language)
        if source.uri in self._selected:
            has_formulas = "pymdownx.arithmatex" in self._config.markdown_extensions
            self._slips[source.uri] = [*self.blocks.findings, *garbled(html, source, has_formulas)]
            if source.uri == self.settings.glossary:
                self._slips[source.uri] += glossary.malformed_entries(source)
            else:
                html = tooltips.with_tooltips(html, self._terms)
        is_whole = source.uri in self._selected or not source.prints_markdown
        self.sitemap.add(source, file.url, html, is_whole and bool(source.markdown))
        return html

    def finish(self, file: File, html: str) -> str:
        """Waits for the page's results, and writes the files that go with it."""
        uri = file.src_uri
        if uri not in self._selected:
            return ""
        source, outline = self._sources[uri], self.sitemap.outlines[uri]
        links = self.sitemap.broken_links(uri)
        verdict = self._book.verdict(self.settings, source, outline, self._slips[uri], links)
        page = publish(self.settings, verdict, html, file.dest_uri, lambda x: self._url(file, x))
        self.verdicts[uri] = page.verdict
        for path, content in page.files.items():
            write_file(content, str(Path(self._config.site_dir, path)))
        return page.html

    def _url(self, file: File, link: str) -> str | None:
        """Where a link leads once the page has left the site; unknown without site_url."""
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            return link
        uri = posixpath.normpath(posixpath.join(posixpath.dirname(file.src_uri), parts.path))
        target = self.files.get_file_from_path(unquote(uri)) if parts.path else file
        if not target or not self.settings.site_url:
            return None
        return urljoin(self.settings.site_url, target.url) + f"#{parts.fragment}".rstrip("#")
