"""What the computer knows about Jungle Brunch."""

from game.ai.jungle_brunch.model import JungleBrunchModel

KNOWLEDGE = JungleBrunchModel
