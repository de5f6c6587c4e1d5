"""What one artist shows, in coordinates that no font or figure size moves.

Any artist is simply drawn on a recorder. The kinds named here are those whose paint depends
on the room that they have, so one that is missing causes false drift, and never a false pass.
"""

import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import Collection, EllipseCollection
from matplotlib.colors import to_rgba
from matplotlib.inset import InsetIndicator
from matplotlib.lines import AxLine
from matplotlib.offsetbox import AnnotationBbox
from matplotlib.patches import ConnectionPatch, FancyArrowPatch
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation, Text
from matplotlib.transforms import IdentityTransform

from bukti.run.recorder import Paint, Recorder, is_placed_by_offsets
from bukti.run.rounding import Grid, colour_names, floats, is_flat, rounded

_FRACTIONS = Grid.over(0, 1)
_PLAIN_NAMES = {
    "Annotation": "text",
    "FillBetweenPolyCollection": "band",
    "Line2D": "line",
    "PathCollection": "points",
    "QuadContourSet": "contours",
    "Text": "text",
}


@dataclass(frozen=True)
class Ruler:
    """Measures along an axis, after its scale: on a logarithmic one, in decades."""

    grid: Grid
    unscale: Any = None
    unit: str = ""

    def span(self, values: Any) -> str:
        ends = values if self.unscale is None else self.unscale.transform(floats(values))
        digits = 12 if self.unscale is None else 4
        return "..".join(dict.fromkeys(f"{end:.{digits}g}" for end in ends)) + self.unit


@dataclass(frozen=True)
class Mark:
    kind: str
    paint: Paint
    points: Any
    rulers: tuple[Ruler, ...]


def follows_its_box(axes: Any) -> bool:
    """After axis("equal"), the limits stretch to fill whatever room the layout leaves."""
    return bool(axes.get_aspect() != "auto" and axes.get_adjustable() == "datalim")


def shown_range(axis: Any) -> Any:
    """The limits, after the axis' scale. A constant has none: they would magnify its round-off."""
    view, data = floats(axis.get_view_interval()), floats(axis.get_data_interval())
    if axis.get_scale() == "linear" and np.isfinite(data).all() and is_flat(*data):
        room = 0.1101 * (1 if is_flat(0, data[0]) else abs(data[0]))  # Matplotlib's own choice
        is_automatic = getattr(axis.axes, f"get_autoscale{axis.axis_name}_on", bool)()
        if is_automatic and np.ptp(view) <= room:
            return data
    return axis.get_transform().transform(view)


def ruler_of(axis: Any) -> Ruler:
    ends = floats(axis.get_data_interval())
    if follows_its_box(axis.axes) and np.isfinite(ends).all():
        ends = axis.get_transform().transform(ends)
    else:
        ends = shown_range(axis)
    is_linear = axis.get_scale() == "linear"
    return Ruler(Grid.around(ends), None if is_linear else axis.get_transform().inverted())


def frames_of(owner: Any) -> list[tuple[Any, tuple[Ruler, Ruler]]]:
    """The coordinate systems of an axes or a figure."""
    figure, whole = owner.figure, Ruler(_FRACTIONS, unit=" of figure")
    frames = [(figure.transSubfigure, (whole, whole)), (figure.transFigure, (whole, whole))]
    if not hasattr(owner, "transData"):
        return frames
    part = Ruler(_FRACTIONS, unit=" of axes")
    if owner.name in ("polar", "3d") or not owner.transData.is_separable:
        corners = owner.transData.get_affine().inverted().transform(owner.bbox.get_points())
        x = y = Ruler(Grid.around(corners), unit=" projected")
    else:
        x, y = ruler_of(owner.xaxis), ruler_of(owner.yaxis)
    return [
        (owner.transData, (x, y)),
        (owner.get_xaxis_transform(), (x, part)),
        (owner.get_yaxis_transform(), (part, y)),
        (owner.transAxes, (part, part)),
        *frames,
    ]


