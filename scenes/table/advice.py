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
    line = words.HINT_GIVEN if hint.step == hint.opinions[0].step else words.RUNNER_UP
    return line.format(advice=narrator.suggest(hint.step, feed.view), expert=EXPERT)


def whole_advice(narrator: Narrator[Any], feed: Feed) -> Words:
    """The move and its reason, over a line with the chance."""
    move, hint = advice_line(narrator, feed), feed.hint
    if not (hint and hint.step):
        return move
    opinion = hint.opinion(hint.step)
    return lines([sentences([move, opinion.reason]), chance_line(opinion, hint.opinions[0])])
