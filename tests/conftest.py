import contextlib
import os
import tempfile
from pathlib import Path

import pytest
from books import MINIMAL, Book
from hosting import hosted
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--built", action="store_true", help="test site/ as it stands instead of building the book"
    )


def pytest_configure(config):
    """The book's address is built into it, so one host serves all workers, which inherit it."""
    if hasattr(config, "workerinput"):
        return
    stack = contextlib.ExitStack()
    config.add_cleanup(stack.close)
    folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    root = config.rootpath if config.getoption("built") else Path(folder, "book")
    os.environ["TESTED_BOOK"] = str(root)
    os.environ["TESTED_URL"] = stack.enter_context(hosted(root / "site"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A module's tests share its builds, so they run in one worker. The real book is everyone's."""
    for item in items:
        is_free = {"site", "visit"} & set(item.fixturenames)
        if not is_free and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.fixture
def make_book(tmp_path):
    return lambda files, config=MINIMAL: Book(tmp_path / "Buku Saya é", files, config)
