"""The languages that the app has, each compiled into `assets/locales/CODE/`."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from assets import asset
from game.text.language import ENGLISH, Language


def catalogue_file(code: str) -> Path:
    return asset(f"locales/{code}/wildtable.mo")


@cache
def language_codes() -> tuple[str, ...]:
    """English first."""
    found = asset("locales").glob("*/wildtable.mo")
    return (ENGLISH.code, *sorted(path.parent.name for path in found))


def known_code(wish: str) -> str | None:
    """From "de", "DE-at" or "de_AT.UTF-8"."""
    code = re.split(r"[^a-z]", wish.strip().lower())[0]
    return code if code in language_codes() else None


def best_language(wishes: Iterable[str]) -> Language:
    """The first that the app has, or else English."""
    return _load(next(filter(None, map(known_code, wishes)), ENGLISH.code))


@cache
def _load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    with catalogue_file(code).open("rb") as file:
        return Language(code, GNUTranslations(file))
