"""The strengths at which the computer plays, and the habits that it can have."""

from enum import StrEnum


class Level(StrEnum):
    """How strongly a computer plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Habit(StrEnum):
    """What sets a character's play apart from that of the other two at its level."""

    BOLD = "bold"
    CAREFUL = "careful"
    VENGEFUL = "vengeful"
