"""Collects the figures that a page draws with pyplot."""

import gc
import io
import re
import sys
from typing import Any

import matplotlib
from matplotlib import pyplot
from matplotlib.figure import Figure as Drawing
from matplotlib.textpath import TextToPath

from bukti.files import MAX_FIGURE_MB
from bukti.model import Figure, Mistake
from bukti.run.summary import summarise

_PIXELS_PER_INCH = 96
_SVG: dict[Any, Any] = {"svg.fonttype": "none", "savefig.bbox": None}  # text stays text
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_SURPLUS_DECIMALS = re.compile(r"(?<=\.\d\d)\d+")
_CONTINUED = (
    "in a script this would draw on an earlier block's figure, which ended with that block. "
    "Draw each figure in one block, and end it with plt.show()."
)

_shown: list[Figure] = []
_closed: list[Drawing] = []
_implicit: list[Drawing] = []  # begun by a call such as plt.plot(), with no figure open
_left_open = False  # whether a script would still be drawing on an earlier block's figure


def install() -> None:
    """Whichever backend the code asks for, showing a figure keeps it for the page."""
    if pyplot.show is _show:
        return
    pyplot.show = _show
    _remember_text_sizes()
    current = pyplot.gcf

    def gcf() -> Drawing:
        if not pyplot.get_fignums():
            _implicit.append(current())
        return current()

    pyplot.gcf = gcf


def _remember_text_sizes() -> None:
    """Matplotlib measures every label afresh for each figure's layout, and again to draw it."""
    measure, sizes = TextToPath.get_text_width_height_descent, dict[object, Any]()

    def remembered(self: TextToPath, s: str, prop: Any, ismath: Any) -> Any:
        # Anything else may depend on further settings, or warn of a missing glyph.
        if ismath or not s.isascii() or prop.get_family() != ["sans-serif"]:
            return measure(self, s, prop, ismath)
        if (key := (s, prop.copy(), *matplotlib.rcParams["font.sans-serif"])) not in sizes:
            sizes[key] = measure(self, s, prop, ismath)
        return sizes[key]

    TextToPath.get_text_width_height_descent = remembered  # type: ignore[method-assign]


def _show(*_: object, **__: object) -> None:
    if _left_open and _implicit:
        raise Mistake(_CONTINUED)
    _keep_open_figures()


def _keep_open_figures() -> None:
    global _left_open
    _left_open = False
    _implicit.clear()
    drawings = [pyplot.figure(number) for number in pyplot.get_fignums()]
    pyplot.close("all")
    _closed.extend(drawings)
    _shown.extend(map(_capture, drawings))


def take_figures(kind: str) -> tuple[Figure, ...]:
    """What a step of this kind has drawn, including additions to an earlier figure."""
    global _left_open
    if kind == "exec":
        pyplot.close("all")  # markdown-exec shows only what is asked for
    if _left_open and any(not axes.has_data() for figure in _implicit for axes in figure.axes):
        raise Mistake(_CONTINUED)
    if pyplot.get_fignums():
        _keep_open_figures()
        _left_open = kind == "block"
    figures = (*(_capture(drawing) for drawing in _closed if drawing.stale), *_shown)
    _shown.clear()
    return figures


def forget_figures() -> None:
    global _left_open
    _left_open = False
    pyplot.close("all")
    for kept in (_shown, _closed, _implicit):
        kept.clear()


def warm_up() -> None:
    """The first figure loads fonts and modules; a fork server pays for that once."""
    _, axes = pyplot.subplots()
    axes.plot([0, 1], label="a")
    axes.scatter([0], [1])
    axes.legend(title="a")
    take_figures("hidden")
    forget_figures()


def _capture(drawing: Drawing) -> Figure:
    animation = sys.modules.get("matplotlib.animation")
    if animation and any(issubclass(type(x), animation.Animation) for x in gc.get_objects()):
        raise Mistake("a page would show one frame of this animation. Use slider= instead.")
    buffer = io.StringIO()
    with matplotlib.rc_context(_SVG):
        drawing.savefig(buffer, format="svg", metadata=_NO_METADATA)
    # A hundredth of a point is finer than any screen, and halves the file.
    svg = re.sub(r' d="[^"]*"', lambda path: _SURPLUS_DECIMALS.sub("", path[0]), buffer.getvalue())
    if len(svg) > MAX_FIGURE_MB * 1_000_000:
        raise Mistake(f"a figure is over {MAX_FIGURE_MB} MB. Plot fewer points, or rasterize them.")
    width, height = (round(inches * _PIXELS_PER_INCH) for inches in drawing.get_size_inches())
    figure = Figure(svg, width, height, summarise(drawing))
    drawing.stale = False
    return figure
