"""What a hint says, on the screen and on a phone."""

from typing import Any

from game.ai.levels import Level
from game.narration.narrator import Narrator
from game.narration.words import CHARACTERS
from game.play.feed import Feed
from game.text import Words, percent, sentences
from scenes.table import words


def advice_line(narrator: Narrator[Any], feed: Feed) -> Words:
    """For a feed that has a question and a hint."""
    assert feed.hint and feed.question
    hint, expert = feed.hint, CHARACTERS[Level.EXPERT]
    if not hint.step:
        return hint.failure or words.HINT_COMING.format(expert=expert)
    advice = narrator.suggest(hint.step, feed.view)
    if len(feed.question.legal) == 1:
        return sentences([advice, words.ONLY_MOVE])
    return words.HINT_GIVEN.format(advice=advice, expert=expert, chance=percent(hint.chance))
