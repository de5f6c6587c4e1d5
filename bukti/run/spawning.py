"""Lets a page's functions and classes reach the processes that multiprocessing spawns.

Such a process would get them by running the script again, and a page has no script on disk.
"""

import contextlib
import pickle
import sys
from typing import Any


def share_definitions() -> None:
    spawn: Any = sys.modules["multiprocessing.spawn"]
    preparation = spawn.get_preparation_data

    def with_definitions(name: str) -> dict[str, Any]:
        data = {k: v for k, v in preparation(name).items() if not k.startswith("init_main_from")}
        return {**data, "definitions": _Definitions()}

    spawn.get_preparation_data = with_definitions


class _Definitions:
    """Unpickled in the new process, where it fills __main__."""

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        own = {}
        for name, value in vars(sys.modules["__main__"]).items():
            if callable(value) and getattr(value, "__module__", None) == "__main__":
                # One that uses an open file, say, is missed only if the new process calls it.
                with contextlib.suppress(Exception):
                    cloudpickle.dumps(value)
                    own[name] = value
        return _define, (sys.path, cloudpickle.dumps(own))


def _define(path: list[str], definitions: bytes) -> None:
    sys.path[:] = path
    vars(sys.modules["__main__"]).update(pickle.loads(definitions))
