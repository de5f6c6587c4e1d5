"""The formatter that markdown-exec calls for each Python fence of a page."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from markdown import Markdown
from markdown_exec import InsertHeadings, base_format

from bukti.model import Block, Finding, Results, Source, slot
from bukti.read.snippets import escaped
from bukti.render.labs import load_renderer
from bukti.render.listings import numbered, wrapped
from bukti.render.words import words_for

_OUTPUT = "<div>bukti-output-belongs-here</div>"
_STRAY = (
    "a Python block that is not in this page's own file would be published unchecked. It comes "
    'from a plugin, a hook or a block\'s output. Write it in the page, or give it exec="no".'
)


class Blocks:
    """Text gets a slot, so Markdown never reads it and need not wait for it to be computed."""

    def __init__(
        self, source: Source, results: Callable[[], Results], language: str, cache: dict[str, str]
    ) -> None:
        self.findings: list[Finding] = []
        self._source = source
        self._results = results
        self._language = language
        self._cache = cache
        self._is_formatting = False

    def notice(self, given: Mapping[str, str]) -> None:
        """Sees each Python fence that SuperFences meets, markdown-exec's own listings too."""
        is_accounted_for = "bukti" in given or given.get("exec") in ("no", "off", "false", "0")
        if not is_accounted_for and ("exec" in given or not self._is_formatting):
            self.findings.append(Finding(self._source.path, 1, _STRAY))

    def format(self, md: Markdown, extra: dict[str, str], **options: Any) -> str:
        index = int(extra.pop("bukti", -1))
        block = self._source.blocks.get(index)
        if not block:
            return ""
        if block.is_cell:
            load_renderer()
            return f"<div>{slot(index)}</div>"  # mkdocs-jupyter renders it, with its outputs
        if "tabs" not in block.options:
            options["tabs"] = words_for(self._language)["tabs"].split("|")
        if "hl_lines" in block.options:
            extra["hl_lines"] = _highlighted(block)
        place = block.options["source"] if block.step and not block.is_starter else "above"
        options |= {"source": place if block.shown else "", "extra": extra, "workdir": None}
        options["code"] = escaped("\n".join(line.text for line in block.listing))
        options["language"] = "pycon" if block.options["language"] == "pycon" else "python"
        self._is_formatting = True
        try:
            if block.is_laid_out_with_its_output:
                return self._with_output(md, index, block, options)
            return self._with_slot(md, index, block, options)
        finally:
            self._is_formatting = False

    def _with_slot(self, md: Markdown, index: int, block: Block, options: dict[str, Any]) -> str:
        options |= {"html": not block.shown, "result": "", "update_toc": False}
        if "tabbed" in options["source"] and options["id_prefix"] is None:
            options["id_prefix"] = f"{options['id'] or index}-"
        options["id_prefix"] = options["id_prefix"] or ""
        if not block.shown:
            options["code"] = ""  # so that hidden blocks, which all look alike, are laid out once
        if (key := repr(options)) not in self._cache:
            self._cache[key] = str(base_format(run=lambda *_, **__: _OUTPUT, md=md, **options))
        listing = numbered(self._cache[key], index, self._source)
        return wrapped(listing.replace(_OUTPUT, slot(index)), index, block)

    def _with_output(self, md: Markdown, index: int, block: Block, options: dict[str, Any]) -> str:
        def run(*_: object, **__: object) -> str:
            frames = self._results().get(index)
            text = frames[0].text.replace("\ue000", "\ufffd") if frames else ""
            return text if options["html"] else escaped(text)

        if block.step and block.step.transcript:
            options["result"] = "pycon"
        elif options["language"] == "pycon":
            options["code"] = "\n".join(re.findall(r"(?m)^(?:>>>|\.\.\.) .*", options["code"]))
        markup = base_format(run=run, md=md, **options)
        html = wrapped(numbered(str(markup), index, self._source) + slot(index), index, block)
        if InsertHeadings.name in md.treeprocessors:  # which finds headings by their block's HTML
            headings = md.treeprocessors[InsertHeadings.name].headings  # type: ignore[attr-defined]
            headings[html] = headings.pop(markup, [])
        return html


def _highlighted(block: Block) -> str:
    """A slider's listing has one line more than its author counted."""
    shift = bool(block.step and block.step.slider)
    return re.sub(r"\d+", lambda number: str(int(number[0]) + shift), block.options["hl_lines"])
