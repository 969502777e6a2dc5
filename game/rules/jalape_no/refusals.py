"""Why Jalape-NO! refuses a step."""

from game.rules.errors import Reason


class Why(Reason):
    """This game's own reasons for refusing a step."""

    NOT_HELD = "You can play only your own cards."
    MUST_FOLLOW = "This trick started with {colour}, so pick one of the {colour} cards."
    MUST_FOLLOW_OR_PEPPER = "This trick started with {colour}: pick that colour, or its pepper."
    PEPPER_WHILE_FOLLOWING = "That pepper has to wait: {colour} cards in the hand go first."
    PEPPER_BARRED = "The {colour} pepper goes first: the other peppers have to wait."
