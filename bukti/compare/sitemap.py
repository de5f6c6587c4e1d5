"""The anchors and links of a site's pages, which become known one page at a time."""

from collections.abc import Iterable, Mapping
from urllib.parse import unquote

from bukti.compare.links import Outline, broken_links, local_links, outline_of
from bukti.model import Finding, Source, Verdict


class Sitemap:
    def __init__(self, urls: Iterable[str], checks_links: bool) -> None:
        self.outlines: dict[str, Outline] = {}
        self._checks_links = checks_links
        self._anchors: dict[str, frozenset[str] | None] = dict.fromkeys(map(_address, urls))
        self._altered: set[str] = set()  # the page added last, if its anchors are new
        self._pages: dict[str, tuple[Source, str]] = {}  # each with its URL
        self._targets: dict[str, set[str]] = {}  # the addresses whose anchors a page links to

    def add(self, source: Source, url: str, html: str, is_whole: bool) -> None:
        """`is_whole`: the HTML has every heading that the published page will have."""
        url = url.removeprefix("./")
        self._pages[source.uri] = (source, url)
        self.outlines[source.uri] = outline = outline_of(html)
        anchors = outline.ids | source.block_anchors if is_whole else None
        self._altered = {source.uri} if anchors != self._anchors.get(_address(url)) else set()
        self._anchors[_address(url)] = anchors
        self._targets[source.uri] = {
            target for _, target, anchor in local_links(url, outline) if anchor
        }

    def broken_links(self, uri: str) -> list[Finding]:
        (source, url), outline = self._pages[uri], self.outlines[uri]
        return list(broken_links(source, url, outline, self._anchors)) if self._checks_links else []

    def misjudged_links_to(self, uri: str, verdicts: Mapping[str, Verdict]) -> list[str]:
        """The judged pages whose links to this one have since been broken, or mended."""
        if uri not in self._altered:
            return []
        return [
            other
            for other, verdict in verdicts.items()
            if _address(self._pages[uri][1]) in self._targets[other]
            if {*self.broken_links(other)}
            != {finding for finding in verdict.findings if finding.kind == "link"}
        ]


def _address(url: str) -> str:
    return unquote(url).removeprefix("./")
