"""What a bundle is called, and where it is made."""

import platform
import sys
from pathlib import Path

NAME = "Wildtable"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / ".work" / SYSTEM
ICON = WORK / "wildtable.png"
LICENCES = WORK / "licences"

DIST = ROOT / "dist"
FOLDER = f"{NAME}.app" if SYSTEM == "macos" else NAME
EXECUTABLE = {"windows": f"{NAME}.exe", "macos": f"Contents/MacOS/{NAME}"}.get(SYSTEM, NAME)

# Only a tarball is sure to keep the symbolic links and file modes that Linux and macOS need.
ARCHIVE_FORMAT, _ENDING = ("zip", "zip") if SYSTEM == "windows" else ("gztar", "tar.gz")
_PROCESSOR = platform.machine().lower().replace("amd64", "x86_64")
ARCHIVE_STEM = f"{NAME}-{SYSTEM}-{_PROCESSOR}"
ARCHIVE = DIST / f"{ARCHIVE_STEM}.{_ENDING}"
