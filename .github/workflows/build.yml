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
  check:
    runs-on: ubuntu-24.04
    # Debian 12, as root, which the X server with a touch screen may need.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory '*'
      - name: Lint and test
        run: .ci/run

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs only where glibc is as new as the builder's, so the builder is Debian 12.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
          - os: windows-2025
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os == 'Windows'
        with:
          python-version: "3.11"
      - name: Install the system libraries
        if: runner.os == 'Linux'
        run: |
          apt-get update
          python -c 'from kleppesto_qt.app.preflight import DEBIAN_PACKAGES; print(DEBIAN_PACKAGES)' |
            xargs apt-get install -y --no-install-recommends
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

  installers:
    needs: build
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Install the system libraries and tools
        run: |
          apt-get update
          python -c 'from kleppesto_qt.app.preflight import DEBIAN_PACKAGES; print(DEBIAN_PACKAGES)' |
            xargs apt-get install -y --no-install-recommends nsis dpkg-dev libwayland-cursor0 libwayland-egl1
      - name: Build the installer and the package
        run: python tools/run.py python tools/build_installer.py dist/*.zip dist/*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: kleppesto-installers
          path: |
            dist/*.exe
            dist/*.deb
          if-no-files-found: error
