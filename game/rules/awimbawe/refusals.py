"""Why Awimbawé refuses a step."""

from game.rules.errors import Reason


class Why(Reason):
    """This game's own reasons for refusing a step."""

    NOT_A_PILE = "{text} is not one of the four piles."
    NOT_AVAILABLE = "Play a card from your own hand, or from the top of your own piles."
    BLOCKED = "The snake has blocked that card until another one is played."
    MUST_FOLLOW = "A {land} card came first, so a {land} card must answer it."
    MUST_FOLLOW_EAGLE = "An eagle came first, so an eagle must answer it."
    MUST_PLAY_EAGLE = "With no {land} card to play, an eagle must answer."
    POWER_FIRST = "First choose what the last card does."
    LEADER_FIRST = "First choose who leads."
    EMPTY_PILE = "That pile has no card to push."
    SAME_PILE = "The rhinoceros must push the card under a different pile."
    NOTHING_TO_BLOCK = "The snake can only block a card that could be played."
    NOT_PICKABLE = "The card {card} is not an unblocked card of the rival’s hand."
