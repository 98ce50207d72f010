PREFIX ?= /usr/local
PLATTER := .build/release/platter
STRICT := -Xswiftc -warnings-as-errors

.PHONY: gallery build test lint format check-dependent bench install package

# Renders Scenes/ into Output/, and the pictures in the docs.
gallery: build
	$(PLATTER) render Scenes --strict -o Output
	$(PLATTER) render Scenes/messages/tapback-sent.yaml -o Output/messages/tapback-sent.svg
	$(PLATTER) animate Scenes/messages/tapback-sent.yaml --scale 1 -o Output/messages/tapback-sent.gif
	$(PLATTER) docs docs/*.md

build:
	Scripts/install-packages build
	swift build -c release --product platter

test:
	Scripts/install-packages test
	swift test $(STRICT)

lint:
	Scripts/install-packages lint
	swift format lint --strict --parallel --recursive Package.swift Sources Tests
	swift build --build-tests $(STRICT)
	Scripts/check-imports
	shellcheck .ci/run $$(grep -l '^#!.*sh$$' Scripts/*)

format:
	swift format --in-place --parallel --recursive Package.swift Sources Tests

check-dependent:
	Scripts/install-packages build
	Scripts/check-dependent

install:
	Scripts/install "$(PREFIX)"

package:
	Scripts/package
