"""Describes whatever a figure draws, in a few lines that depend on no font or figure size.

Ranges, colours and words are for the reviewer. Two digests cover the rest: `data` changes when
any one value does, and `look` with a colour, width, dash or marker.

This also runs in the reader's browser, with another version of Matplotlib.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib import ticker
from matplotlib.axis import Axis
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure, FigureBase
from matplotlib.legend import Legend
from matplotlib.offsetbox import AnnotationBbox, OffsetBox
from matplotlib.spines import Spine
from matplotlib.table import Table
from matplotlib.text import Text

from bukti.run.marks import (
    Mark,
    follows_its_box,
    frames_of,
    mark_of,
    paint_of,
    ruler_of,
    shown_range,
)
from bukti.run.recorder import Paint, Recorder
from bukti.run.rounding import DIGITS, Grid, colour_names, digest, floats, is_flat

__all__ = ["DIGITS", "summarise"]

_MAX_LISTED = 6  # a longer run of one kind, such as a histogram's bars, shares a line
_ROOM_FOR_TICKS = 7
_PLAIN_TICKS = {
    (ticker.AutoLocator, ticker.ScalarFormatter),
    (ticker.LogLocator, ticker.LogFormatterSciNotation),
}


def summarise(figure: Figure) -> str:
    """The figure must have been drawn: that settles its limits and projections."""
    with np.errstate(all="ignore"):
        return "\n".join(_contents(figure)) if figure.get_visible() else ""


def _contents(owner: Any) -> Iterator[str]:
    """Of a figure or an axes, in the order in which it is painted."""
    is_figure = isinstance(owner, FigureBase)
    if is_figure and (ground := _colour(owner.patch.get_facecolor())) not in ("#ffffff", "none"):
        yield f"background {ground}"
    frames = frames_of(owner)
    marks: list[Mark] = []
    children = [child for child in owner.get_children() if child.get_visible()]
    for child in sorted(children, key=lambda child: child.get_zorder()):
        if child is owner.patch or isinstance(child, Axis | Spine):
            continue
        if isinstance(child, Text) and _is_title(child, owner):
            yield from _label("title", child)
        elif isinstance(child, FigureBase) or hasattr(child, "transData"):
            yield from _panel(child, owner)
        elif isinstance(child, Legend | Table):
            yield from _key(child)
        elif isinstance(child, AnnotationBbox):
            marks += (mark_of(leaf, frames) for leaf in (child, *_leaves(child.offsetbox)))
        else:
            marks += (mark_of(leaf, frames) for leaf in _leaves(child))
    marks = [mark for mark in marks if mark.points.size or mark.paint.texts or mark.paint.notes]
    for _, group in groupby(marks, key=lambda mark: (mark.kind, *map(id, mark.rulers))):
        run = list(group)
        for part in [run] if len(run) > _MAX_LISTED else [[mark] for mark in run]:
            yield from _described(part)


def _panel(panel: Any, owner: Any) -> Iterator[str]:
    if isinstance(panel, FigureBase):
        yield "subfigure"
    else:
        yield f"axes{_place(panel, owner)} look={digest(_furniture(panel), 6)}"
        for axis in panel.get_children():
            if isinstance(axis, Axis):
                yield from (f"  {axis.axis_name} {line}" for line in _axis(axis))  # type: ignore[attr-defined]
    yield from (f"  {line}" for line in _contents(panel))


def _place(axes: Any, owner: Any) -> str:
    if cell := axes.get_subplotspec():
        rows, columns, first, last = cell.get_topmost_subplotspec().get_geometry()
        cells = "..".join(dict.fromkeys((str(first + 1), str(last + 1))))
        return f" {cells} of {rows}x{columns}" if rows * columns > 1 else ""
    locator = axes.get_axes_locator()
    if locator and hasattr(owner, "transAxes"):
        box = locator(axes, Recorder(axes.figure.dpi)).transformed(axes.figure.transSubfigure)
        box = box.transformed(owner.transAxes.inverted())
    elif locator or axes.get_label() == "<colorbar>":  # placed by the layout
        return ""
    else:
        box = axes.get_position(original=True)
    return " at " + " ".join(f"{edge:g}" for edge in Grid.over(0, 1).round(box.bounds))


def _furniture(axes: Any) -> list[Any]:
    """The ground, frame, grid and ticks."""
    look = [axes.name, str(axes.get_aspect())]
    if not axes.axison:
        return look
    if axes.get_frame_on():
        look.append(_colour(axes.get_facecolor()) if axes.patch.get_visible() else "none")
        for name, spine in axes.spines.items():
            if spine.get_visible():
                is_straight = spine.spine_type in ("left", "right", "top", "bottom")
                place = spine.get_position() if is_straight else ""
                place = f"{place[0]} {place[1]:.4g}" if isinstance(place, tuple) else place
                look += [name, place, _colour(spine.get_edgecolor())]
    for axis in (axes.xaxis, axes.yaxis):
        if axis.get_visible():
            tick = axis.majorTicks[0]
            parts = (tick.gridline, tick.tick1line, tick.tick2line, tick.label1, tick.label2)
            look += [_colour(part.get_color()) if part.get_visible() else "" for part in parts]
            look.append(str(axis.minorTicks[0].gridline.get_visible()))
    return look


def _axis(axis: Any) -> Iterator[str]:
    axes, ruler, ends = axis.axes, ruler_of(axis), shown_range(axis)
    scale = "" if axis.get_scale() == "linear" else f" {axis.get_scale()}"
    if follows_its_box(axes):
        low, high = sorted(axis.get_view_interval())
        first, last = axis.get_data_interval()
        cut = ", cut" if min(first - low, high - last) < -ruler.grid.step else ""
        way = ", reversed" if axis.get_inverted() else ""
        yield f"around {ruler.span(ruler.grid.round([ends.mean()]))}{scale}{cut}{way}"
    else:
        yield f"{ruler.span(ruler.grid.round(ends))}{scale}"
    if not axis.get_visible() or not (axes.axison or axes.name == "3d"):
        return
    yield from _label("label", axis.label)
    for name, ticks in (("ticks", axis.major), ("minor ticks", axis.minor)):
        kinds = (type(ticks.locator), type(ticks.formatter))
        if kinds in _PLAIN_TICKS or kinds[1] is ticker.NullFormatter:
            continue  # they say no more than the limits do
        if kinds[0] is ticker.FixedLocator or not (follows_its_box(axes) or is_flat(*ends)):
            yield from _ticks(name, axis, ticks)
        else:
            yield f"{name} by {kinds[1].__name__}"


def _ticks(name: str, axis: Any, ticks: Any) -> Iterator[str]:
    """As they would be if the fonts always left the same room."""
    axis.get_tick_space = lambda: _ROOM_FOR_TICKS
    try:
        places = ticks.locator()
    finally:
        del axis.get_tick_space
    labels = ticks.formatter.format_ticks(places)
    grid = ruler_of(axis).grid
    scaled = grid.round(axis.get_transform().transform(floats(places)))
    low, high = sorted(grid.round(axis.get_transform().transform(axis.get_view_interval())))
    is_shown = (low <= scaled) & (scaled <= high) | follows_its_box(axis.axes)
    words = [repr(str(label)) for label, shown in zip(labels, is_shown, strict=True) if shown]
    colours = [_colour(tick.label1.get_color()) for tick in axis.majorTicks[: len(places)]]
    words += colours if ticks is axis.major and len(set(colours)) > 1 else []
    yield from _wrapped(name, [*(words or ["none"]), f"data={digest([scaled[is_shown]], 8)}"])


def _is_title(text: Any, owner: Any) -> bool:
    if isinstance(owner, FigureBase):
        titles = (owner.get_suptitle(), owner.get_supxlabel(), owner.get_supylabel())
        return text.get_text() in titles
    return text not in owner.texts


def _label(name: str, text: Any) -> Iterator[str]:
    """Text that the layout places."""
    if text.get_text() and text.get_visible():
        colour = _colour(text.get_color())
        yield f"{name} {text.get_text()!r}" + ("" if colour == "#000000" else f" {colour}")


def _key(box: Any) -> Iterator[str]:
    """A legend or a table: its words and colours in order. The fonts decide where they lie."""
    words, look = [], []
    for leaf in _leaves(box):
        if leaf is not getattr(box, "legendPatch", None):
            paint = paint_of(leaf)
            colours = [name for name in _colours([paint]) if not paint.texts or name != "#000000"]
            words += [*colours, *paint.notes, *map(repr, paint.texts)]
            look += [*paint.colours, *paint.look]
    yield from _wrapped(type(box).__name__.lower(), [*words, f"look={digest(look, 6)}"])


def _leaves(artist: Any) -> Iterator[Any]:
    if not artist.get_visible():
        return
    if isinstance(artist, Legend | Table | OffsetBox):
        for child in artist.get_children():
            yield from _leaves(child)
    else:
        yield artist


def _described(marks: list[Mark]) -> Iterator[str]:
    paints = [mark.paint for mark in marks]
    points = np.vstack([mark.points for mark in marks])
    words = [repr(text) for paint in paints for text in paint.texts]
    if not words and marks[0].kind in ("line", "points"):
        words.append(f"n={sum(max(map(len, paint.places), default=0) for paint in paints)}")
    for name, ruler, column in zip("xy", marks[0].rulers, points.T, strict=True):
        if (finite := column[np.isfinite(column)]).size:
            words.append(f"{name} {ruler.span([finite.min(), finite.max()])}")
    words += [*_colours(paints), *dict.fromkeys(note for paint in paints for note in paint.notes)]
    data = [part for mark in marks for part in (mark.points, *mark.paint.data, "")]
    look = [part for paint in paints for part in (*paint.colours, *paint.notes, *paint.look, "")]
    count = f"{len(marks)} x " if len(marks) > 1 else ""
    digests = f"data={digest(data, 8)} look={digest(look, 6)}"
    yield from _wrapped(count + marks[0].kind, [*words, digests])


def _colours(paints: Iterable[Paint]) -> list[str]:
    names = [*dict.fromkeys(name for paint in paints for name in paint.colours if name != "none")]
    return names if len(names) <= 4 else [*names[:3], f"and {len(names) - 3} more"]


def _colour(colour: Any) -> str:
    return " ".join(colour_names(to_rgba_array(colour))) or "none"


def _wrapped(name: str, words: list[str]) -> Iterator[str]:
    """A message cuts a long line short, and might cut what has changed."""
    line = name
    for word in words:
        if len(line) + len(word) > 120 and line != name:
            yield line
            line = " "
        line += f" {word}"
    yield line
