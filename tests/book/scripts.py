"""Runs a downloaded script in a process of its own, forked from a warm one where possible."""

import contextlib
import io
import multiprocessing
import os
import runpy
import warnings
from concurrent.futures import ProcessPoolExecutor

_LIBRARIES = ["matplotlib.pyplot", "pandas", "sklearn.ensemble", "sklearn.cluster"]
# These only name the fonts and the ids in an SVG file. All else has to come from the script.
_FOR_THE_SITE = ("svg.hashsalt", "font.sans-serif")


def run_script(path):
    """What it prints, and the SVG of each figure that it shows. A warning is an error."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    if can_fork:
        context.set_forkserver_preload(["pytest", *_LIBRARIES])
    with ProcessPoolExecutor(1, context) as pool:
        return pool.submit(_run, path).result()


def _run(path):
    import matplotlib
    from matplotlib import pyplot

    from bukti.run import figures

    matplotlib.use("agg")
    style = os.path.join(os.path.dirname(figures.__file__), "matplotlibrc")
    matplotlib.rcParams.update({x: matplotlib.rc_params_from_file(style)[x] for x in _FOR_THE_SITE})
    figures.install()
    os.chdir(path.parent)
    warnings.simplefilter("error")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(path.name, run_name="__main__")
    assert not pyplot.get_fignums(), "the script never shows its last figure"
    return printed.getvalue(), [figure.svg for figure in figures.take_figures("hidden")]
