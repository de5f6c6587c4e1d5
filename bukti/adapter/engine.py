"""Puts our formatter behind markdown-exec's fences, so that no code goes round the records."""

import logging
from collections.abc import Callable
from typing import Any

from markdown_exec import MARKDOWN_EXEC_AUTO, formatters
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from bukti.read.options import PYTHON
from bukti.render.blocks import Blocks

_RUN_NOTHING = ("md", "markdown", "tree")


def connect(config: MkDocsConfig, blocks: Callable[[], Blocks]) -> None:
    """Call it once markdown-exec has added its fences. `blocks` gives the current page's."""
    plugin = config.plugins.get("markdown-exec")
    if not plugin or "python" not in plugin.config["languages"]:
        raise PluginError(
            "bukti: every Python block is rendered by markdown-exec. List markdown-exec under "
            "plugins in mkdocs.yml, with python among its languages."
        )

    def notice(_: str, given: dict[str, str], *__: object) -> bool:
        blocks().notice(given)
        return False  # and SuperFences asks the next fence, which is markdown-exec's

    def format_block(**options: Any) -> str:
        return blocks().format(**options)

    MARKDOWN_EXEC_AUTO.clear()
    executable = [language for language in formatters if language not in _RUN_NOTHING]
    formatters.update(dict.fromkeys(executable, format_block))
    config.mdx_configs["pymdownx.superfences"]["custom_fences"] += [
        {"name": spelling, "class": "", "validator": notice}
        for name in PYTHON
        for spelling in (name, name.title(), name.upper())
    ]
    # Labs run in our page process; the plugin would run or cache them by itself.
    if jupyter := config.plugins.get("mkdocs-jupyter"):
        jupyter.config.update(ignore=["*"], cache=False)
    # It would name a temporary file for each lab.
    logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)
