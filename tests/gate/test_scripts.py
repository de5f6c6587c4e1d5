"""A downloaded script prints what the page shows for a block's last expression."""

import pytest

from bukti.export.code import as_on_page
from bukti.model import Block, Frame, Line, Output, Step


def exported(code, shown, in_notebook):
    block = Block(Line("", 1), (), {"source": "above"}, Step(code, "block"))
    frame = Frame("", (Output(shown, is_result=True),) if shown else ())
    return as_on_page(code, block, (frame,), in_notebook)


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("skor = 3\nskor  # skor tiap lipatan", "3"),
        ("skor = 3\nskor\n# skor itu rendah", "3"),
        ("a, b = 1, 2\na, b", "(1, 2)"),
        ("a = 1\n(a,\n a)", "(1, 1)"),
        ('nama = "é"; nama  # nama', "'é'"),
    ],
)
def test_script_prints_the_last_expression(capsys, code, shown):
    exec(exported(code, shown, in_notebook=False), {})
    assert capsys.readouterr().out == shown + "\n"


@pytest.mark.parametrize("code", ["f()  # f(); lalu", "f();  # f(); lalu"])
def test_notebook_hides_a_result_that_the_page_hides(code):
    assert exported(code, "", in_notebook=True) == "f();  # f(); lalu"
