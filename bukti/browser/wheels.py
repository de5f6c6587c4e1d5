"""Imports packages straight from their wheels, and keeps their bytecode for the next visit.

Pyodide's own loader unpacks every file and compiles every extension, though a page imports a
fraction of them, and it compiles each module's source again at every start.
"""

import gc
import marshal
import os
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Callable, Iterator
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from types import CodeType
from typing import Any

_SITE = sysconfig.get_path("purelib")
_NEVER_READ = (".pyi", ".pxd", ".pyx", ".pxi", ".h", ".c", ".a", ".tp", ".build", ".afm")
_UNCHECKED_PYC = MAGIC_NUMBER + b"\x01" + bytes(11)


class Wheels:
    """Bytecode goes into the standard library's zip file, where Python finds its own share too."""

    def __init__(self, before_extension: Callable[[], None]) -> None:
        self._before_extension = before_extension
        self.missed: set[str] = set()  # top-level modules that were asked for in vain
        self._library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
        self._compiled: dict[str, CodeType] = {}
        self._saved = 0
        # The standard library too, since zipimport compiles each module twice.
        names = (name for name in self._library.namelist() if name.endswith(".py"))
        self._members = dict.fromkeys(names, self._library)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        gc.set_threshold(100_000)  # importing makes many objects and no garbage

    def add(self, path: str) -> None:
        wheel = zipfile.ZipFile(path)
        names = wheel.namelist()
        # A package may have no __init__.py, or look for files beside its modules.
        for folder in set(map(os.path.dirname, names)):
            os.makedirs(f"{_SITE}/{folder}", exist_ok=True)
        for name in names:
            if name.endswith((".py", *EXTENSION_SUFFIXES)) and ".libs/" not in name:
                self._members[name] = wheel
            elif not name.endswith((*_NEVER_READ, "/")):
                _extract(wheel, name)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for member in (stem + end for end in ("/__init__.py", *EXTENSION_SUFFIXES, ".py")):
            if member not in self._members:
                continue
            file = self._file(member)
            if member.endswith(".py"):
                return spec_from_file_location(name, file, loader=_Loader(name, file, member, self))
            _extract(self._members[member], member)
            self._before_extension()
            return spec_from_file_location(name, file)
        if path is None:
            self.missed.add(name)
        return None

    def source(self, member: str) -> bytes:
        return self._members[member].read(member)

    def code(self, member: str) -> CodeType:
        stored = self._stored_name(member)
        if stored in self._library.NameToInfo:
            code: CodeType = marshal.loads(self._library.read(stored)[len(_UNCHECKED_PYC) :])
            return code
        if stored not in self._compiled:
            # SciPy spends much of its import on rewriting its docstrings, if it has them.
            level = 2 if member.startswith("scipy/") else 0
            source, file = self.source(member), self._file(member)
            self._compiled[stored] = compile(source, file, "exec", 0, True, level)
        return self._compiled[stored]

    def bytecode(self) -> Iterator[str]:
        """Yields "" after each small piece of work, and last a zip file's path if it has news."""
        for name in list(sys.modules):  # with those that Python imported before us
            for member in (name.replace(".", "/") + end for end in ("/__init__.py", ".py")):
                if self._members.get(member) is self._library:
                    self.code(member)
                    yield ""
        if len(self._compiled) == self._saved:
            return
        compiled = list(self._compiled.items())
        path = shutil.copy(str(self._library.filename), "/tmp/library.zip")
        with zipfile.ZipFile(path, "a") as archive:
            for name, code in compiled:
                archive.writestr(name, _UNCHECKED_PYC + marshal.dumps(code))
                yield ""
        self._saved = len(compiled)
        yield path

    def _file(self, member: str) -> str:
        is_standard = self._members[member] is self._library
        return f"{self._library.filename if is_standard else _SITE}/{member}"

    def _stored_name(self, member: str) -> str:
        return f"{'' if self._members[member] is self._library else 'site-packages/'}{member}c"


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, member: str, wheels: Wheels) -> None:
        super().__init__(name, path)
        self._member, self._wheels = member, wheels

    def get_code(self, fullname: str | None = None) -> CodeType:
        return self._wheels.code(self._member)

    def get_data(self, path: str) -> bytes:
        return self._wheels.source(self._member) if path == self.path else super().get_data(path)


def _extract(wheel: zipfile.ZipFile, member: str) -> None:
    with open(f"{_SITE}/{member}", "wb") as file:
        file.write(wheel.read(member))
