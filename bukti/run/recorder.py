"""A renderer that notes what an artist paints, of whatever kind the artist is."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba_array
from matplotlib.path import Path

from bukti.run.rounding import Grid, colour_names, floats, rounded

_SIZES = Grid(0.001, 0)  # in points


@dataclass
class Paint:
    places: list[Any] = field(default_factory=list)  # arrays of points, in pixels
    data: list[Any] = field(default_factory=list)  # whatever else carries values
    texts: list[str] = field(default_factory=list)
    colours: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # in words, for the reviewer
    look: list[Any] = field(default_factory=list)
    stamps: int = 0  # how many arrays of places are for equal markers, whose order never shows

    def colour(self, *colours: Any) -> None:
        for colour in colours:
            self.colours += colour_names(to_rgba_array(colour))


class Recorder(RendererBase):
    """Every way to paint ends in one of these methods."""

    def __init__(self, dpi: float, mapped: Any = None) -> None:
        """`mapped` are colours that stand for values, which are judged in their place."""
        super().__init__()
        self.paint = Paint()
        self._scale = dpi / 72
        self._mapped = mapped

    def points_to_pixels(self, points: Any) -> Any:
        return points * self._scale

    def draw_path(self, gc: Any, path: Any, transform: Any, rgbFace: Any = None) -> None:
        self.paint.places.append(transform.transform(_vertices(path)))
        self.paint.data.append(_breaks(path))
        self._pen(gc, rgbFace)

    def draw_markers(
        self,
        gc: Any,
        marker_path: Any,
        marker_trans: Any,
        path: Any,
        trans: Any,
        rgbFace: Any = None,
    ) -> None:
        if not is_placed_by_offsets(path.vertices, trans):  # a collection's shortcut for one path
            return self.draw_path(gc, marker_path, marker_trans, rgbFace)
        self.paint.places.append(trans.transform(path.vertices))
        self.paint.stamps += 1
        self._shapes([marker_path], [marker_trans.get_matrix()])
        self._pen(gc, rgbFace)

    def draw_path_collection(self, gc: Any, *arguments: Any, **_: Any) -> None:
        transform, paths, matrices, offsets, offset_transform, *pens = arguments
        faces, edges, widths, dashes = pens[:4]
        if not len(paths) or not len(offsets):
            return
        if is_placed_by_offsets(offsets, offset_transform):
            self.paint.places.append(offset_transform.transform(offsets))
            self._shapes(paths, matrices)
        else:
            self.paint.places.append(transform.transform(np.vstack([*map(_vertices, paths)])))
            self.paint.data += map(_breaks, paths)
        self._pens(gc, faces, edges, widths, dashes)

    def draw_quad_mesh(self, gc: Any, *arguments: Any) -> None:
        transform, _, _, corners, _, _, faces, _, edges = arguments
        self.paint.places.append(transform.transform(floats(corners).reshape(-1, 2)))
        self._pens(gc, faces, edges, [gc.get_linewidth()], [])

    def draw_gouraud_triangles(
        self, gc: Any, triangles_array: Any, colors_array: Any, transform: Any
    ) -> None:
        self.paint.places.append(transform.transform(triangles_array.reshape(-1, 2)))
        self._pens(gc, colors_array.reshape(-1, 4), [], [], [])

    def draw_image(self, gc: Any, x: Any, y: Any, im: Any, transform: Any = None) -> None:
        self.paint.places.append([[x, y]])
        self.paint.data.append(im)

    def draw_text(self, gc: Any, x: Any, y: Any, s: str, *_: Any, **options: Any) -> None:
        self.paint.texts.append(s)
        self.paint.colour(gc.get_rgb())
        if text := options.get("mtext"):  # x and y depend on the font, and its anchor does not
            self.paint.places.append(text.get_transform().transform([text.get_unitless_position()]))

    draw_tex = draw_text

    def _shapes(self, paths: Any, matrices: Any) -> None:
        """What is stamped at each place, such as a marker."""
        self.paint.look += [rounded(_vertices(path)) for path in paths]
        self.paint.look.append(_SIZES.round(floats(matrices).reshape(-1, 9)[:, :6] / self._scale))

    def _pen(self, gc: Any, face: Any) -> None:
        alpha = gc.get_alpha() if gc.get_forced_alpha() else None
        faces: Any = [] if face is None else to_rgba_array(face, alpha)
        self._pens(gc, faces, [gc.get_rgb()], [gc.get_linewidth()], [gc.get_dashes()])

    def _pens(self, gc: Any, faces: Any, edges: Any, widths: Any, dashes: Any) -> None:
        is_stroked = np.any(widths) and floats(edges).reshape(-1, 4)[:, 3].any()
        for role, given in (("fill", faces), ("stroke", edges if is_stroked else [])):
            colours = floats(given).reshape(-1, 4)
            if self._mapped is not None and np.array_equal(colours[:, :3], self._mapped[:, :3]):
                self.paint.look += [role, _SIZES.round(colours[:, 3])]
            elif colours[:, 3].any():
                self.paint.look.append(role)
                self.paint.colours += colour_names(colours)
        if is_stroked:
            patterns = [[start, *lengths] for start, lengths in dashes if lengths is not None]
            self.paint.look += map(_SIZES.round, (widths, *patterns))
            self.paint.notes += ["dashed"] if patterns else []
        if hatch := gc.get_hatch():
            self.paint.notes.append(f"hatched {hatch}")


def is_placed_by_offsets(offsets: Any, transform: Any) -> bool:
    """As the points of a scatter are; the polygons of a band lie where their corners say."""
    return bool(
        np.any(offsets) or not np.array_equal(transform.get_affine().get_matrix(), np.eye(3))
    )


def _vertices(path: Any) -> Any:
    # The vertex that closes a polygon is never read, and may hold anything.
    return path.vertices if path.codes is None else path.vertices[path.codes != Path.CLOSEPOLY]


def _breaks(path: Any) -> Any:
    return [len(path.vertices)] if path.codes is None else path.codes
