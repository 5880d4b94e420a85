# Needs only Python 3.11 or newer. To choose which: make run PYTHON=/path/to/python3.13
# The search runs in /, because in this folder pyenv would insist on the one in .python-version.
PYTHON ?= $(shell cd / && for name in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' \
	2>/dev/null && break; done)
BIN := .venv/bin
# The tests start many processes, so let them cache bytecode instead of each compiling the source.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt

.PHONY: run test test-long golden check faults bench balance hearing

# Serves the bot if BOT_TOKEN is set, installing Redis if need be; else opens the playground.
run: .venv/.runtime
	@exec $(BIN)/igroteka auto --install-redis

# The test, faults, bench and balance targets pass ARGS on: make test ARGS="-k doctor"
test: .venv/.dev
	@$(BIN)/python -m tests.conformance.aiogram_env
	$(PYTEST) -m "not long" $(ARGS)

# Runs the slow tests: real processes under faults, and long games in a browser.
test-long: .venv/.dev
	$(PYTEST) -m long $(ARGS)

# Regenerates the transcripts in tests/golden/games, after a change in what players see.
golden: .venv/.dev
	RENEW_GOLDEN=1 $(BIN)/python -m pytest -q -n auto tests/golden

faults: .venv/.dev
	$(BIN)/python -m tests.faults $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m tests.bench $(ARGS)

# Measures Mafia by self-play: make balance ARGS=decks, or ARGS=guests. See docs/balance.md.
balance: .venv/.dev
	$(BIN)/python -m tests.mafia.balance $(ARGS)

# Retrains the model for typed talk: make hearing ARGS="--llmafia PATH". See docs/hearing.md.
hearing: build/training/.ready
	build/training/bin/python -m bot.hearing.training $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.runtime: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing the bot into .venv"
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing the bot and its test tools into .venv"
	@$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.runtime

# PyTorch is large, so it gets an environment of its own.
build/training/.ready: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing the training tools into build/training"
	@$(BIN)/python -m venv build/training
	@build/training/bin/python -m pip install --quiet -r requirements.txt -e '.[training]'
	@touch $@

$(BIN)/pip:
	"$(or $(PYTHON),$(error Python 3.11 or newer is needed, and none is on PATH))" -m venv .venv
