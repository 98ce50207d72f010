name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  package:
    name: Packages for ${{ matrix.processor }}
    strategy:
      matrix:
        include:
          - {processor: x86-64, runner: ubuntu-24.04}
          - {processor: Arm, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    container:
      # The tarball takes its fonts and libraries from this system, and needs its C library or a
      # newer one.
      image: swift:6.3-bookworm
      # check-package mounts its minimal systems.
      options: --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update -qq && apt-get install -qq --yes make
      - run: make package
      - name: Check that the tag names this version
        run: test -e ".build/package/platter-${GITHUB_REF_NAME#v}-linux-$(uname -m).tar.gz"
      # The container's own root is an overlay, on which another cannot be laid.
      - run: Scripts/check-package "$RUNNER_TEMP/roots"
      - uses: actions/upload-artifact@v6
        with:
          name: packages for ${{ matrix.processor }}
          path: .build/package
          include-hidden-files: true
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: packages
          merge-multiple: true
      - run: >-
          gh release create "$GITHUB_REF_NAME" packages/* --verify-tag
          --title "Platter ${GITHUB_REF_NAME#v}" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
