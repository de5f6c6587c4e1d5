"""Differences between two sequences, in time that grows with their length and not its square."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from difflib import Match, SequenceMatcher

_SMALL = 100 * 100  # pairs of items, for which difflib's search is instant


class Alignment(SequenceMatcher[Hashable]):
    """Pins the items that each side has just once, and leaves only the gaps to difflib."""

    def __init__(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        super().__init__(None, (), ())
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self._old, self._new
        pairs: list[tuple[int, int]] = []
        i = j = 0
        pins = _pins(old, new) if len(old) * len(new) > _SMALL else []
        for next_i, next_j in [*pins, (len(old), len(new))]:
            pairs += ((i + a, j + b) for a, b in _equal_pairs(old[i:next_i], new[j:next_j]))
            pairs.append((next_i, next_j))
            i, j = next_i + 1, next_j + 1
        blocks: list[Match] = []
        for i, j in pairs[:-1]:
            if blocks and (last := blocks[-1]).size == i - last.a == j - last.b:
                blocks[-1] = last._replace(size=last.size + 1)
            else:
                blocks.append(Match(i, j, 1))
        return [*blocks, Match(len(old), len(new), 0)]


def _pins(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The longest chain of unique items that keep their order, by patience sorting."""
    in_old, in_new = Counter(old), Counter(new)
    places = {item: j for j, item in enumerate(new) if in_old[item] == in_new[item] == 1}
    ends: list[int] = []
    links: dict[int, tuple[int, int]] = {}  # place in new -> place in old, and the pin before
    for i, item in enumerate(old):
        if (j := places.get(item)) is not None:
            length = bisect_left(ends, j)
            links[j] = (i, ends[length - 1] if length else -1)
            ends[length : length + 1] = [j]
    chain = []
    j = ends[-1] if ends else -1
    while j >= 0:
        chain.append((links[j][0], j))
        j = links[j][1]
    return chain[::-1]


def _equal_pairs(old: Sequence[Hashable], new: Sequence[Hashable]) -> Iterator[tuple[int, int]]:
    if len(old) * len(new) <= _SMALL:
        for i, j, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
            yield from ((i + n, j + n) for n in range(size))
        return
    # Long and repetitive: line up the ends that agree, and what lies between them by position.
    shorter = min(len(old), len(new))
    tail = next((n for n in range(shorter) if old[-1 - n] != new[-1 - n]), shorter)
    yield from ((n, n) for n in range(shorter - tail) if old[n] == new[n])
    yield from ((len(old) - n, len(new) - n) for n in range(tail, 0, -1))


def unified(old: Sequence[str], new: Sequence[str], context: int) -> Iterator[str]:
    """The hunks of a unified diff."""
    for group in Alignment(old, new).get_grouped_opcodes(context):
        (_, i, _, j, _), (_, _, end_i, _, end_j) = group[0], group[-1]
        yield f"@@ -{i + 1},{end_i - i} +{j + 1},{end_j - j} @@"
        for tag, i, end_i, j, end_j in group:
            yield from (f"{' ' if tag == 'equal' else '-'}{line}" for line in old[i:end_i])
            yield from (f"+{line}" for line in new[j:end_j] if tag != "equal")
