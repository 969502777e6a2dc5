"""What the parts of a move are worth in Jalape-NO!, as the round draws to its end.

The numbers are points. They were fitted by least squares, in self-play, to the difference that
choosing one card over another made to the round's score.
"""

from typing import Final, NamedTuple


class RolloutWeights(NamedTuple):
    """What each feature of a move adds to its rating, at one stage of the round."""

    take: float
    """Playing a card that the later seats can all duck."""
    take_with_pepper: float
    """The same, for a seat that owns a pepper."""
    take_hot_colour: float
    """Added if the seat owns the led colour's pepper, or would get it."""
    take_point: float
    """Added for each point of the peppers that the trick holds, or that later seats can add."""
    high: float
    """Being rid of a card, by the part of its colour's outstanding cards that it beats."""
    exit: float
    """Being rid of a card that every outstanding one beats."""
    short: float
    """Being rid of a colour's last card, half as much for one of two, and so on."""
    own_colour: float
    """Being rid of a card in the colour of one's own pepper."""
    plenty: float
    """For each card of the colour in other hands."""
    led_plenty: float
    """The same, when leading."""
    alone: float
    """Being rid of a card of a colour that nobody else holds."""
    pepper: float
    """Following with a pepper."""
    thrown_pepper: float
    led_pepper: float
    pepper_back: float
    """Leading a pepper that nobody can follow, and so taking it back."""
    pepper_pile: float
    """Added to a pepper for each card of its colour in one's pile."""
    pepper_hand: float
    """Added to a pepper for each card of its colour in one's hand."""


_STAGE_BY_HAND_SIZE = (0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5)
_BY_STAGE = {
    "take": (-1.13, -0.36, -0.69, -1.08, -0.86, -0.92),
    "take_with_pepper": (-1.96, -1.08, -1.07, -1.41, -1.03, -1.09),
    "take_hot_colour": (-2.19, -0.52, -0.27, 0.36, -0.04, 0.26),
    "take_point": (-0.2, 0.0, 0.0, 0.0, 0.0, 0.0),
    "high": (1.11, 0.57, 0.57, 0.5, 0.7, 0.45),
    "exit": (-0.23, -0.16, -0.25, -0.14, -0.05, -0.09),
    "short": (-0.02, 1.98, 1.61, 1.36, 0.96, 0.81),
    "own_colour": (-1.08, -0.78, -0.9, -0.56, -0.19, -0.08),
    "plenty": (-0.1, -0.33, -0.25, -0.13, -0.11, 0.0),
    "led_plenty": (0.27, 0.28, 0.05, 0.09, 0.11, 0.16),
    "alone": (1.06, 0.23, -0.08, -0.41, 0.23, 0.12),
    "pepper": (0.53, 1.65, 0.38, 0.38, 0.09, 0.51),
    "thrown_pepper": (1.66, 0.91, 0.33, 0.37, 0.45, -0.38),
    "led_pepper": (4.09, 2.71, 1.57, 1.08, 1.46, 1.41),
    "pepper_back": (-5.03, -1.69, -2.41, -1.81, -0.76, 0.0),
    "pepper_pile": (0.46, 0.0, 0.0, 0.0, 0.0, 0.0),
    "pepper_hand": (-1.83, -1.82, -1.18, -0.76, -0.49, -0.37),
}
ROLLOUT_WEIGHTS: Final = tuple(
    RolloutWeights(**{name: worth[stage] for name, worth in _BY_STAGE.items()})
    for stage in _STAGE_BY_HAND_SIZE
)
"""By the size of the smallest hand, which tells how soon the round ends."""
