"""Which files a served site was made from, and so which of its pages are up to date."""

import contextlib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from bukti.files import stamp, stamp_tree
from bukti.model import Input, Settings, Verdict

# Only a guess is needed, and reading every page properly would make a long book slow to open.
_SNIPPET = re.compile(r"""-8<-+ *["']([\w ./-]+)""")


class Ledger:
    """Other threads read it meanwhile, so its collections are replaced and never changed."""

    def __init__(self) -> None:
        self.reset({})

    def reset(self, verdicts: dict[str, Verdict]) -> None:
        """A whole build starts. A page is up to date for as long as it is in `verdicts`."""
        self.wanted: list[str] = []
        self._verdicts = verdicts
        self._shared: set[Input] = set()
        self._origins: dict[str, Input] = {}

    def watch(self, paths: Iterable[str | Path]) -> None:
        """A change to any of these files, or in these folders, calls for a whole build."""
        self.share(seen for path in paths for seen in (stamp(path), *stamp_tree(path)))

    def share(self, inputs: Iterable[Input]) -> None:
        self._shared = self._shared.union(inputs)

    def defer(self, settings: Settings, origins: Mapping[str, Path | str]) -> None:
        """These pages are made one by one, and an edit of one concerns it alone."""
        paths = {uri: path for uri, path in origins.items() if isinstance(path, Path)}
        stamps = {seen[0]: seen for seen in self._shared}
        self._origins = {uri: stamps[str(p)] for uri, p in paths.items() if str(p) in stamps}
        self._shared = self._shared - set(self._origins.values())
        last_edited = [max(paths, key=lambda uri: _saved(settings, paths[uri]))] if paths else []
        self.wanted = list(dict.fromkeys((*last_edited, *origins)))

    def inputs(self) -> set[Input]:
        made = (verdict.inputs for verdict in self._verdicts.copy().values())
        return self._shared.union(self._origins.values(), *made)

    def inputs_of(self, uri: str) -> frozenset[Input]:
        return verdict.inputs if (verdict := self._verdicts.get(uri)) else frozenset()

    def due(self) -> list[str]:
        """The most wanted first."""
        return [uri for uri in self.wanted if uri not in self._verdicts]

    def take_in(self, paths: set[str]) -> bool:
        """Makes the pages of these changed files due. False if the change reaches further."""
        if not self.wanted or any(path in paths for path, _ in self._shared):
            return False
        edited = {uri: stamp(path) for uri, (path, _) in self._origins.items() if path in paths}
        stale = [uri for uri in self.wanted if any(x in paths for x, _ in self.inputs_of(uri))]
        self._origins = self._origins | edited
        self.wanted = list(dict.fromkeys((*edited, *stale, *self.wanted)))
        self.forget([*edited, *stale])
        return True

    def forget(self, uris: Iterable[str]) -> None:
        for uri in uris:
            self._verdicts.pop(uri, None)


def _saved(settings: Settings, page: Path) -> float:
    """When the page, or one of its snippets, was saved last."""
    with contextlib.suppress(OSError):
        names = set(_SNIPPET.findall(page.read_text(encoding="utf-8", errors="replace")))
        folders = [folder or page.parent for folder in settings.snippet_folders]
        paths = (page, *(folder / name for name in names for folder in folders))
        return max((path.stat().st_mtime for path in paths if path.is_file()), default=0)
    return 0
