# Each target sets up what it needs in .venv. `make PYTHON=python3.12 ...` picks the interpreter.
PYTHON ?= python3
BIN := .venv/bin
# Many container images set this, and then each process that a test starts compiles the engine anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: bundles test test-slow lint benchmark benchmark-from-file released wine pythons

bundles: .venv/.base
	$(BIN)/plygrade build

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal

# Every style and mistake of every assignment, and the long sweeps. K="mdp" runs only what matches.
test-slow: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -m slow -k "$(K)"

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/.benchmark
	$(BIN)/python -m benchmarks

benchmark-from-file: .venv/.base
	$(BIN)/python -m benchmarks.from_file

# ASSIGNMENTS="probability mdp" checks only those.
released: .venv/.dev
	PYTHONPATH=tests $(BIN)/python -m released.five_assignments $(ASSIGNMENTS)

# These fetch their Pythons with micromamba. K="csp and loop" runs only the tests that match.
SWEEP = $(BIN)/pytest -v -k "$(K)" tests/platforms/sweep_*.py

wine: .venv/.dev
	command -v wine || { apt-get update -qq && apt-get install -y -qq --no-install-recommends wine wine64; }
	PLATFORMS=windows $(SWEEP)

pythons: .venv/.dev
	PLATFORMS="3.10 3.14" $(SWEEP)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -e .
	touch $@

.venv/.dev .venv/.benchmark: .venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -e ".[$*]"
	touch $@
