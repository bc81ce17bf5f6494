PYTHON ?= python3
BIN := .venv/bin

.PHONY: test demo benchmark

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy modeling_trip pipelines dataset_scripts
	$(BIN)/pytest

demo: .venv/installed
	$(BIN)/trip demo

benchmark: .venv/installed
	$(BIN)/python benchmarks/speed.py $(ARGS)

.venv/installed: setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
