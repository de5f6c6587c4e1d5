"""Code that a download needs before the page's own: the figures' style, and fetching the data."""

import json
import re
from pathlib import Path

_STYLE = Path(__file__).parents[1] / "run/matplotlibrc"
# These settings concern the site's SVG files alone.
_FOR_THE_SITE = ("svg.hashsalt", "font.sans-serif", "figure.max_open_warning")
IMPORT_PYPLOT = "import matplotlib.pyplot as plt"


def figure_style(code: str, has_pyplot: bool = False) -> str:
    """The book's figure style, as code. A page that lays out its own figures keeps doing so."""
    settings = dict(re.findall(r"(?m)^([\w.-]+): (.*)", _STYLE.read_text(encoding="utf-8")))
    if re.search("tight_layout|subplots_adjust|seaborn", code):
        del settings["figure.constrained_layout.use"]
    rows = "".join(
        f'    "{name}": {_setting(name, value)},\n'
        for name, value in settings.items()
        if name not in _FOR_THE_SITE
    )
    return ("" if has_pyplot else f"{IMPORT_PYPLOT}\n\n") + f"plt.rcParams.update({{\n{rows}}})"


def _setting(name: str, value: str) -> str:
    if value.startswith("cycler("):
        colours = ", ".join(f'"#{colour}"' for colour in re.findall(r'"(\w{6})"', value))
        return f"plt.cycler(color=[\n        {colours}\n    ])"
    if "color" in name or not re.fullmatch(r"[\d., ]+|True|False", value):
        return json.dumps(value)
    return f"({value})" if "," in value else value


def fetching(addresses: dict[str, str], comment: str) -> str:
    rows = "".join(
        f"    {json.dumps(name, ensure_ascii=False)}:\n        {json.dumps(url)},\n"
        for name, url in addresses.items()
    )
    return f"""# {comment}
from pathlib import Path
from urllib.request import urlretrieve

for _name, _url in {{
{rows}}}.items():
    if not Path(_name).exists():
        Path(_name).parent.mkdir(parents=True, exist_ok=True)
        urlretrieve(_url, _name)"""
