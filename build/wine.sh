#!/bin/sh
# Builds the Windows bundle on Linux and gives it the smoke run, all under Wine.
# Needs wine (64-bit), micromamba, uv and a display. Arguments go to smoke.py.
set -eu

cd "$(dirname "$0")/.."
work="$PWD/.work/wine"
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

mkdir -p "$work"
if [ ! -e "$work/python/python.exe" ]; then
    micromamba create --yes --quiet --prefix "$work/python" --platform win-64 \
        --channel conda-forge python=3.11
fi
uv pip install --quiet --target "$work/python/Lib/site-packages" --only-binary :all: \
    --python-version 3.11 --python-platform x86_64-pc-windows-msvc \
    --requirements pyproject.toml --extra bundle
if [ ! -e "$WINEPREFIX" ]; then
    wine winecfg -v win10
fi

export WINEPATH="Z:$work/python;Z:$work/python/Library/bin" PYTHONPATH="Z:$PWD"

# Python under Wine only starts with the null device as its input and a pipe as its output.
# The file carries its exit status past the pipe.
windows_python() {
    rm -f "$work/passed"
    { wine "$work/python/python.exe" -u "$@" </dev/null 2>&1 && touch "$work/passed"; } | cat
    [ -e "$work/passed" ]
}

# Under Wine, PyInstaller cannot delete the symbolic links of a Linux bundle.
rm -rf dist/Wildtable
windows_python build/bundle.py
windows_python build/smoke.py "$@"
