PYTHON ?= python3
BIN := .venv/bin
PEERS := .venv-peers
# The README states the theme's end of life; it need not head every build.
export NO_MKDOCS_2_WARNING := 1

.PHONY: build serve pdf test lint bench browser seeds pins

build: .venv/installed
	$(BIN)/mkdocs build

serve: .venv/installed
	$(BIN)/mkdocs serve

# Prints the site that `make build` left, and adds the PDF to it.
pdf: .venv/installed
	$(BIN)/python -m theme.pdf

test: lint
	$(BIN)/pytest -n auto --dist loadgroup

lint: .venv/installed node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict bukti theme
	$(BIN)/mypy snippets docs/praktikum
	npm run --silent lint

bench: .venv/installed $(PEERS)/installed
	PYTHONPATH=tests $(BIN)/python tests/benchmarks/run.py $(PEERS) $(ONLY)

# Runs every listing in the browser's Python. For some pages only: make browser ONLY=teks/
browser: .venv/installed
	PYTHONPATH=tests $(BIN)/python tests/book/in_browser.py $(ONLY)

# Redraws every seed, and checks the general claims. By default FIRST=1 ROUNDS=3.
seeds: .venv/installed
	PYTHONPATH=tests $(BIN)/python tests/book/redraw.py $(ONLY)

# Regenerates requirements.txt. To move a pin: make pins UPGRADE="scikit-learn numpy"
pins: .venv/installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --fork-strategy fewest \
		--no-annotate --custom-compile-command "make pins" $(UPGRADE:%=--upgrade-package %) \
		--output-file requirements.txt requirements.in

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

node_modules/installed: package-lock.json
	npm ci --silent
	touch $@

$(PEERS)/installed: tests/benchmarks/peers.txt requirements.txt
	$(PYTHON) -m venv $(PEERS)
	grep -E '^(numpy|scipy|scikit|matplotlib|mkdocs|markdown-exec)' requirements.txt > $(PEERS)/pins.txt
	$(PEERS)/bin/python -m pip install --quiet -r tests/benchmarks/peers.txt -c $(PEERS)/pins.txt
	touch $@
