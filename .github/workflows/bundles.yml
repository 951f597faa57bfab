name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a bundle needs at least the C library that it was built with.
          - { os: ubuntu-22.04, program: jewel-table }
          - { os: windows-latest, program: Jewel Table.exe }
          - { os: macos-latest, program: Jewel Table.app/Contents/MacOS/Jewel Table }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that the bundle takes from the system
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1
      - run: python -m pip install ".[bundle]"
      - run: python packaging/bundle.py
      - name: Play a match with it, and draw the table
        env:
          PROGRAM: dist/Jewel Table/${{ matrix.program }}
        run: |
          "$PROGRAM" simulate jewels --seed 1 --save match.jewel
          "$PROGRAM" export match.jewel match.png
          test -s match.png
      - uses: actions/upload-artifact@v4
        with:
          name: jewel-table-${{ runner.os }}
          path: dist/jewel-table-*
          if-no-files-found: error
