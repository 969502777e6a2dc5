"""The languages that the system's user prefers."""

import os

import pygame.system


def system_languages() -> list[str]:
    """The best first. On Linux, SDL alone would overlook LC_ALL and LC_MESSAGES."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    return [each["language"] for each in pygame.system.get_pref_locales()]
