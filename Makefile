# Needs Python 3.11 or later, make and a C compiler. Everything else goes into .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo build test lint format bench check-install clean
.PHONY: run-packages bench-packages dev-packages

demo: build
	@echo "Playing a 5v5 match between bots"
	@$(BIN)/gankai play

build: run-packages
	@$(BIN)/python tools/build.py

test: lint build
	@$(BIN)/python -c "import gankai.compiled as c; c.is_compiled() or exit('The tests need the compiled build.')"
	PYTHONPATH="$(CURDIR)/build/site" $(BIN)/python -m pytest $(ARGS)

lint: dev-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports

format: dev-packages
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

bench: bench-packages build
	@$(BIN)/gankai bench $(ARGS)

check-install: dev-packages
	@$(BIN)/python tools/check_install.py

clean:
	rm -rf .venv build dist src/*.egg-info .*_cache .hypothesis
	find . -name __pycache__ -prune -exec rm -rf {} +

run-packages:
	@$(PYTHON) tools/environment.py

bench-packages dev-packages: %-packages:
	@$(PYTHON) tools/environment.py $*

# Two installs into one .venv must not overlap. The C compiles use every core anyway.
.NOTPARALLEL:
