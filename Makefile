# Needs Python 3.11 or later, make and a C compiler. Everything else goes into .venv.
PYTHON ?= python3
TEST_JOBS ?= 2
BIN := .venv/bin
# Only the checks of the web page need Node. Where the system has none, .venv gets one.
NPM := PATH="$$PATH:$(CURDIR)/$(BIN)" npm --no-audit --no-fund --no-update-notifier

.PHONY: demo build test lint format reference bench bench-viewer bench-reasons check-install clean
.PHONY: ablation stress bench-rl switchback causeway models jobs fuzz against-release puffer towpath
.PHONY: describe balance-power forecast bench-server bench-workers run-packages bench-packages dev-packages web-packages

demo: build
	@echo "Playing a 5v5 match between bots"
	@$(BIN)/gankai play --replay build/demo.replay --reasons
	@$(BIN)/gankai replay html build/demo.replay --out build/demo.html

build: run-packages
	@$(BIN)/python tools/build.py

test: lint build
	@$(BIN)/python -c "import gankai.compiled as c; c.is_compiled() or exit('The tests need the compiled build.')"
	@$(BIN)/python -m compileall -q -j 0 build/site
	PYTHONPATH="$(CURDIR)/build/site" $(BIN)/python -m pytest -n $(TEST_JOBS) \
		--dist loadgroup --no-loadscope-reorder $(ARGS)

lint: dev-packages web-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	PYTHONPATH=src:tools $(BIN)/python -m generate --check
	$(NPM) run --silent lint

format: dev-packages web-packages
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run --silent format

reference: dev-packages
	PYTHONPATH=src:tools $(BIN)/python -m generate

bench: bench-packages build
	@$(BIN)/gankai bench $(ARGS)

bench-viewer bench-reasons bench-server bench-workers bench-rl: bench-%: dev-packages build
	@$(BIN)/python tools/bench_$*.py $(ARGS)

balance-power: build
	@$(BIN)/python tools/balance_power.py $(ARGS)

# Both built-in models and their plots. Run it after any change to how the levels play.
FIT = $(BIN)/gankai fit $(1) --out src/gankai/content/builtin --plot docs/images/$(1).png --force $(ARGS)
models: dev-packages build
	@$(call FIT,chance) --games 30
	@$(call FIT,level) --games 24

jobs: build
	@$(BIN)/python tools/jobs.py $(ARGS)

forecast: dev-packages build
	@PYTHONPATH=examples $(BIN)/python tools/forecast.py $(ARGS)

ablation stress: build
	@$(BIN)/python tools/$@.py $(ARGS)

against-release: build
	@$(BIN)/python tools/against_release.py $(ARGS)

switchback: build
	@$(BIN)/python tools/switchback.py $(ARGS)

causeway: build
	@$(BIN)/python tools/causeway.py $(ARGS)

puffer: build
	@PYTHONPATH=examples $(BIN)/python -m puffer $(ARGS)

describe: build
	@OPENBLAS_NUM_THREADS=1 $(BIN)/python tools/describe.py $(ARGS)

towpath: build
	@PYTHONPATH=examples $(BIN)/python -m towpath $(ARGS)

fuzz: build
	@$(BIN)/python tools/fuzz.py $(ARGS)

check-install: dev-packages
	@$(BIN)/python tools/check_install.py

clean:
	rm -rf .venv node_modules build dist src/*.egg-info .*_cache .hypothesis
	rm -rf $(foreach made,bin obj,clients/csharp/*/$(made) tests/clients/*/$(made))
	find . -name __pycache__ -prune -exec rm -rf {} +

run-packages:
	@$(PYTHON) tools/environment.py

bench-packages dev-packages: %-packages:
	@$(PYTHON) tools/environment.py $*

web-packages:
	@command -v npm >/dev/null || $(PYTHON) tools/environment.py node
	@test node_modules/.package-lock.json -nt package-lock.json || $(NPM) ci

# Two installs into one .venv must not overlap. The C compiles use every core anyway.
.NOTPARALLEL:
