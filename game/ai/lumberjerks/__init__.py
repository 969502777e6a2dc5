"""What the computer knows about LumberJerks."""

from game.ai.lumberjerks.knowledge import LumberJerksKnowledge

KNOWLEDGE = LumberJerksKnowledge