def mark_of(artist: Any, frames: list[tuple[Any, tuple[Ruler, Ruler]]]) -> Mark:
    kind = _PLAIN_NAMES.get(type(artist).__name__, type(artist).__name__)
    artist = artist.rectangle if isinstance(artist, InsetIndicator) else artist
    paint = paint_of(artist)
    own = _own_transform(artist)
    known = (pair for pair in frames if own == pair[0] or own.contains_branch(pair[0]))
    frame, rulers = next(known, (own, ()))
    points = np.vstack([np.empty((0, 2)), *map(floats, paint.places)])
    if points.size:
        points = frame.get_affine().inverted().transform(points)
    rulers = rulers or (Ruler(Grid.around(np.append(points, [0, 1e-6]))),) * 2
    columns = [ruler.grid.round(column) for ruler, column in zip(rulers, points.T, strict=True)]
    points = np.column_stack(columns)
    if paint.stamps == len(paint.places) == 1:  # sorting breaks ties differently on each CPU
        points = points[np.lexsort(columns)]
    return Mark(kind, paint, points, rulers)


def _own_transform(artist: Any) -> Any:
    if isinstance(artist, Collection):
        transform = artist.get_offset_transform()
        if is_placed_by_offsets(artist.get_offsets(), transform):
            return transform
    if hasattr(artist, "xycoords"):
        return artist.axes.transData if _points_at_data(artist) else IdentityTransform()
    return Artist.get_transform(artist)


def paint_of(artist: Any) -> Paint:
    if isinstance(artist, Text):
        return _text(artist)
    if isinstance(artist, AnnotationBbox):  # what it holds has marks of its own
        return _annotated(Paint(notes=["box"]), artist)
    values = artist.get_array() if hasattr(artist, "get_cmap") else None
    if hasattr(artist, "make_image"):
        paint = _image(artist)
    else:
        mapped = None if values is None else artist.to_rgba(values.ravel())
        recorder = Recorder(artist.figure.dpi if artist.figure else 72, mapped)
        _plain(artist).draw(recorder)
        paint = recorder.paint
    paint.look += [type(effect).__name__ for effect in artist.get_path_effects() or ()]
    if isinstance(artist, FancyArrowPatch):
        paint.look += _style(artist)
        if isinstance(artist, ConnectionPatch):  # it may reach from one axes to another
            paint.places, paint.notes = [], [*paint.notes, "connection"]
            paint.data = [*map(rounded, (*artist.xy1, *artist.xy2))]
    elif isinstance(artist, AxLine):
        ends = [end for end in (artist.get_xy1(), artist.get_xy2()) if end is not None]
        paint.places = [Artist.get_transform(artist).transform(ends)]
        paint.notes += [] if len(ends) == 2 else [f"slope {rounded(artist.get_slope()):.12g}"]
    elif isinstance(artist, Quiver):
        paint.look = [artist.pivot, str(artist.angles), str(artist.scale_units)]
        paint.data += [rounded([artist.U, artist.V]), rounded(artist.scale or 0)]
    elif isinstance(artist, EllipseCollection):
        paint.look = []
        paint.data += map(rounded, (artist.get_widths(), artist.get_heights(), artist.get_angles()))
    if values is not None and values.size:
        _add_values(paint, artist, values)
    if paint.places and (clip := artist.get_clip_path()):
        outline = clip.get_fully_transformed_path().vertices
        paint.data.append(
            rounded(_own_transform(artist).get_affine().inverted().transform(outline))
        )
    return paint


