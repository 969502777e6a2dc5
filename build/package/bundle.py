"""Build Wildtable for this system into dist/, and pack it for download."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

from build.package import notices
from build.package.places import (
    ARCHIVE,
    ARCHIVE_FORMAT,
    ARCHIVE_STEM,
    DIST,
    FOLDER,
    ICON,
    LICENCES,
    ROOT,
    SYSTEM,
    WORK,
)

BUILD = ROOT / "build" / "package"
EMBLEM = ROOT / "assets" / "interface" / "common" / "emblem.svg"
ICON_SIDE = 1024 if SYSTEM == "macos" else 256


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if SYSTEM == "linux" and not (shutil.which("strip") and shutil.which("objdump")):
        sys.exit("Building needs strip and objdump: install binutils.")
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    # PyInstaller has Pillow turn this into the icon formats of Windows and macOS.
    pygame.image.save(pygame.image.load_sized_svg(EMBLEM, (ICON_SIDE, ICON_SIDE)), ICON)
    notices.gather(LICENCES)
    freeze()
    check_left_out_modules()
    folder = DIST / FOLDER
    if SYSTEM != "macos":  # An app is signed by now, and must not change.
        (folder / "_internal" / LICENCES.name).rename(folder / LICENCES.name)
    if SYSTEM == "linux":
        strip_python(folder)
        shutil.copy(ICON, folder)
        Path(shutil.copy(BUILD / "wildtable.desktop", folder)).chmod(0o755)
    shutil.make_archive(str(DIST / ARCHIVE_STEM), ARCHIVE_FORMAT, DIST, FOLDER)
    print(f"Built {folder} and packed it as {ARCHIVE} ({ARCHIVE.stat().st_size / 1e6:.1f} MB).")


def freeze() -> None:
    # This tree comes first, in case another version of Wildtable is installed.
    search = os.pathsep.join([str(ROOT), *sys.path])
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    command += ["--workpath", str(WORK), "--distpath", str(DIST), str(BUILD / "wildtable.spec")]
    if status := subprocess.call(command, env=os.environ | {"PYTHONPATH": search}):
        sys.exit(status)


def check_left_out_modules() -> None:
    """A screen that needs one would otherwise fail only when a player opens it."""
    warnings = (WORK / "wildtable" / "warn-wildtable.txt").read_text(encoding="utf-8")
    ours = r"^excluded module named (\S+) - imported by.* (?:game|scenes|assets)\b"
    if needed := re.findall(ours, warnings, re.MULTILINE):
        sys.exit(
            f"Wildtable imports {', '.join(needed)}, which build/package/wildtable.spec leaves out."
        )


def strip_python(folder: Path) -> None:
    """Only Python's own files: strip can corrupt the patched libraries that come in wheels."""
    patterns = ("libpython*.so*", "lib-dynload/*.so")
    if libraries := [path for pattern in patterns for path in folder.rglob(pattern)]:
        subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


if __name__ == "__main__":
    main()
