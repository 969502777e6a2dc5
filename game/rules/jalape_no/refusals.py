"""Why Jalape-NO! refuses a step."""

from game.rules.errors import Reason


class Why(Reason):
    NOT_HELD = "Only a card from one’s own hand or one’s own peppers can be played."
    MUST_FOLLOW = "The trick is {colour}, so one of the hand’s {colour} cards must be played."
    MUST_FOLLOW_OR_PEPPER = "The trick is {colour}: play that colour, or its pepper."
    PEPPER_WHILE_FOLLOWING = "No other pepper can be shed while the hand can follow {colour}."
    PEPPER_BARRED = "Whoever owns the {colour} pepper may play no other pepper on {colour}."
