name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  PLATTER_ARTIFACTS: /tmp/platter-failures

jobs:
  debian:
    name: Debian 12, every check
    runs-on: ubuntu-24.04
    container: swift:6.3-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update -qq && apt-get install -qq --yes make
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failures
          path: ${{ env.PLATTER_ARTIFACTS }}
          if-no-files-found: ignore

  # The tests' pictures and layouts hold for Debian 12's fonts, so other systems do what a user does.
  install:
    name: ${{ matrix.name }}, install and use
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: Ubuntu 24.04, runner: ubuntu-24.04, container: "swift:6.3-noble"}
          - {name: macOS, runner: macos-26, container: ""}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -qq --yes make
      - run: make install PREFIX=/usr/local
      - run: platter doctor
      - run: platter render Scenes --strict -o gallery
      - run: platter animate Scenes/messages/hello.yaml --scale 1 -o gallery/hello.gif
      - if: runner.os == 'Linux'
        run: apt-get install -qq --yes --no-install-recommends ffmpeg
      - if: runner.os == 'macOS'
        run: brew install ffmpeg
      - name: Import, review and make a video with the installed copy
        run: Scripts/check-installed platter import review video
      - run: make check-dependent
      - run: swift build --build-tests
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: gallery on ${{ matrix.name }}
          path: gallery
          if-no-files-found: ignore
