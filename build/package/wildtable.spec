# What PyInstaller puts into the bundle. Run build/package/bundle.py, which first makes the icon and
# gathers the licences.

import re
from importlib.resources import files
from pathlib import Path

from build.package.places import FOLDER, ICON, LICENCES, NAME, ROOT, SYSTEM
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game import __version__
from scenes.kit.render.fonts import Face

PACKAGES = ("game", "scenes", "assets")

# Linux speaks through the system's own libspeechd, which is not bundled.
SPEECH_MODULES = [] if SYSTEM == "linux" else ["_cffi_backend"]

# Only imported on paths that Wildtable never takes, or with a fallback in the standard library.
UNUSED_MODULES = [
    *("_decimal", "_hashlib", "_uuid", "_zstd", "bz2", "lzma", "readline", "sqlite3", "ssl"),
    *("doctest", "ftplib", "pdb", "pydoc", "tkinter", "unittest", "xmlrpc"),
    *("numpy", "PIL", "pkg_resources", "psutil", "setuptools", "yaml"),
    *(f"pygame.{name}" for name in ("_freetype", "freetype", "ftfont", "midi", "pypm")),
    *(["asyncio"] if SYSTEM == "linux" else []),  # Prism imports it.
]

# A copy of libstdc++ older than the player's would stop their graphics driver from loading.
SYSTEM_LIBRARIES = r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win-"
UNUSED_LIBRARIES = r"freetype\.dll|portmidi\.dll"
LEFT_OUT = re.compile(f"{SYSTEM_LIBRARIES}|{UNUSED_LIBRARIES}", re.IGNORECASE)


def own_files():
    """Below the root. Games are imported by name, so following imports would miss them."""
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*")):
            inside = path.relative_to(ROOT)
            if path.is_file() and not any(p.startswith((".", "__pycache__")) for p in inside.parts):
                yield inside


def own_modules():
    modules = (path for path in own_files() if path.suffix == ".py" and "__" not in path.stem)
    return [".".join(path.with_suffix("").parts) for path in modules]


def data():
    sources = (".py", ".po")
    yield from ((ROOT / path, path.parent) for path in own_files() if path.suffix not in sources)
    for font in (face.value for face in Face):
        yield font.path, Path(font.package, font.file).parent
    for name in ("models/ja.json", "skip_nodes.json"):
        yield files("budoux") / name, Path("budoux", name).parent
    yield LICENCES, LICENCES.name


def speech_libraries():
    """Prism adds their folder to its path as it starts, so following imports would miss them."""
    if SYSTEM == "linux":
        return []
    native = (files("prism") / "_native").iterdir()
    return [(str(path), "prism/_native") for path in native if path.suffix != ".lib"]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "ProductName": NAME,
        "ProductVersion": __version__,
        "FileDescription": NAME,
        "FileVersion": __version__,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "LegalCopyright": copyright_line(),
    }
    english, unicode = 0x0409, 0x04B0
    structs = [info.StringStruct(key, text) for key, text in texts.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", structs)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def copyright_line():
    return re.search("Copyright.+", (ROOT / "LICENSE").read_text(encoding="utf-8"))[0]


analysis = Analysis(
    [str(ROOT / "build" / "package" / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*own_modules(), *{face.value.package for face in Face}, *SPEECH_MODULES],
    binaries=speech_libraries(),
    datas=[(str(source), str(target)) for source, target in data()],
    excludes=UNUSED_MODULES,
)
executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=None if SYSTEM == "linux" else str(ICON),
    version=windows_version() if SYSTEM == "windows" else None,
)
contents = [*analysis.binaries, *analysis.datas]
folder = COLLECT(
    executable,
    [entry for entry in contents if not LEFT_OUT.match(Path(entry[0]).name)],
    name=NAME,
)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=FOLDER,
        icon=str(ICON),
        version=__version__,
        bundle_identifier="app.wildtable.Wildtable",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": copyright_line(),
            # Accepts a dropped record, without becoming the app that opens every JSON file.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Wildtable record",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.json"],
                }
            ],
        },
    )
