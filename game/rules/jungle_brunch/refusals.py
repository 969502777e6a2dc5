"""Why Jungle Brunch refuses a step."""

from game.rules.errors import Reason


class Why(Reason):
    """This game's own reasons for refusing a step."""

    NOT_A_PLACE = "{text} is not a place on the table, such as 2u or 2d."
    WRONG_DECK = "The deck of seat {seat} must be shuffled next."
    NOT_IN_HAND = "Both animals must come from your own hand."
    CUB_NEEDS_PARENT = "A cub needs an elephant, a buffalo or a monkey as the other card."
    PAIR_FIRST = "Two animals must be played first."
    HOST_FIRST = "The bat must land first."
    PLANT_FIRST = "The animal whose turn it is must take a plant first."
    PREY_FIRST = "The hunter whose turn it is must take its prey first."
    HERD_IS_SAFE = "A herd is safe from bats, snakes, tigers and vultures."
    NOT_A_HOST = "A bat lands only on an elephant, a buffalo, a monkey or a warthog."
    HAS_A_BAT = "That animal already has a bat."
    NO_SUCH_PLANT = "That plant is not on the table."
    MENU_ORDER = "This animal must eat {plant} while the table has any, even a hunger card."
    WARTHOG_MENU = "A warthog digs for bananas and grass only."
    NOT_PREY = "Only a buffalo or a monkey can be hunted."
    PREY_GONE = "That animal has already left the table."
    OWN_ANIMAL = "A vulture never takes its owner’s animals."
    BUFFALO_FIRST = "If they are equally strong, a buffalo is taken before a monkey."
    STRONGEST = "A tiger must take the strongest lone buffalo or monkey."
    ATE_HUNGER = "A vulture must take an animal that ate a hunger card, while there is one."
    WENT_UNFED = "A vulture must take an animal that went hungry, while there is one."
    FED_LAST = "The vulture must take the rival’s buffalo or monkey that ate last."
