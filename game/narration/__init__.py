"""Events, prompts, advice and refusals as Messages."""

from game.narration.narrator import Narrator

__all__ = ["Narrator"]
