"""What a hint says, on the screen and on a phone."""

from typing import Any

from game.coach.advice import chance_line
from game.coach.reasoner import EXPERT
from game.narration.narrator import Narrator
from game.play.feed import Feed
from game.text import Words, lines, sentences
from scenes.table import words


def advice_line(narrator: Narrator[Any], feed: Feed) -> Words:
    """The move alone. For a feed that has a hint."""
    hint = feed.hint
    assert hint is not None
    if not hint.step:
        return hint.failure or words.HINT_COMING.format(expert=EXPERT)
    is_best = not hint.opinions or hint.step == hint.opinions[0].step
    line = words.HINT_GIVEN if is_best else words.RUNNER_UP
    return line.format(advice=narrator.suggest(hint.step, feed.view), expert=EXPERT)


def whole_advice(narrator: Narrator[Any], feed: Feed) -> Words:
    """The move and its reason, over a line with the chance."""
    move, hint = advice_line(narrator, feed), feed.hint
    if not (hint and hint.step):
        return move
    _, chance, reason = hint.opinion(hint.step)
    return lines([sentences([move, reason]), chance_line(chance)])
