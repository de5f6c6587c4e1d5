"""Findings as the preview shows them. A build that has any publishes nothing."""

import re
from collections.abc import Sequence
from html import escape

from bukti.model import Finding, Source
from bukti.report import counted, describe

_STYLE = """<style>
.bukti-notice { border: 2px solid #d55e00; background: #fff4ec; color: #1a1a1a;
  font: 13px/1.45 ui-monospace, monospace; padding: .6em .8em; white-space: pre-wrap;
  overflow-wrap: anywhere; scroll-margin-top: 6em; }
.bukti-notice + [data-block] { outline: 2px solid #d55e00; }
.bukti-notice a { color: #003f87 !important; text-decoration: underline; }
#bukti-findings { position: fixed; z-index: 9; inset: auto 0 0; max-height: 35vh; overflow: auto; }
#bukti-findings label { display: block; font-weight: bold; cursor: pointer; }
#bukti-findings:has(input:not(:checked)) div { display: none; }
#bukti-findings div { margin-top: .8em; }
body:has(#bukti-findings input:checked) { padding-bottom: 35vh; height: auto; }
</style>"""


def with_notice(html: str, source: Source, findings: Sequence[Finding]) -> str:
    """Lists them in a panel that is always in view, and shows each above its block as well."""
    rows = []
    for number, finding in enumerate(findings):
        text, name = escape(describe(finding)), f"bukti-finding-{number}"
        if wrapper := re.search(f'<div [^<>]*data-block="{_block_of(finding, source)}"', html):
            mark = f'<div class="bukti-notice" id="{name}" lang="en">{text}</div>'
            html = html[: wrapper.start()] + mark + html[wrapper.start() :]
            place, _, rest = text.partition(": ")
            text = f'<a href="#{name}">{place}</a>: {rest}'
        rows.append(f"<div>{text}</div>")
    if not rows:
        return html
    count = f"{counted(len(rows), 'finding')} on this page"
    return (
        f'{html}{_STYLE}<aside class="bukti-notice" id="bukti-findings" role="alert" lang="en">'
        f'<label><input type="checkbox" checked> {count}</label>{"".join(rows)}</aside>'
    )


def failure_page(message: str) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>No preview</title>'
        f'<meta name="viewport" content="width=device-width">{_STYLE}<body>'
        f'<div class="bukti-notice" role="alert">{escape(message)}\n\n'
        "The preview comes back as soon as you save a correction.</div></body></html>"
    )


def _block_of(finding: Finding, source: Source) -> int | None:
    def is_named(index: int) -> bool:
        at = source.blocks[index].at
        is_caller = f"(run from {at.path}:{at.number})" in finding.message
        return is_caller or (at.path, at.number) == (finding.path, finding.line)

    def holds_line(index: int) -> bool:
        lines = source.blocks[index].lines
        return any((line.path, line.number) == (finding.path, finding.line) for line in lines)

    return next((n for test in (is_named, holds_line) for n in source.blocks if test(n)), None)
