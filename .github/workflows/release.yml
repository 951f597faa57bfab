name: Tests and downloads

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run the tests and the checks, with the system packages that they need
        if: runner.os == 'Linux'
        run: sudo --preserve-env=CI env "PATH=$PATH" .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python packaging/run.py test

  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs at least the C library that it was built with.
          - { os: ubuntu-24.04, program: jewel-table }
          - { os: windows-latest, program: Jewel Table.exe }
          - { os: macos-latest, program: Jewel Table.app/Contents/MacOS/Jewel Table }
          - { os: macos-15-intel, program: Jewel Table.app/Contents/MacOS/Jewel Table }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the libraries that the bundle takes from the system
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1
      - run: python -m pip install ".[bundle]"
      - run: python packaging/bundle.py
      - name: Make the installer
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress -y
          "/c/Program Files (x86)/NSIS/makensis" -V2 packaging/installer.nsi
      - name: Play a match with it, and draw the table
        env:
          PROGRAM: dist/Jewel Table/${{ matrix.program }}
        run: |
          "$PROGRAM" simulate jewels --seed 1 --save match.jewel
          "$PROGRAM" export match.jewel match.png
          test -s match.png
      - uses: actions/upload-artifact@v7
        with:
          name: jewel-table-${{ runner.os }}-${{ runner.arch }}
          path: dist/jewel-table-*
          if-no-files-found: error
