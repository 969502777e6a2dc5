"""What the computer knows about Awimbawé."""

from game.ai.awimbawe.knowledge import AwimbaweKnowledge

KNOWLEDGE = AwimbaweKnowledge
