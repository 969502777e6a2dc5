"""Gathers the licences of all that a bundle holds."""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from build.package.places import ROOT

_KEPT = ROOT / "build" / "package" / "licences"
"""The texts that no installed package carries."""
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL|NOTICE|OFL)(\.txt|\.md)?")
_LIBRARY_FILE = re.compile(r".+\.(dll|dylib|so(\.\d+)*)")


def gather(folder: Path) -> None:
    shutil.copytree(_KEPT, folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Wildtable.txt")
    shutil.copyfile(ROOT / "assets" / "audio" / "music" / "FluidR3.txt", folder / "FluidR3.txt")
    shutil.copyfile(_python_licence(), folder / "Python.txt")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # PyInstaller's bootloader is the executable itself.
    for requirement in map(Requirement, (*project["dependencies"], "pyinstaller")):
        if not requirement.marker or requirement.marker.evaluate():
            (folder / f"{requirement.name}.txt").write_bytes(package_licence(requirement.name))


def package_licence(package: str) -> bytes:
    files = distribution(package).files or []
    texts = [
        file.read_binary()
        for file in files
        if _LICENCE_FILE.fullmatch(file.name) or "LICENSES" in file.parts
    ]
    if not texts:
        raise FileNotFoundError(f"The package {package} has no licence file.")
    return b"\n\n".join(texts)


def unlicensed(file_names: Iterable[str]) -> list[str]:
    """The native libraries among these files that the notices do not cover."""
    notices = (_KEPT / "native-libraries.txt").read_text(encoding="utf-8")
    lines = re.findall(r"^Libraries: (.+)", notices, re.MULTILINE)
    covered = "|".join(["python", *" ".join(lines).split()])
    # After its name, a library's file has a version, a wheel's hash, or only its ending.
    known = re.compile(rf"(lib)?({covered})[-.\d]", re.IGNORECASE)
    libraries = {name for name in file_names if _LIBRARY_FILE.fullmatch(name)}
    return sorted(name for name in libraries if ".cpython-" not in name and not known.match(name))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise FileNotFoundError(f"The Python in {sys.base_prefix} has no licence file.")
