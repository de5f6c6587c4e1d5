"""A change to a figure that a reader could see is drift; another font or size is not."""

import io

import matplotlib
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import patches
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import EllipseCollection
from matplotlib.figure import Figure
from matplotlib.offsetbox import AnchoredText, AnnotationBbox, OffsetImage
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from matplotlib.ticker import PercentFormatter
from sklearn.tree import DecisionTreeClassifier, plot_tree

from bukti.run.summary import summarise

pytestmark = pytest.mark.filterwarnings("error")

OTHER_ROOM = {
    "font.size": 14,
    "font.family": "serif",
    "figure.figsize": (7.3, 3.1),
    "figure.dpi": 131,
}


class Unheard(Artist):
    """A kind that the summary cannot know of."""

    def __init__(self, height):
        super().__init__()
        self.path = Path([(0, 0), (0.5, height), (1, 0)])

    def draw(self, renderer):
        renderer.draw_path(renderer.new_gc(), self.path, self.get_transform())


def grid(v):
    return [[0, 1, 2], [1, v, 3], [2, 3, 9]]


def either(v, first, second):
    return first if v == 5 else second


def two_lines(ax):
    return ax.plot([1, 2]) + ax.plot([2, 1])


def solid(ax):
    ax.set_visible(False)
    return ax.figure.add_subplot(projection="3d")


def hours(*numbers):
    return np.datetime64("2024-05-01T00") + np.array(numbers, "timedelta64[h]")


