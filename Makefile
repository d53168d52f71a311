PYTHON ?= python3
# For PyTorch's smaller CPU build: make run TORCH_INDEX=https://download.pytorch.org/whl/cpu
TORCH_INDEX ?=
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --constraint constraints.txt
LOWEST := $(CURDIR)/.venv/lowest

# Those that need no model, browser or outside data, and start few processes.
QUICK_TESTS := tests/core tests/control tests/simulator tests/prompts tests/maps/test_routing.py tests/envs/test_drive.py \
  tests/scenarios/test_criteria.py tests/scenarios/test_verdicts.py tests/scenarios/test_traffic.py \
  tests/readers/test_yaml_slips.py

.PHONY: run check test test-lowest lint

run: .venv/installed
	$(BIN)/forethought run

check: lint
	FORETHOUGHT_DATA=/nowhere $(BIN)/pytest --quiet -r f --numprocesses 2 -m 'not xdist_group' $(QUICK_TESTS)

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

# The oldest releases that pyproject.toml allows, laid over the usual ones. PyTorch stays, since it is gigabytes.
# Pytest's plug-ins are left off because the usual releases register some that the oldest do not have.
test-lowest: .venv/installed-lowest
	PYTHONPATH=$(LOWEST) NUMBA_CACHE_DIR=$(LOWEST)/numba-cache PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 \
	  $(BIN)/pytest -p xdist.plugin --numprocesses 2 --dist loadgroup tests/llm/test_servers.py tests/test_stored.py \
	  tests/cli/test_help.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(if $(TORCH_INDEX),$(INSTALL) --index-url $(TORCH_INDEX) torch)
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable ".[dev]"
	touch $@

.venv/installed-lowest: .venv/installed-dev
	rm -rf $(LOWEST)
	$(BIN)/uv pip install --python $(BIN)/python --target $(LOWEST) --resolution lowest-direct --only-binary :all: \
	  --excludes constraints.txt --requirements pyproject.toml --extra anthropic --extra ollama
	touch $@
