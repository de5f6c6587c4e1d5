"""Judges a book for the command line, by a real build into a folder that is thrown away."""

import logging
import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.structure.files import File

from bukti.adapter.plugin import BuktiPlugin
from bukti.files import name_in
from bukti.model import Finding, Mistake, Settings, Verdict
from bukti.spelling import hint


@dataclass(frozen=True)
class Survey:
    settings: Settings
    verdicts: list[Verdict]
    orphans: list[Finding]
    passed_strict_mode: bool
    links_elsewhere: list[Finding]  # broken ones, on the pages that were not named


def docs_folder(config_file: Path) -> Path:
    return Path(_load(config_file).docs_dir)


def survey(config_file: Path, names: Sequence[str]) -> Survey:
    """`names` are pages or records, from the current folder or from docs/; none means all."""
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    logging.getLogger("mkdocs.plugins.bukti").setLevel(logging.INFO)
    with tempfile.TemporaryDirectory(prefix="bukti-site-") as site:
        config = _load(config_file, site_dir=site)
        plugin = config.plugins.get("bukti")
        if not isinstance(plugin, BuktiPlugin):
            raise Mistake(f"{config_file.name} does not list bukti under plugins. Add it.")
        paths = {_find(name, config) for name in names}

        def is_named(file: File) -> bool:
            path = Path(config.docs_dir, file.src_uri).resolve()
            return not paths.isdisjoint((path, *path.parents))

        plugin.judge_quietly(is_named if paths else None)
        warnings = BufferingHandler(capacity=sys.maxsize)
        warnings.setLevel(logging.WARNING)
        logging.getLogger("mkdocs").addHandler(warnings)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        except Abort as abort:
            if "strict mode" not in str(abort):
                raise Mistake("the build stopped, for the reason given above.") from None
        finally:
            config.plugins.on_shutdown()
    pages = plugin.pages
    orphans = [o for o in pages.orphans if not paths or pages.settings.root / o.path in paths]
    if paths and not pages.verdicts and not orphans:
        raise Mistake(f"{names[0]} is not a page of the book. Name a page under docs/.")
    fatal = [warning.getMessage() for warning in warnings.buffer if config.strict]
    if paths:
        fatal = [message for message in fatal if any(uri in message for uri in pages.verdicts)]
    unnamed = (uri for uri in pages.sitemap.outlines if uri not in pages.verdicts)
    links = [finding for uri in unnamed for finding in pages.sitemap.broken_links(uri)]
    return Survey(pages.settings, list(pages.verdicts.values()), orphans, not fatal, links)


def _load(config_file: Path, **overrides: str) -> MkDocsConfig:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    try:
        return load_config(str(config_file), **overrides)
    except MkDocsException as error:
        raise Mistake(f"{config_file.name}: {error.message}") from None


def _find(name: str, config: MkDocsConfig) -> Path:
    docs = Path(config.docs_dir)
    name = name.replace("\\", "/")
    for path in (Path(name), docs / name, docs / f"{name}.md", docs.parent / name):
        if path.exists():
            return path.resolve()
    pages = (name_in(docs.parent, path) for path in docs.rglob("*.*"))
    raise Mistake(f"there is no page {name}.{hint(name, pages)}")