# Each is drawn with v = 5 and with v = 5.1.
PLOTS = {
    "line": lambda ax, v: ax.plot([1, v, 9]),
    "log line": lambda ax, v: ax.semilogy([1e-7, v * 1e-6, 1]),
    "tiny on a log axis": lambda ax, v: ax.semilogy([1e-20, either(v, 1e-11, 1e-15), 1]),
    "huge on a log axis": lambda ax, v: ax.semilogy([1, 2 ** (v * 20), 2.0**129]),
    "tiny": lambda ax, v: ax.plot([1e-15, v * 1e-15, 9e-15]),
    "far from zero": lambda ax, v: ax.plot(1e9 + np.array([1, v, 9])),
    "constant": lambda ax, v: ax.plot([v, v]),
    "scatter": lambda ax, v: ax.scatter([1, 2, 3], [1, v, 9]),
    "scatter values": lambda ax, v: ax.scatter([1, 2, 3], [1, 2, 3], c=[1, v, 9]),
    "scatter sizes": lambda ax, v: ax.scatter([1, 2], [1, 2], s=[1, v]),
    "classes swapped": lambda ax, v: ax.scatter([1, 2], [1, 2], c=list(either(v, "rb", "br"))),
    "bar": lambda ax, v: ax.bar_label(ax.bar(["a", "b", "c"], [1, v, 9])),
    "bar colours": lambda ax, v: ax.bar([1, 2, 3], 1, color=list(either(v, "grr", "rrg"))),
    "categories": lambda ax, v: ax.bar(["a", str(v)], [1, 2]),
    "histogram": lambda ax, v: ax.hist([1, v, 9], bins=np.arange(0.05, 10)),
    "box": lambda ax, v: ax.boxplot([1, v, 9]),
    "violin": lambda ax, v: ax.violinplot([1, v, 9]),
    "error bars": lambda ax, v: ax.errorbar([1, 2], [1, 2], yerr=[9, v], capsize=3),
    "band": lambda ax, v: ax.fill_between([1, 2, 3], [1, v, 9]),
    "rule": lambda ax, v: ax.axhline(v),
    "slanted rule": lambda ax, v: (ax.axline((0, 0), slope=v), ax.axis("equal")),
    "span": lambda ax, v: ax.axvspan(1, v),
    "contour": lambda ax, v: ax.contourf(grid(v), levels=[0, 4, 9]),
    "image": lambda ax, v: ax.figure.colorbar(ax.imshow(grid(v))),
    "photo": lambda ax, v: ax.imshow(np.array([grid(v)]) / 9),
    "colour map": lambda ax, v: ax.imshow(grid(1), cmap=either(v, "RdBu", "RdBu_r")),
    "colour limits": lambda ax, v: ax.imshow(grid(1), vmax=v),
    "mesh": lambda ax, v: ax.pcolormesh(grid(v)),
    "shaded mesh": lambda ax, v: ax.pcolormesh(grid(v), shading="gouraud", rasterized=True),
    "hexagons": lambda ax, v: ax.hexbin([1, 2, 9], [1, 2, 9], [1, v, 9], gridsize=9),
    "arrows": lambda ax, v: ax.quiver([0], [0], [1], [v], angles="xy", scale_units="xy", scale=99),
    "ellipses": lambda ax, v: ax.add_collection(
        EllipseCollection(v, 1, 0, units="xy", offsets=[(1, 1)], offset_transform=ax.transData)
    ),
    "arrow's tip": lambda ax, v: ax.annotate("a", (1, v / 9), (0, 0), arrowprops={}),
    "arrow's tail": lambda ax, v: ax.annotate("", (1, 1), (0, v / 9), arrowprops={}),
    "offset note": lambda ax, v: ax.annotate("a", (0, 0), (v, 0), textcoords="offset points"),
    "bare arrow": lambda ax, v: ax.add_patch(
        patches.FancyArrowPatch((0, v / 9), (1, 1), connectionstyle="arc3,rad=0.3")
    ),
    "text": lambda ax, v: ax.text(0.5, v / 9, "a", transform=ax.transAxes),
    "boxed text": lambda ax, v: ax.add_artist(AnchoredText(str(v), "upper left")),
    "thumbnail": lambda ax, v: ax.add_artist(AnnotationBbox(OffsetImage(grid(v)), (0.5, 0.5))),
    "thumbnail's place": lambda ax, v: ax.add_artist(
        AnnotationBbox(OffsetImage(grid(1)), (0.5, v / 9))
    ),
    "titles": lambda ax, v: (ax.figure.suptitle("a"), ax.set_title(str(v), loc="left")),
    "legend": lambda ax, v: ax.legend(ax.plot([1]), [str(v)]),
    "legend swapped": lambda ax, v: ax.legend(two_lines(ax)[:: either(v, 1, -1)], ["a", "b"]),
    "figure's legend": lambda ax, v: ax.figure.legend([ax.scatter(1, 1)], [str(v)]),
    "hidden": lambda ax, v: two_lines(ax)[0].set_visible(v == 5),
    "covered": lambda ax, v: two_lines(ax)[0].set_zorder(either(v, 1, 3)),
    "limits": lambda ax, v: (two_lines(ax), ax.set_xlim(either(v, (0, 1), (2, 3)))),
    "equal": lambda ax, v: (ax.plot([1, v, 9]), ax.axhline(2), ax.axis("equal")),
    "percent": lambda ax, v: ax.yaxis.set_major_formatter(PercentFormatter(either(v, 1, 100))),
    "ticks moved": lambda ax, v: ax.set_xticks([0, v, 9], ["a", "b", "c"]),
    "tick's colour": lambda ax, v: ax.set_xticks([0, 1])[1].label1.set_color(either(v, "r", "b")),
    "halo": lambda ax, v: ax.scatter([1, 2], [1, v], path_effects=[withStroke(linewidth=4)]),
    "connection": lambda ax, v: ax.figure.add_artist(
        patches.ConnectionPatch((0, 0), (1, v / 9), "data", axesA=ax, axesB=ax)
    ),
    "3d text": lambda ax, v: solid(ax).text(0, 0, v / 9, "a"),
    "second axis": lambda ax, v: ax.secondary_yaxis("right", (lambda y: y * v, lambda y: y / v)),
    "twin": lambda ax, v: ax.twinx().plot([1, v, 9]),
    "pie": lambda ax, v: ax.pie([1, v]),
    "table": lambda ax, v: ax.table([[v]], loc="center"),
    "inset": lambda ax, v: ax.indicate_inset_zoom(ax.inset_axes([0, 0, 0.5, 0.5], xlim=(0, v))),
    "inset's place": lambda ax, v: ax.inset_axes([0, 0, 0.5, v / 9]),
    "hours": lambda ax, v: ax.plot(hours(1, either(v, 2, 3), 9), [1, 2, 3]),
    "other hours": lambda ax, v: ax.plot(hours(*either(v, (1, 2), (3, 4))), [1, 2]),
    "polar": lambda ax, v: ax.figure.add_subplot(polar=True).plot([1, v, 9]),
    "3d": lambda ax, v: solid(ax).scatter([1, 2, 3], [1, 2, 3], [1, v, 9]),
    "3d scale": lambda ax, v: solid(ax).plot([1, 2], [1, 2], [0, either(v, 1, 100)]),
    "tree": lambda ax, v: plot_tree(DecisionTreeClassifier().fit([[1], [v]], [0, 1]), ax=ax),
    "unknown kind": lambda ax, v: ax.add_artist(Unheard(v / 9)),
}


def drawn(plot, *arguments, style=()):
    with matplotlib.rc_context(dict(style)):
        figure = Figure(layout="constrained" if style else None)
        FigureCanvasAgg(figure)
        plot(figure.subplots(), *arguments)
        figure.savefig(io.StringIO(), format="svg")
        return figure


