"""What the computer knows about Awimbawé."""

from game.ai.awimbawe.model import AwimbaweModel

KNOWLEDGE = AwimbaweModel
