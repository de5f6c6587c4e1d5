"""Joins render and export: a verdict goes in, and a page's HTML and files come out."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from bukti.browser.payload import PAYLOAD, page_payload
from bukti.export.downloads import address_of, downloads, public_files
from bukti.model import Settings, Verdict
from bukti.render.notice import with_notice
from bukti.render.results import Filler


@dataclass(frozen=True)
class Publication:
    verdict: Verdict  # with what rendering found
    html: str
    files: dict[str, bytes]  # by their paths in the site


def publish(
    settings: Settings, verdict: Verdict, html: str, path: str, link: Callable[[str], str | None]
) -> Publication:
    """`path` is the page's place in the site, and `link` makes one of its links absolute."""
    source = verdict.source
    filler = Filler(source, verdict.results, settings.language, "../" * path.count("/"))
    html = filler.fill(html)
    if not source.findings:
        verdict = replace(verdict, findings=(*verdict.findings, *filler.findings))
    files = filler.figures
    if (data := public_files(settings, verdict)) is not None:
        offered, links = downloads(settings, verdict, data, link)
        folder = posixpath.dirname(path)
        files |= {posixpath.join(folder, name): content for name, content in offered.items()}
        # Pages share a folder where URLs end in .html.
        name = posixpath.basename(path).removesuffix("index.html") + PAYLOAD
        if runs := settings.runs_in_browser and page_payload(settings, verdict, data, name):
            files[posixpath.join(folder, name)] = runs[0]
            links += runs[1]
        if links:
            files |= {address_of(settings, file): file.read_bytes() for file in data.values()}
        html = re.sub(r"(?s)\A(?:.*?</h1>)?", lambda title: title[0] + links, html)
    return Publication(verdict, with_notice(html, source, verdict.findings), files)
