"""Run alone, the statements that the last line needs give what the whole script gives."""

import ast

import pytest

from bukti.run.needs import Needs, borrowed

PRELUDE = "import numpy as np\nfrom sklearn.dummy import DummyRegressor as M\n"
# Each sets `result` last, and holds a `skip` that it does not need.
SCRIPTS = {
    "rebound": "a = skip = 1; a = 2; result = a",
    "item": "a = [1]; a[0] = 2; skip = a[0]; result = a",
    "method": "a = []; a.append(1); skip = len(a); result = a",
    "augmented": "a = 1; a += 1; skip = a; result = a",
    "alias": "a = []; b = a; b.append(1); skip = 1; result = a",
    "loop alias": "a = [[], []]\nfor b in a: b.append(1)\nskip = 1; result = a",
    "branch": "a = 1\nif False: a = 2\nskip = 1; result = a",
    "late global": "def f(): return k\nk = 3; skip = 1; result = f()",
    "parameter": "skip = 1\ndef f(skip): return skip\nresult = f(2)",
    "comprehension": "skip = 1; result = [skip for skip in range(2)]",
    "stored function": "def f(): return k\nfs = [f]; k = 3; skip = 1; result = fs[0]()",
    "changed argument": "def f(a, b): a.append(b)\nx = []; f(x, 1); skip = 1; result = x",
    "changed global": "x = []\ndef f(): x.append(1)\nf(); skip = 1; result = x",
    "generator": "r = np.random.default_rng(0); a = r.random(); skip = 1; result = r.random()",
    "generator in function": (
        "r = np.random.default_rng(0)\ndef f(): return r.random()\na = f(); skip = 1; result = f()"
    ),
    "global seed": "np.random.seed(0); a = np.random.rand(); skip = 1; result = np.random.rand()",
    "in place": "a = np.ones((2, 2)); np.fill_diagonal(a, 0); skip = 1; result = a.sum()",
    "fit": "m = M(); s = m.fit([[0]], [5]); skip = m.predict([[0]]); result = m.constant_.sum()",
    "file": "open('a', 'w').write('x'); skip = 1; result = open('a').read()",
    "made and fitted": "def f(): return M()\nskip = f().fit([[0]], [5]); result = f().strategy",
    "passed on and fitted": (
        "def f(a): b = a; return b\nm = M(); s = f(m).fit([[0]], [5]); skip = 1\n"
        "result = m.constant_.sum()"
    ),
    "returned global": "a = []\ndef f(): return a\nf().append(1); skip = 1; result = a",
    "alias in function": "a = [[]]\ndef f():\n for b in a: b.append(1)\nf(); skip = 1; result = a",
    "local in a branch": (
        "a = [1]\ndef f():\n if True: a = []; a.append(1)\nskip = f(); result = a"
    ),
    "longer list": "a = [1]; skip = [a]; skip.append(2); result = a",
    "item of a list": "a = [1]; b = [a]; b[0].append(2); skip = 1; result = a",
    "earlier alias": "a = []; b = a; a.append(1); skip = 1; result = b",
    "zip": "a, b = [[]], [1]\nfor skip, c in zip(a, b): skip.append(c)\nresult = b",
    "changed in zip": "a = [[]]\nfor b, c in zip([1], a): c.append(b)\nskip = 1; result = a",
    "rows": "a, b = [], [1]\nfor skip, c in [(a, b)]: skip.append(c)\nresult = b",
    "own generator": "skip = np.random.default_rng(0).random(); result = np.pi",
    "forest": "class RandomTree: a = 1\nm = RandomTree(); skip = m.a; result = m.a",
    "class": "k = 2\nclass C:\n def f(self): return k\nc = C(); skip = 1; result = c.f()",
}


def run(statements, folder, monkeypatch):
    folder.mkdir()
    monkeypatch.chdir(folder)
    namespace = {}
    exec(compile(ast.Module(statements, []), "", "exec"), namespace)
    return namespace


@pytest.mark.parametrize("name", SCRIPTS)
def test_needed_statements_give_the_same_result(name, tmp_path, monkeypatch):
    body = ast.parse(PRELUDE + SCRIPTS[name]).body
    whole = run(body, tmp_path / "whole", monkeypatch)
    part = run(Needs(body).of(body[-1:]), tmp_path / "part", monkeypatch)
    assert part["result"] == whole["result"]
    assert "skip" not in part


def test_code_run_on_borrowed_variables_changes_nothing():
    namespace = {}
    exec("a, b, k = [], [], 1\ndef f(): b.append(k); return k", namespace)
    with borrowed(code := "a.append(1); k = 2; result = f()", namespace):
        exec(code, namespace)
        assert (namespace["a"], namespace["b"], namespace["result"]) == ([1], [2], 2)
    assert "result" not in namespace
    assert (namespace["a"], namespace["b"], namespace["k"]) == ([], [], 1)
