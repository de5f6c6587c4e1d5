"""One generated book, written in the syntax of each tool."""

import random
import textwrap

from books import MINIMAL

WORDS = "model data latih uji galat pohon fitur kelas nilai hasil kita pada dengan yang dan".split()  # noqa: SIM905
PROSE_MARK = "penandaprosa"
CODE_MARK = "penandakode"

_SAVE_FIGURE = (
    "\nimport io\nsvg = io.StringIO()\nfig.savefig(svg, format='svg')\nplt.close(fig)\n"
    "print(svg.getvalue().partition('.dtd\">')[2])"
)


def _heavy(number):
    return [
        f"""\
        import matplotlib.pyplot as plt
        import numpy as np
        from sklearn.datasets import make_classification
        from sklearn.ensemble import RandomForestClassifier
        from sklearn.model_selection import cross_val_score, train_test_split
        from sklearn.tree import DecisionTreeClassifier

        X, y = make_classification(600, 12, n_informative=6, random_state={number})
        X_latih, X_uji, y_latih, y_uji = train_test_split(X, y, random_state=0)
        print(f"hasil-{number}-0={{X.mean():.4f}}", "{CODE_MARK}")""",
        f"""\
        pohon = [DecisionTreeClassifier(max_depth=d, random_state=0) for d in range(1, 7)]
        skor = [cross_val_score(p, X_latih, y_latih, cv=3).mean() for p in pohon]
        print(f"hasil-{number}-1={{max(skor):.4f}}")""",
        """\
        fig, ax = plt.subplots()
        ax.plot(range(1, 7), skor, marker="o")
        ax.set(xlabel="kedalaman", ylabel="akurasi")""",
        f"""\
        hutan = RandomForestClassifier(400, random_state=0).fit(X_latih, y_latih)
        print(f"hasil-{number}-3={{hutan.score(X_uji, y_uji):.4f}}")""",
        """\
        fig, ax = plt.subplots()
        ax.scatter(X_uji[:, 0], X_uji[:, 1], c=hutan.predict(X_uji))
        ax.set(xlabel="fitur 1", ylabel="fitur 2")""",
        f'print(f"hasil-{number}-5={{np.max(hutan.feature_importances_):.4f}}")',
    ]


def _light(number):
    """As a first course has them: a small table, two quick fits and one figure."""
    return [
        f"""\
        import matplotlib.pyplot as plt
        from sklearn.datasets import make_classification
        from sklearn.linear_model import LogisticRegression
        from sklearn.tree import DecisionTreeClassifier

        X, y = make_classification(200, 6, random_state={number})
        print(f"hasil-{number}-0={{X.mean():.4f}}", "{CODE_MARK}")""",
        f"""\
        model = LogisticRegression().fit(X[:150], y[:150])
        print(f"hasil-{number}-1={{model.score(X[150:], y[150:]):.4f}}")""",
        """\
        fig, ax = plt.subplots()
        ax.scatter(X[:, 0], X[:, 1], c=y)
        ax.set(xlabel="fitur 1", ylabel="fitur 2")""",
        f"""\
        pohon = DecisionTreeClassifier(max_depth=3, random_state=0).fit(X[:150], y[:150])
        print(f"hasil-{number}-3={{pohon.score(X[150:], y[150:]):.4f}}")""",
        "bobot = abs(model.coef_[0])",
        f'print(f"hasil-{number}-5={{bobot.max():.4f}}")',
    ]


def chapter(number, is_light=False):
    """Six pairs of 200 words and a block."""
    draw = random.Random(number)
    for index, code in enumerate((_light if is_light else _heavy)(number)):
        sentences = (" ".join(draw.choices(WORDS, k=10)).capitalize() + "." for _ in range(20))
        yield " ".join([*sentences, PROSE_MARK * (index == 0)]).strip(), textwrap.dedent(code)


def _markdown(number, fence, is_light):
    parts = (
        f"## Bagian {index}\n\n{prose}\n\n{fence(code, 'fig, ax' in code)}\n"
        for index, (prose, code) in enumerate(chapter(number, is_light))
    )
    return f"# Bab {number}\n\n" + "\n".join(parts)


def _markdown_book(count, config, fence_for, prefix="", is_light=False):
    pages = {f"docs/bab{n}.md": prefix + _markdown(n, fence_for(n), is_light) for n in range(count)}
    return {**config, "docs/index.md": "# Beranda\n", **pages}


def bukti(count, is_light=False):
    def fence(code, draws):
        return f'```python alt="Gambar"\n{code}\n```' if draws else f"```python\n{code}\n```"

    return _markdown_book(count, {"mkdocs.yml": MINIMAL}, lambda _: fence, is_light=is_light)


def markdown_exec(count, is_light=False):
    def fence_for(number):
        def fence(code, draws):
            options, code = ('html="on"', code + _SAVE_FIGURE) if draws else ('result="text"', code)
            return f'```python exec="on" source="above" session="b{number}" {options}\n{code}\n```'

        return fence

    config = {"mkdocs.yml": MINIMAL.replace("  - bukti\n", "")}
    return _markdown_book(count, config, fence_for, is_light=is_light)


def _percent_script(number, heading, prose_marker):
    cells = (
        f"# %%{prose_marker}\n# {heading(index)}\n#\n# {prose}\n\n# %%\n{code}\n"
        for index, (prose, code) in enumerate(chapter(number))
    )
    return "\n".join(cells)


def sphinx_gallery(count):
    gallery = {"examples_dirs": "bab", "gallery_dirs": "galeri", "parallel": 2}
    gallery["image_scrapers"] = "matplotlib"
    pages = {
        f"bab/plot_bab{n}.py": f'"""\nBab {n}\n=======\n"""\n\n'
        + _percent_script(n, lambda index: f"Bagian {index}\n# --------", "")
        for n in range(count)
    }
    return {
        "conf.py": f"extensions = ['sphinx_gallery.gen_gallery']\nsphinx_gallery_conf = {gallery}\n"
        "exclude_patterns = ['bab']\n",
        "index.rst": "Beranda\n=======\n\n.. toctree::\n\n   galeri/index\n",
        "bab/GALLERY_HEADER.rst": "Bab\n===\n",
        **pages,
    }


def myst_nb(count):
    config = {"docs/conf.py": "extensions = ['myst_nb']\nnb_execution_mode = 'force'\n"}
    header = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n"
    return _markdown_book(
        count, config, lambda _: lambda code, _: f"```{{code-cell}}\n{code}\n```", header
    )


def mkdocs_jupyter(count):
    plugins = "plugins:\n  - mkdocs-jupyter: {execute: true, cache: false}\n"
    pages = {
        f"docs/bab{n}.py": _percent_script(n, lambda index: f"## Bagian {index}", " [markdown]")
        for n in range(count)
    }
    return {"mkdocs.yml": MINIMAL.partition("plugins:")[0] + plugins, **pages}
