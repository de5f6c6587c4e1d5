"""Prints the built site, adds the PDF to it, and links to that from the home page."""

import re
import sys
from pathlib import Path

from mkdocs.config import load_config

from theme.offline import write_inventory
from theme.pdf.manuscript import Unprintable, manuscript
from theme.pdf.press import printed

PDF = "bukti-angka.pdf"

_PLACE = re.compile(r'(?<=<p id="pdf">).*?(?=</p>)')


def main() -> None:
    config = load_config()
    site = Path(config.site_dir)
    content, pages = printed(manuscript(config))
    size = f"{len(content) / 1e6:.1f}".replace(".", ",")
    link = f'<a href="{PDF}" download>Unduh seluruh buku sebagai PDF</a>'
    home, places = _PLACE.subn(
        f"{link} ({pages} halaman, {size} MB).", (site / "index.html").read_text(encoding="utf-8")
    )
    if not places:
        raise Unprintable('the home page has no place for the link. Add <p id="pdf"></p> to it.')
    (site / PDF).write_bytes(content)
    (site / "index.html").write_text(home, encoding="utf-8")
    write_inventory(site)
    print(f"{site / PDF}: {pages} pages, {len(content) / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except Unprintable as error:
        sys.exit(f"pdf: {error}")
