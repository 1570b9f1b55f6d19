name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where glibc is as new as the builder's, so the builder is an old one.
        os: [ubuntu-22.04, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Lint and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os == 'Windows'
        run: python tools/run.py pytest
      - name: Build the bundle, and start it
        run: python tools/run.py --group bundle python tools/build_bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: kleppesto-${{ runner.os }}
          path: dist/kleppesto-*
          if-no-files-found: error
