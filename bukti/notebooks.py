"""Jupyter's notebook format, as plain data."""

from collections.abc import Sequence
from typing import Any

from bukti.model import Output

Cell = dict[str, Any]


def code_cell(code: str, outputs: Sequence[Cell] = (), **metadata: object) -> Cell:
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": metadata,
        "outputs": list(outputs),
        "source": code,
    }


def markdown_cell(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text}


def output_of(output: Output) -> Cell:
    if output.mime == "text/plain" and not output.is_result:
        return {"output_type": "stream", "name": "stdout", "text": output.text + "\n"}
    data = {"text/plain": output.text, output.mime: output.data or output.text}
    return {"output_type": "display_data", "metadata": {}, "data": data}


def notebook_of(cells: Sequence[Cell]) -> dict[str, Any]:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "cells": [{**cell, "id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