def summary(plot, *arguments, style=()):
    return summarise(drawn(plot, *arguments, style=style))


@pytest.mark.parametrize("name", PLOTS)
def test_summary_follows_what_is_drawn_and_not_the_room(name):
    first = summary(PLOTS[name], 5)
    assert first == summary(PLOTS[name], 5, style=OTHER_ROOM)
    assert first != summary(PLOTS[name], 5.1)


CHOICES = {
    "kind": ["plot", "scatter", "bar", "step", "fill_between", "stackplot", "hlines"],
    "seed": [0, 1, 2],
    "bump": [0, 0.05, 0.3],
    "size": [1, 1e-9, 1e12],
    "color": ["C0", "C1", "black"],
    "alpha": [1, 0.5],
    "linestyle": ["-", "--", ":"],
    "linewidth": [1, 3],
    "marker": ["o", "s", "x"],
    "yscale": ["linear", "log"],
    "xlim": [(-1, 9), (9, -1), (2, 5)],
    "xlabel": ["", "lebar", "tinggi"],
    "legend": [None, "ab", "ba"],
    "grid": [False, True],
    "facecolor": ["white", "0.9"],
}


def generated(ax, c):
    x, y = np.arange(8), np.random.default_rng(c["seed"]).uniform(1, 2, 8) * c["size"]
    y[3] *= 1 + c["bump"]
    pen = {key: c[key] for key in ("alpha", "linestyle", "linewidth", "color")}
    extra = {"hlines": (y, x, x + 1)}.get(c["kind"], (x, y))
    getattr(ax, c["kind"])(*extra, **pen)
    lines = ax.plot(x, y[::-1], "g", marker=c["marker"]) + ax.plot(x, y / 2, "m")
    ax.set(**{key: c[key] for key in ("yscale", "xlim", "xlabel", "facecolor")})
    ax.grid(c["grid"])
    if c["legend"]:
        ax.legend(lines, c["legend"])


def pixels(figure):
    figure.canvas.draw()
    return bytes(figure.canvas.buffer_rgba())


@settings(max_examples=30)
@given(st.randoms(use_true_random=True), st.integers(8, 15), st.floats(4, 9))
def test_one_visible_change_is_drift_and_another_font_or_size_is_not(random, font, width):
    before = {key: random.choice(values) for key, values in CHOICES.items()}
    key = random.choice(list(CHOICES))
    after = before | {key: random.choice([x for x in CHOICES[key] if x != before[key]])}
    one, other = drawn(generated, before), drawn(generated, after)
    room = OTHER_ROOM | {"font.size": font, "figure.figsize": (width, 4)}
    assert summarise(one) == summary(generated, before, style=room)
    assert summarise(one) != summarise(other) or pixels(one) == pixels(other)


@pytest.mark.parametrize("value", [0.0, 0.1235, 1.0, 0.7775, 5.0005, 1e5])
def test_round_off_does_not_tip_a_value(value):
    noise = max(value, 1) * 1e-14
    for name in ("line", "scatter values"):
        assert summary(PLOTS[name], value + noise) == summary(PLOTS[name], value - noise)


@pytest.mark.parametrize(
    "plot",
    [
        lambda ax, noise: ax.plot([0, noise, 0]),
        lambda ax, noise: ax.plot([3, 3 + noise * 200, 3]),
        lambda ax, noise: ax.bar([1, 2], [0, -noise]),
        lambda ax, noise: ax.imshow([[0, noise]]),
        lambda ax, noise: (ax.plot([0, 1e13 * (1 + noise * 1e6), 1]), ax.set_ylim(0, 1)),
    ],
)
def test_magnified_round_off_is_no_drift(plot):
    assert summary(plot, 0) == summary(plot, 0.1 + 0.2 - 0.3)


def test_order_counts_along_a_line_and_not_in_a_cloud():
    def plot(ax, order, style):
        ax.plot(order, np.square(order), style)

    assert summary(plot, [1, 2, 3], "o") == summary(plot, [2, 1, 3], "o")
    assert summary(plot, [1, 2, 3], "o-") != summary(plot, [2, 1, 3], "o-")


def test_summary_is_short_and_says_what_changed():
    def plot(ax, order):
        ax.hist(np.arange(100), bins=40)
        ax.legend(ax.plot([0, 1], "r") + ax.plot([1, 0], "b--"), ["latih", "uji"][::order])

    before, after = (summary(plot, order).split("\n") for order in (1, -1))
    assert len(before) == 7
    [(old, new)] = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    assert old.startswith("  legend #ff0000 'latih' #0000ff dashed 'uji'")
    assert new.startswith("  legend #ff0000 'uji' #0000ff dashed 'latih'")
