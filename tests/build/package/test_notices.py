"""The licences that go into a bundle."""

import runpy
from pathlib import Path

import pytest

NOTICES = runpy.run_path(str(Path(__file__).parents[3] / "build" / "package" / "notices.py"))


@pytest.mark.parametrize(
    "name",
    [
        "libSDL2-2-50d19f93.0.so.0.3200.10",
        "libpng16.16.58.0.dylib",
        "libz.so.1",
        "VCRUNTIME140_1.dll",
        "python311.dll",
        "font.cpython-311-darwin.so",
        "_harfbuzz.abi3.so",
        "emblem.svg",
    ],
)
def test_a_known_library_is_recognised_under_each_system_s_name(name):
    assert NOTICES["unlicensed"]([name]) == []


@pytest.mark.parametrize(
    "name", ["libstdc++.so.6", "libzstd.so.1", "SDL2_net.dll", "libssl.3.dylib"]
)
def test_a_library_without_a_notice_is_found(name):
    assert NOTICES["unlicensed"]([name]) == [name]


@pytest.mark.parametrize(
    ("package", "words"),
    [
        ("pygame-ce", b"LESSER GENERAL PUBLIC LICENSE"),
        ("pytmx", b"LESSER GENERAL PUBLIC LICENSE"),
        ("font-fredoka-one", b"OPEN FONT LICENSE"),
        ("fontpkg-nunito", b"OPEN FONT LICENSE"),
        ("noto-cjk-sans-jp-bold", b"OPEN FONT LICENSE"),
        ("font-source-sans-pro", b"OPEN FONT LICENSE"),
    ],
)
def test_a_licence_is_found_wherever_its_package_keeps_it(package, words):
    assert words in NOTICES["package_licence"](package)
