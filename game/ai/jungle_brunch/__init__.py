"""What the computer knows about Jungle Brunch."""

from game.ai.jungle_brunch.knowledge import JungleBrunchKnowledge

KNOWLEDGE = JungleBrunchKnowledge
