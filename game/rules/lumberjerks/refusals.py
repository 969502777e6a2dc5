"""Why LumberJerks refuses a step."""

from game.rules.errors import Reason


class Why(Reason):
    """This game's own reasons for refusing a step."""

    NOT_A_FACE = "The die has no face {text}."
    NOT_PICKABLE = "The card {card} is not in the hand that is being robbed."
    FORCED_SKIP = "With wildlife at −{penalty} even a 6 would miss, so the turn must be skipped."
    NOTHING_TO_SKIP = "You can skip a turn only when there is wildlife at your tree."
    CHOP_FIRST = "Chop first! That card has to wait until after the roll."
    ALREADY_CHOPPED = "You have had your chop. Now play a card."
    MUST_PLAY = "You hold a card that is not a Jerk card, so you must play one."
    SHOO_FIRST = "The hippy must be sent to another tree first."
    NOT_IN_HAND = "You can play only a card from your own hand."
    NEEDS_TARGET = "That card must be played on another player."
    TAKES_NO_TARGET = "That card is not played on anyone."
    OWN_TREE = "Choose another player, not yourself."
    HAS_HIPPY = "That tree already has a hippy."
    ONLY_JERKS = "Only a Jerk card can be played in another player’s turn."
    ONLY_BUTTERFINGERS = "Right after a roll, only Butterfingers can be played."
    ONLY_BACK_AT_YA = "Only Back at Ya can answer a card that is on its way."
    SUPER_AXE_MOMENT = "The Super Axe can be played only in your own turn."
    RUBBER_AXE_MOMENT = "The Rubber Axe can be played only before another player’s roll."
    BUTTERFINGERS_MOMENT = "Butterfingers can be played only right after a roll."
    BACK_AT_YA_MOMENT = "Back at Ya only answers a Grow or Wildlife card that is played on you."
    FERTILIZER = "Fertilizer needs a tree with a chopped card."
    RAIN_DANCE = "Rain Dance needs another player with a chopped card."
    STAMPEDE = "A Stampede needs wildlife at your own tree."
    STICKY_FINGERS = "That player has no card to steal."
    CHAINSAW = "The Chainsaw cannot cut a tree’s last card."
    REPELLENT = "Repellent needs a hippy at your own tree."
