"""The system's clipboard, which may be busy or hold something other than text."""

import pygame


def copy(text: str) -> bool:
    """False if the system refused."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
