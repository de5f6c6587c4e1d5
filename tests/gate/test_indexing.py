"""A build never passes without the search index that it was asked for."""

import sys

import pytest

from bukti.model import Mistake
from bukti.render.search import index_site

PAGE = '<html lang="id"><body><main data-pagefind-body><h1 id="a">Pohon</h1></main></body></html>'


def test_both_indexes_are_written(tmp_path):
    (tmp_path / "index.html").write_text(PAGE)
    index_site(tmp_path)
    assert (tmp_path / "pagefind/pagefind.js").is_file()
    assert '"pohon"' in (tmp_path / "pagefind/guide.json").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script and signals")
def test_an_indexer_that_is_killed_is_reported(tmp_path, monkeypatch):
    (killed := tmp_path / "killed").write_text("#!/bin/sh\nkill -9 $$\n")
    killed.chmod(0o755)
    monkeypatch.setattr("pagefind.service.get_executable", lambda: killed)
    with pytest.raises(Mistake, match="could not index the site for searching: exit status -9"):
        index_site(tmp_path)
