"""Lets code lay out its own figure, which Matplotlib refuses under the style's layout engine."""

from typing import Any


def allow_own_layout() -> None:
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import PlaceHolderLayoutEngine

    tighten, adjust = Figure.tight_layout, Figure.subplots_adjust

    def tight_layout(self: Figure, **options: Any) -> None:
        if not self.get_constrained_layout():  # which does the same job
            tighten(self, **options)

    def subplots_adjust(self: Figure, *margins: Any, **options: Any) -> None:
        if self.get_constrained_layout():
            by_hand = PlaceHolderLayoutEngine(adjust_compatible=True, colorbar_gridspec=False)
            self.set_layout_engine(by_hand)
        adjust(self, *margins, **options)

    Figure.tight_layout = tight_layout  # type: ignore[method-assign]
    Figure.subplots_adjust = subplots_adjust  # type: ignore[method-assign,assignment]
