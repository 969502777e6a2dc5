"""The strengths at which the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    """How strongly a computer plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
