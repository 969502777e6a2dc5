#!/bin/sh
# Tries Wildtable on a Windows Python, under Wine. Needs wine (64-bit), micromamba, uv and a display.
#
#   wine.sh test [ARGUMENTS]      runs pytest
#   wine.sh bundle [ARGUMENTS]    builds the Windows bundle, and runs smoke.py
#
# WILDTABLE_WINE names the folder for the Python and the Wine prefix, which clones can share.
set -eu

case "${1-}" in
    test | bundle) task=$1 && shift ;;
    *) echo "usage: $0 test|bundle [ARGUMENTS]" >&2 && exit 2 ;;
esac

work=$(realpath --canonicalize-missing "${WILDTABLE_WINE:-$(dirname "$0")/../../.work/wine}")
cd "$(dirname "$0")/../.."
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

mkdir -p "$work"
if [ ! -e "$work/python/python.exe" ]; then
    micromamba create --yes --quiet --prefix "$work/python" --platform win-64 \
        --channel conda-forge python=3.11
fi
uv pip install --quiet --target "$work/python/Lib/site-packages" --only-binary :all: \
    --python-version 3.11 --python-platform x86_64-pc-windows-msvc \
    --requirements pyproject.toml --extra test --extra bundle
if [ ! -e "$WINEPREFIX" ]; then
    wine winecfg -v win10
fi

export WINEPATH="Z:$work/python;Z:$work/python/Library/bin" PYTHONPATH="Z:$PWD"
# Wine encodes file names by the locale, and some tests use Chinese ones.
export LC_ALL=C.UTF-8

# Python under Wine only starts with the null device as its input and a pipe as its output.
# The file carries its exit status past the pipe.
passed="$work/passed-$$"
windows_python() {
    { wine "$work/python/python.exe" -u "$@" </dev/null 2>&1 && touch "$passed"; } | cat
    rm "$passed" 2>/dev/null
}

if [ "$task" = test ]; then
    windows_python -m pytest "$@"
else
    # Under Wine, PyInstaller cannot delete the symbolic links of a Linux bundle.
    rm -rf dist/Wildtable
    windows_python -m build.package.bundle
    windows_python -m build.package.smoke "$@"
fi
