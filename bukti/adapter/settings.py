"""Reads the plugin's settings from mkdocs.yml, and adds what every book needs to it."""

import logging
from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.utils.yaml import RelativeDirPlaceholder

from bukti.model import Settings

ASSETS = Path(__file__).parents[1] / "assets"
# With the defaults that a block needs. attr_list is how a renamed heading keeps its anchor.
_EXTENSIONS: dict[str, dict[str, object]] = {
    "attr_list": {},
    "pymdownx.highlight": {"line_spans": "line", "linenums_style": "pymdownx-inline"},
    "pymdownx.snippets": {},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
    "toc": {"permalink": "#"},
}


class Options(Config):
    timeout = config_options.Type((int, float), default=60)
    glossary = config_options.Optional(config_options.Type(str))
    search = config_options.Type(bool, default=False)
    browser = config_options.Type(bool, default=False)
    pyodide_url = config_options.Optional(config_options.Type(str))


def read_settings(config: MkDocsConfig, options: Options) -> Settings:
    if options.timeout <= 0:
        raise PluginError("bukti: timeout is the seconds that a page may take, so it is above 0.")
    if options.glossary and not Path(config.docs_dir, options.glossary).is_file():
        raise PluginError(f"bukti: the glossary {options.glossary} is not a page under docs/.")
    root = Path(config.config_file_path).resolve().parent
    given = config.mdx_configs.get("pymdownx.snippets", {}).get("base_path", ".")
    folders = given if isinstance(given, list) else [given]
    # A bare !relative stands for the folder of whichever page is being read.
    folders = [None if type(x) is RelativeDirPlaceholder else root / x for x in folders]
    redirects = config.plugins.get("redirects")
    return Settings(
        root,
        tuple(folders),
        (config.theme.get("language") or config.theme.locale.language).partition("-")[0],
        options.timeout,
        Path(config.docs_dir).resolve(),
        config.site_url or "",
        options.glossary or "",
        _take_over_link_checks(config),
        tuple(redirects.config["redirect_maps"].items()) if redirects else (),
        options.browser,
    )


def prepare(config: MkDocsConfig, options: Options) -> None:
    extensions = config.mdx_configs
    for name, defaults in _EXTENSIONS.items():
        extensions[name] = defaults | extensions.get(name, {})
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
    if "pymdownx.arithmatex" in config.markdown_extensions:
        extensions.setdefault("pymdownx.arithmatex", {})["generic"] = True
    for name in ["assets/bukti/python/tools"] * options.browser + ["assets/bukti"]:
        script = config_options.ExtraScriptValue(f"{name}.js")
        script.type = "module"
        config.extra_javascript.insert(0, script)
        config.extra_css.insert(0, f"{name}.css")
    # Where repo_url comes from the environment it may be unset, and then no page can be edited.
    if not config.repo_url and "://" not in (config.edit_uri or ""):
        config.edit_uri = None


def _take_over_link_checks(config: MkDocsConfig) -> bool:
    """Where a bad anchor is fatal, we report it: with its line, and under --quiet too."""
    links = config.validation.links
    if not config.strict or links.anchors < logging.WARNING:
        return False
    links.anchors = links.not_found = links.unrecognized_links = logging.DEBUG
    return True
