"""What the computer knows about LumberJerks."""

from game.ai.lumberjerks.model import LumberJerksModel

KNOWLEDGE = LumberJerksModel
