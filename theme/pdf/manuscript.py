"""Joins the built pages into one document, with a cover, contents, and answers at the back."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from babel.dates import format_date
from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, FileSystemLoader
from mkdocs.config.defaults import MkDocsConfig

from theme.pdf.answers import take_answers

_HERE = Path(__file__).parent
_NOT_THE_BOOK = ("index.md", "kontribusi/")
_NOT_FOR_PAPER = "script, .headerlink, .bukti-downloads, .md-content__button, .bukti-control"


class Unprintable(Exception):
    """Its message gives the cause and the remedy."""


@dataclass
class Chapter:
    address: str  # in the site
    name: str  # its id in the manuscript, which all its other ids start with
    level: int  # 2 inside a part, else 1
    opens_part: bool
    title: str
    body: Tag
    answers: Tag | None = None


def manuscript(config: MkDocsConfig) -> str:
    site = Path(config.site_dir)
    listed = [entry for entry in _entries(config.nav) if not entry[0].startswith(_NOT_THE_BOOK)]
    chapters = [_chapter(site, number, *entry) for number, entry in enumerate(listed, 1)]
    head = _read(site, chapters[0].address)
    canonical = _read(site, "").select_one("link[rel=canonical]")
    site_url = str(canonical["href"]) if canonical else ""
    names = {chapter.address: chapter.name for chapter in chapters}
    for chapter in chapters:
        _relink(chapter, names, site_url)
        chapter.answers = take_answers(chapter.body, chapter.name)
    styles = [
        _file_uri(site, chapters[0].address, str(link["href"]))
        for link in head.select("link[rel=stylesheet]")
    ]
    templates = Environment(loader=FileSystemLoader(_HERE), autoescape=True)
    return templates.get_template("naskah.html").render(
        config=config,
        chapters=chapters,
        styles=[*styles, (_HERE / "cetak.css").as_uri()],
        icon=_file_uri(site, "", config.theme["favicon"]),
        site_url=site_url,
        today=format_date(date.today(), "long", locale="id"),
    )


def _entries(nav: Any, depth: int = 0) -> Iterator[tuple[str, int, bool]]:
    """Each page's source, its level, and whether it opens a part."""
    for position, item in enumerate(nav):
        target = next(iter(item.values())) if isinstance(item, dict) else item
        if isinstance(target, list):
            yield from _entries(target, depth + 1)
        elif not urlsplit(target).scheme:
            opens_part = depth == 1 and position == 0
            yield target, 2 if depth and not opens_part else 1, opens_part


def _read(site: Path, address: str) -> BeautifulSoup:
    path = site / address / "index.html"
    if not path.is_file():
        raise Unprintable(f"{path} is missing. Run `make build` first.")
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def _file_uri(site: Path, address: str, link: str) -> str:
    return urljoin(f"{site.resolve().as_uri()}/{address}", link)


def _chapter(site: Path, number: int, source: str, level: int, opens_part: bool) -> Chapter:
    address = f"/{source.rpartition('.')[0]}/".removesuffix("/index/").strip("/") + "/"
    body = _read(site, address).select("article")[0]
    for element in body.select(_NOT_FOR_PAPER):
        element.decompose()
    for fold in body.select("details"):
        fold["open"] = ""
    for image in body.select("img"):
        image["src"] = _file_uri(site, address, str(image["src"]))
        del image["loading"]
    for heading in body.select("h1, h2, h3, h4"):  # the bookmarks nest by these
        heading["aria-level"] = str(int(heading.name[1]) + level - 1)
    title = body.select("h1")[0].get_text().strip()
    return Chapter(address, f"b{number}", level, opens_part, title, body)


def _relink(chapter: Chapter, names: dict[str, str], site_url: str) -> None:
    """Makes ids unique, and points each link into the PDF, or else to the published site."""
    styled = {id(tag) for tag in chapter.body.select(".bukti-rich *")}  # by their own ids
    for element in chapter.body.select("[id]"):
        if id(element) not in styled:
            element["id"] = f"{chapter.name}-{element['id']}"
    for link in chapter.body.select("a[href]"):
        target = urlsplit(urljoin(f"/{chapter.address}", str(link["href"])))
        if target.scheme or target.netloc:
            continue
        if name := names.get(unquote(target.path[1:])):
            link["href"] = f"#{name}-{target.fragment}".removesuffix("-")
        elif site_url:
            link["href"] = urljoin(site_url, target.geturl()[1:])
        else:
            link.unwrap()
