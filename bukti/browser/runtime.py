"""The pinned Pyodide. `python -m bukti.browser.runtime FOLDER [URL]` makes a copy to host."""

import hashlib
import json
import sys
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from bukti.model import Mistake

RUNTIME: dict[str, Any] = json.loads(Path(__file__).with_name("runtime.json").read_bytes())
HOME = f"https://cdn.jsdelivr.net/pyodide/v{RUNTIME['version']}/full/"


def copy_runtime(folder: Path, url: str = HOME) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for entry in (*RUNTIME["core"], *RUNTIME["packages"].values()):
        path, address = folder / entry["file"], f"{url.rstrip('/')}/{entry['file']}"
        if path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == entry["sha256"]:
            continue
        try:
            with urlopen(address, timeout=60) as response:
                content = response.read()
        except (OSError, ValueError) as error:
            raise Mistake(f"cannot fetch {address}: {error}") from None
        if hashlib.sha256(content).hexdigest() != entry["sha256"]:
            raise Mistake(f"{address} is not the pinned file: its SHA-256 differs.")
        path.write_bytes(content)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        copy_runtime(Path(sys.argv[1]), *sys.argv[2:])
    except Mistake as mistake:
        sys.exit(f"bukti: {mistake}")
