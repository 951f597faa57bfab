#!/usr/bin/env bash
# Tests, builds and installs the Windows download under Wine, on Debian 12. It needs root and micromamba.
#
#   packaging/wine.sh            every step, in a new folder
#   packaging/wine.sh STEP...    some of: prepare test build try. JEWEL_WINE names the folder to keep using
#
# The installer and the archive are left in dist/.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
W=${JEWEL_WINE:-$(mktemp -d)}
PY=$W/py/python.exe
EMOJI=/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
export WINEPREFIX=$W/prefix LANG=C.UTF-8 WINEDEBUG=-all WINEPATH="Z:$W/py/Library/bin"
# With the debugger on, a crash would wait for ever.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"
unset JEWEL_TABLE_HOME QT_QPA_PLATFORM PYTHONPATH

say() { printf '\n== %s\n' "$*"; }
fail() { echo "$*" >&2; exit 1; }
# Python under Wine needs real pipes for its standard streams.
win() { timeout 2400 wine "$@" </dev/null 2>&1 | cat; }

stand_in() {
  { echo "LIBRARY $1.dll"; echo EXPORTS; cat; } >"$W/$1.def"
  x86_64-w64-mingw32-ld --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/$1.dll" "$W/nothing.o" "$W/$1.def"
}

step_prepare() {
  say "Setting up Wine and a Windows Python in $W"
  python3 -m venv "$W/tools"
  "$W/tools/bin/pip" install -q --disable-pip-version-check uv
  # Python 3.12 aborts under Wine 8.
  micromamba create -q -y -p "$W/py" --platform win-64 -c conda-forge python=3.11 icu=78
  rm -rf "$W/py/lib" # It would shadow Lib.
  "$W/tools/bin/uv" pip install -q --python-platform windows --python-version 3.11 \
    --target "$W/py/Lib/site-packages" "${ROOT}[bundle,test]"
  mkdir -p "$W/home"
  HOME=$W/home win winecfg -v win10 >/dev/null

  # What follows makes up for what Wine 8 lacks, and stays out of the bundle.
  local system=$WINEPREFIX/drive_c/windows/system32
  mv "$W"/py/Library/bin/icu{uc,dt}78.dll "$system"
  rm "$W"/py/Library/bin/icu*.dll "$system/mscms.dll"
  cp --remove-destination "$W/py/ucrtbase.dll" "$system"
  cp "$EMOJI" "$system/../Fonts"
  printf '.globl no\nno: xor %%eax,%%eax\nret\n' | x86_64-w64-mingw32-as -o "$W/nothing.o"
  x86_64-w64-mingw32-objdump -p "$W/py/Lib/site-packages/PySide6/Qt6Core.dll" |
    grep -oE '\b(ucnv|UCNV)_\w+' | sed 's/.*/& = icuuc78.&_78/' | stand_in icuuc
  echo 'ProcessPrng = advapi32.SystemFunction036' | stand_in bcryptprimitives
  printf '%s = no\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile |
    stand_in mscms
  win "$PY" -c "import numpy, python_calamine, PySide6.QtWidgets; print('Python and Qt run.')"
}

copy_the_source() {
  rm -rf "$W/source" && mkdir "$W/source"
  git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
    tar -C "$ROOT" --null --ignore-failed-read -T - -c | tar -C "$W/source" -x
  # Only the copy is to be found, by the tests and by the programs that they start.
  rm -rf "$W/py/Lib/site-packages/jewel_table"
  echo "Z:$W/source" >"$W/py/Lib/site-packages/source.pth"
  cd "$W/source"
}

step_test() {
  say "The file, command and window tests"
  copy_the_source
  # shellcheck disable=SC2086
  win "$PY" -m pytest -q --tb=short -rfE ${JEWEL_TESTS:-tests/files tests/test_cli.py tests/test_frozen.py tests/ui}
}

