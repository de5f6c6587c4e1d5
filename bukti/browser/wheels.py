"""Imports packages straight from their wheels, and keeps their bytecode for the next visit.

Pyodide's own loader unpacks every file and compiles every extension, though a page imports a
fraction of them, and it compiles each module's source again at every start.
"""

import marshal
import os
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, SourceFileLoader
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from types import CodeType
from typing import Any

_SITE = sysconfig.get_path("purelib") + "/"
_NEVER_READ = (".pyi", ".pxd", ".pyx", ".pxi", ".h", ".c", ".a", ".tp", ".build", ".afm")
_UNCHECKED_PYC = MAGIC_NUMBER + b"\x01" + bytes(11)


class Wheels:
    """Bytecode goes into the standard library's zip file, where Python finds its own share too."""

    def __init__(self) -> None:
        self.missed: set[str] = set()  # top-level modules that were asked for in vain
        self._library = next(path for path in sys.path if path.endswith(".zip"))
        self._stored = zipfile.ZipFile(self._library)
        self._compiled: dict[str, CodeType] = {}
        self._saved = 0
        self._members: dict[str, zipfile.ZipFile] = {}
        sys.meta_path.insert(0, self)

    def add(self, path: str) -> None:
        wheel = zipfile.ZipFile(path)
        for name in wheel.namelist():
            if name.endswith((".py", *EXTENSION_SUFFIXES)) and ".libs/" not in name:
                self._members[name] = wheel
            elif not name.endswith((*_NEVER_READ, "/")):
                _extract(wheel, name)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for member in (stem + end for end in ("/__init__.py", *EXTENSION_SUFFIXES, ".py")):
            if member not in self._members:
                continue
            if member.endswith(".py"):
                loader = _Loader(name, _SITE + member, self)
                return spec_from_file_location(name, _SITE + member, loader=loader)
            _extract(self._members[member], member)
            return spec_from_file_location(name, _SITE + member)
        if path is None:
            self.missed.add(name)
        elif any(member.startswith(stem + "/") for member in self._members):
            os.makedirs(_SITE + stem, exist_ok=True)  # a package without an __init__.py
        return None

    def source(self, member: str) -> bytes:
        return self._members[member].read(member)

    def code(self, member: str) -> CodeType:
        stored = f"site-packages/{member}c"
        if stored in self._stored.NameToInfo:
            return marshal.loads(self._stored.read(stored)[len(_UNCHECKED_PYC) :])  # type: ignore[no-any-return]
        self._compiled[stored] = compile(self.source(member), _SITE + member, "exec", 0, True)
        return self._compiled[stored]

    def bytecode(self) -> Iterator[str]:
        """Yields "" after each small piece of work, and last a zip file's path if it has news."""
        files = (getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values())
        prefix = self._library + "/"
        for file in [f for f in files if f and f.startswith(prefix) and f.endswith(".py")]:
            name = file.removeprefix(prefix)
            if name + "c" not in self._stored.NameToInfo and name + "c" not in self._compiled:
                self._compiled[name + "c"] = compile(self._stored.read(name), file, "exec", 0, True)
                yield ""
        if len(self._compiled) == self._saved:
            return
        compiled = list(self._compiled.items())
        with zipfile.ZipFile(shutil.copy(self._library, "/tmp/library.zip"), "a") as archive:
            for name, code in compiled:
                archive.writestr(name, _UNCHECKED_PYC + marshal.dumps(code))
                yield ""
        self._saved = len(compiled)
        yield "/tmp/library.zip"


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, wheels: Wheels) -> None:
        super().__init__(name, path)
        self._wheels = wheels

    def get_code(self, fullname: str | None = None) -> CodeType:
        return self._wheels.code(self.path.removeprefix(_SITE))

    def get_data(self, path: str) -> bytes:
        is_source = path == self.path
        return (
            self._wheels.source(path.removeprefix(_SITE)) if is_source else super().get_data(path)
        )


def _extract(wheel: zipfile.ZipFile, member: str) -> None:
    os.makedirs(os.path.dirname(_SITE + member), exist_ok=True)
    with open(_SITE + member, "wb") as file:
        file.write(wheel.read(member))
