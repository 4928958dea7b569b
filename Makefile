PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# The tests start Python about a hundred times, so it keeps its bytecode even where that is turned off.
# Files go in their own order: xdist would leave those with few tests for last, and they are the longest.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=auto --dist=loadfile --no-loadscope-reorder

.PHONY: run quick test lint format openapi benchmark lock

run: .venv/runs ## Serve on 127.0.0.1:8000. Pass options as ARGS="--port 9000"
	$(BIN)/hangtime serve $(ARGS)

quick: .venv/tests ## The fast tests, which start no other program
	$(PYTEST) -m "not slow" $(ARGS)

test: .venv/tests ## A test that needs a program that is absent skips, and says why
	$(PYTEST) $(ARGS)

lint: .venv/tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/tests
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

openapi: .venv/tests ## After a change to a route
	$(BIN)/python -m tests.api.write_openapi

benchmark: .venv/tests ## Needs wrk and nginx, and a quiet machine
	$(BIN)/python -m benchmarks $(ARGS)

lock: ## Needs uv. Writes versions only, with no download addresses
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra postgres --group dev --group engines pyproject.toml --output-file constraints.txt

.venv/runs: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hangtime needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/tests: .venv/runs clients/js/package.json
	$(PIP) "pip>=25.1"
	$(PIP) --editable ".[postgres]" --group dev
	$(PIP) --only-binary :all: --group engines || echo "No engine wheels for this platform: their tests will skip."
	npm install --prefix clients/js --no-package-lock --ignore-scripts --no-audit --no-fund || echo "No npm: the JavaScript tests will skip."
	touch $@