def _add_values(paint: Paint, artist: Any, values: Any) -> None:
    """Values, and not their colours: round-off could tip one into the next of the 256."""
    if hasattr(artist, "make_image") and values.ndim == 3:
        paint.data.append(rounded(values))
        return
    colours, limits = artist.get_cmap(), floats(artist.get_clim())
    paint.data.append(_FRACTIONS.round(0 if is_flat(*limits) else artist.norm(values.ravel())))
    ramp = colour_names(colours(np.arange(colours.N)))
    paint.look += [*ramp, *colour_names(colours(np.array([-1, 2, np.nan])))]
    ruler = Ruler(Grid.around(limits))
    paint.notes.append(f"values {ruler.span(ruler.grid.round(limits))} as {ramp[0]}..{ramp[-1]}")


def _image(image: Any) -> Paint:
    """Its pixels are resampled to fit, so its array stands for them."""
    paint = Paint(notes=["x".join(map(str, image.get_size()))])
    if hasattr(image, "get_extent"):
        corners = floats(image.get_extent()).reshape(2, 2).T
        paint.places.append(image.get_transform().transform(corners))
    alpha = 1 if image.get_alpha() is None else image.get_alpha()
    paint.look += [image.origin, image.get_interpolation(), _FRACTIONS.round(alpha)]
    return paint


def _plain(artist: Any) -> Any:
    """Without what is measured on the screen: halos, and an arrow's head, gaps and bend."""
    is_arrow = isinstance(artist, FancyArrowPatch)
    if is_arrow or artist.get_path_effects():
        artist = copy.copy(artist)
        artist.stale_callback = None
        artist.set_path_effects([])
    if is_arrow:
        artist.patchA = artist.patchB = None
        artist.shrinkA = artist.shrinkB = 0
        artist.set(arrowstyle="-", connectionstyle="arc3")
    return artist


def _style(arrow: Any) -> list[str]:
    head, bend = arrow.get_arrowstyle(), arrow.get_connectionstyle()
    return [type(head).__name__, type(bend).__name__, f"{getattr(bend, 'rad', 0):.3g}"]


def _text(text: Any) -> Paint:
    paint = Paint()
    if text.get_text():
        paint.texts.append(text.get_text())
        paint.colour(to_rgba(text.get_color(), text.get_alpha()))
        angle = 0 if text.get_transform_rotates_text() else text.get_rotation()
        paint.look += [text.get_ha(), text.get_va(), f"{angle:.0f}"]
        if box := text.get_bbox_patch():
            paint.colour(box.get_facecolor(), box.get_edgecolor())
    if isinstance(text, Annotation):
        return _annotated(paint, text)
    if paint.texts:
        paint.places.append(text.get_transform().transform([text.get_unitless_position()]))
        paint.data += (
            [rounded(text.get_position_3d()[2])] if hasattr(text, "get_position_3d") else []
        )
    return paint


def _annotated(paint: Paint, note: Any) -> Paint:
    if (arrow := note.arrow_patch) and arrow.get_visible():
        paint.notes.append("arrow")
        paint.colour(arrow.get_edgecolor(), arrow.get_facecolor())
        paint.look += [*_style(arrow), str(arrow.get_linestyle()), f"{arrow.get_linewidth():.3g}"]
    if paint.texts or paint.notes:
        _add_anchors(paint, note)
    return paint


def _add_anchors(paint: Paint, note: Any) -> None:
    """Where an annotation stands and where it points, each in the units that it was given in."""
    for place, system in ((note.xyann, note.anncoords), (note.xy, note.xycoords)):
        units = system if isinstance(system, tuple) else (system, system)
        x, y = place
        x = note.convert_xunits(x) if units[0] == "data" else x
        y = note.convert_yunits(y) if units[1] == "data" else y
        if system == "data" and _points_at_data(note):
            paint.places.append(note.axes.transData.transform(floats([x, y]).reshape(1, 2)))
        else:
            paint.data += [rounded([x, 1e-6]), rounded([y, 1e-6])]
            paint.data += [unit if isinstance(unit, str) else "custom" for unit in units]


def _points_at_data(note: Any) -> bool:
    return note.axes is not None and "data" in (note.xycoords, note.anncoords)
