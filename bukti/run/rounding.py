"""Rounds what a figure shows: finer than a reader sees, and coarser than round-off."""

import hashlib
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

DIGITS = 4  # of the range that an axis shows
# Not one half: data is full of ties such as 0.1235, which round-off would tip either way.
_TIE = 0.4871


@dataclass(frozen=True)
class Grid:
    """Steps of a power of ten, at least a thousand of them to a range."""

    step: float
    origin: float

    @classmethod
    def over(cls, low: float, high: float) -> "Grid":
        if is_flat(low, high):
            low, high = (0.0, 0.1) if _is_residue(low) else (low, 1.1 * low)
        step = float(f"1e{_exponent(abs(high - low)) + 1 - DIGITS:.0f}")
        return cls(step, math.floor(min(low, high) / step + _TIE))

    @classmethod
    def around(cls, values: Any) -> "Grid":
        finite = values[np.isfinite(values)]
        return cls.over(finite.min(), finite.max()) if finite.size else cls.over(0, 1)

    def round(self, values: Any) -> Any:
        steps = floats(values) / self.step - self.origin
        # Far outside the range, as where a curve shoots off, only the leading digits are sure.
        stride = np.round(10.0 ** np.clip(_exponent(np.abs(steps) + 1) - DIGITS, 0, 22))
        steps = np.floor(steps / stride + _TIE) * stride
        return (np.clip(steps, -1e22, 1e22) + self.origin) * self.step + 0.0


def _exponent(size: Any) -> Any:
    return np.floor(np.log10(size) + _TIE / 100)


def is_flat(low: float, high: float) -> bool:
    """Whether nothing but round-off lies between the two."""
    return abs(high - low) <= 1e-12 * abs(low) or (_is_residue(low) and _is_residue(high))


def _is_residue(value: float) -> bool:
    """What cancellation leaves is tiny and has few bits. A datum such as 1e-15 has all 53."""
    return abs(value) < 1e-12 and (math.frexp(value)[0] * 2**16).is_integer()


def floats(values: Any) -> Any:
    return np.ma.filled(np.ma.asarray(values, dtype=float), np.nan)


def rounded(values: Any) -> Any:
    values = floats(values)
    return Grid.around(values).round(values)


def colour_names(rgba: Any) -> list[str]:
    levels = np.floor(floats(rgba).reshape(-1, 4) * 255 + _TIE).astype(np.uint8)
    names = levels.tobytes().hex(" ", 4).split()
    return ["none" if name[6:] == "00" else f"#{name.removesuffix('ff')}" for name in names]


def digest(parts: list[Any], length: int) -> str:
    """Of texts and numbers, in the same bytes on any machine."""
    state = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            state.update(part.encode(errors="backslashreplace") + b"\0")
        else:
            state.update(np.nan_to_num(floats(part) + 0.0, nan=-1e300).astype("<f8").tobytes())
    return state.hexdigest()[:length]