step_build() {
  say "The bundle and the installer"
  copy_the_source
  win "$PY" packaging/bundle.py
  makensis -V2 packaging/installer.nsi
  mkdir -p "$ROOT/dist"
  cp dist/jewel-table-* "$ROOT/dist"
  du -h --apparent-size dist/jewel-table-*
}

registered() { win reg query "HKCU\\Software\\$1" >/dev/null; }

step_try() {
  say "Installing, upgrading, playing and uninstalling"
  cd "$W/source"
  local user entry='Microsoft\Windows\CurrentVersion\Uninstall\Jewel Table'
  user=$WINEPREFIX/drive_c/users/$(id -un)
  local program="$user/AppData/Local/Programs/Jewel Table" games=$user/AppData/Roaming/jewel-table/autosaves
  local shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Jewel Table.lnk"
  win dist/jewel-table-*-setup.exe /S
  touch "$program/_internal/left-by-an-older-one.dll"
  win dist/jewel-table-*-setup.exe /S
  [ ! -e "$program/_internal/left-by-an-older-one.dll" ] || fail "Upgrading left an old file."
  [ -f "$shortcut" ] && registered 'Classes\.jewel' && registered "$entry" || fail "It is not registered."
  echo "It is installed and upgraded, with a Start menu entry and its file types."

  win "$PY" -m tests.installed lay "$W/cards.jewel" "$W/list.xlsx"
  win "$program/Jewel Table.exe" export tests/saves/class-jewels-photos-rhyme.jewel "$W/photos.png"
  win "$program/Jewel Table.exe" export tests/saves/class-jewels-finished.jewel "$W/results.xlsx"
  win "$program/Jewel Table.exe" preview examples "$W/list.xlsx"
  win "$PY" -m tests.installed exported "$W/photos.png" "$W/results.xlsx"

  # Wine does not open a file by a type that one user has registered, so the command is only looked at.
  win reg query 'HKCU\Software\Classes' /s | grep -F 'Programs\Jewel Table\Jewel Table.exe" "%1"' >/dev/null ||
    fail "A double click would not open a game."
  win "$program/Jewel Table.exe" "$W/cards.jewel" 2>/dev/null &
  timeout 120 xdotool search --sync --onlyvisible --name 'cards.*Jewel.Table' >/dev/null || fail "No window opened."
  local tries=0
  until win "$PY" -m tests.installed played; do
    ((++tries < 10)) || fail "No card was played."
    xdotool mousemove 500 580 mousedown 1 sleep 0.2 mousemove 400 400 sleep 0.2 mousemove 180 225 sleep 0.2 mouseup 1 sleep 2
  done
  win taskkill /f /im "Jewel Table.exe" >/dev/null
  wait $! || true

  win "$program/Uninstall.exe" /S
  timeout 60 wineserver -w
  [ ! -e "$program" ] && [ ! -e "$shortcut" ] || fail "Uninstalling left files."
  ! registered 'Classes\.jewel' && ! registered "$entry" || fail "Uninstalling left it registered."
  ls "$games"/*.jewel >/dev/null || fail "Uninstalling took the user's game."
  echo "It is uninstalled, and the game is kept."
}

command -v micromamba >/dev/null || fail "This needs micromamba, which fetches a Python for Windows from conda-forge."
if ! hash wine makensis x86_64-w64-mingw32-ld Xvfb xdotool 2>/dev/null || [ ! -f "$EMOJI" ]; then
  apt-get update -qq
  apt-get install -qq -y --no-install-recommends wine wine64 nsis binutils-mingw-w64-x86-64 xvfb xdotool \
    fonts-noto-color-emoji >/dev/null
fi
mkdir -p "$W"
exec 3< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset 2>/dev/null)
screen=$!
trap 'wineserver -k 2>/dev/null || true; kill $screen' EXIT
read -r -u 3 number
export DISPLAY=:$number

[ $# -gt 0 ] || set -- prepare test build try
for step; do "step_$step"; done
say "Done: $*"
