PREFIX ?= /usr/local
PLATTER := .build/release/platter
STRICT := -Xswiftc -warnings-as-errors
PYTHON := .build/python/bin
EDITOR_PAGE := Sources/Command/PlatterCLI/Editor/Page
PAGES := Sources/Library/PlatterBatch/Pages/Files
TSC := tsc --allowJs --checkJs --noEmit --strict --target es2020 --lib es2020,dom,dom.iterable

.PHONY: gallery build test lint format check-dependent bench install package

# Renders Scenes/ into Output/, and the pictures in the docs.
gallery: build
	$(PLATTER) render Scenes --strict -o Output
	$(PLATTER) render Scenes/messages/hello.yaml -o Output/messages/hello.svg
	$(PLATTER) animate Scenes/messages/hello.yaml --scale 1 -o Output/messages/hello.gif
	$(PLATTER) docs docs/documentation-images.md
	$(PLATTER) docs docs/placement.md

build:
	Scripts/install-packages build
	Scripts/fetch-reference-fonts
	swift build -c release --product platter
	swift build -c release --product platter-import

test:
	Scripts/install-packages test
	Scripts/fetch-reference-fonts
	swift test $(STRICT)
	$(MAKE) $(PYTHON)/mypy
	$(PYTHON)/python -B -m unittest discover Tests/Editor
	$(PYTHON)/python -B -m unittest discover Tests/Pages

lint:
	Scripts/install-packages lint
	swift format lint --strict --parallel --recursive Package.swift Sources Tests
	swift build --build-tests $(STRICT) --explicit-target-dependency-import-check error
	shellcheck .ci/run $$(grep -rl '^#!.*sh$$' Scripts)
	$(TSC) $(EDITOR_PAGE)/*.js
	$(TSC) $(PAGES)/*.js
	NODE_PATH=/usr/share/nodejs eslint --format unix $(EDITOR_PAGE) $(PAGES)
	$(MAKE) $(PYTHON)/mypy
	$(PYTHON)/ruff check --no-cache --line-length 100 --select E,F,I,B,UP Tests/Editor Tests/Pages
	$(PYTHON)/ruff check --no-cache --line-length 100 --select E,F,I,B,UP,ANN Scripts
	$(PYTHON)/ruff format --no-cache --line-length 100 --check Scripts Tests/Editor Tests/Pages
	$(PYTHON)/mypy --strict --cache-dir .build/mypy Scripts/benchmark Scripts/tarball

format:
	swift format --in-place --parallel --recursive Package.swift Sources Tests

check-dependent:
	Scripts/install-packages build
	Scripts/check-dependent

# TABLES names the tables to measure, and EARLIER a program of release 1.1.0 that is built already.
bench:
	Scripts/install-packages bench
	swift build -c release
	$(MAKE) $(PYTHON)/mypy
	$(PYTHON)/python -B Scripts/benchmark/run.py $(TABLES) $(if $(PAGE),--page "$(PAGE)") \
		$(if $(EARLIER),--earlier "$(EARLIER)")

install:
	Scripts/install "$(PREFIX)"

package:
	Scripts/package

# The driver for Chromium, and the checkers for Python.
$(PYTHON)/mypy: Scripts/benchmark/requirements.txt
	python3 -m venv .build/python
	$(PYTHON)/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@
