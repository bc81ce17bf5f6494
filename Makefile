PYTHON ?= python3
BIN := .venv/bin

.PHONY: chromium test lint demo audience listener writer starter benchmark

test: lint chromium
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal

# import-linter needs the folders where an install puts them.
lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy modeling_trip pipelines dataset_scripts trip_launcher.py
	rm -rf build/layers && mkdir -p build/layers
	cp -R modeling_trip build/layers && cp -R pipelines dataset_scripts build/layers/modeling_trip
	cd build/layers && ../../$(BIN)/lint-imports --no-cache --no-logo ../../pyproject.toml

demo: .venv/runnable
	$(BIN)/trip demo

audience: .venv/runnable
	$(BIN)/python -m modeling_trip.training.audience

# SGD and REDIAL may name copies of those corpora, which are downloaded otherwise.
listener: .venv/runnable
	$(BIN)/python -m modeling_trip.training.listener "$(SGD)" "$(REDIAL)"

writer: .venv/installed
	rm -rf runs/writer
	$(BIN)/python -m modeling_trip.dataset_scripts.starter_replies runs/writer/starter-replies --sgd "$(SGD)"
	$(BIN)/trip train generator runs/writer/starter-replies --recipe starter --out runs/writer/bot
	$(BIN)/python -c 'from modeling_trip.training.starter_writer import pack; pack("runs/writer/bot", "runs/writer/starter-replies")'

starter: listener writer
	rm -rf runs/starter
	$(BIN)/python -m modeling_trip.dataset_scripts.synthetic runs/starter/synthetic-dialogues "$(SGD)" "$(REDIAL)"
	$(BIN)/trip train planner runs/starter/synthetic-dialogues --recipe starter --out runs/starter/planner
	$(BIN)/python -c 'from modeling_trip import starter; from modeling_trip.dataset_scripts.synthetic import ACTIONS; \
		starter.pack("runs/starter/planner", ACTIONS)'

benchmark: .venv/installed
	$(BIN)/python benchmarks/speed.py $(ARGS)

# For the page's test, which is skipped where this cannot install it.
chromium:
	-command -v chromium || (apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium) >/dev/null

.venv/runnable: setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile torch==2.13.0
	$(BIN)/pip install --quiet --no-compile --editable .
	touch $@

.venv/installed: .venv/runnable
	$(BIN)/pip install --quiet --no-compile --editable ".[dev]"
	touch $@
