"""The things that a seat can do, and that goals, badges and awards go by."""

from enum import StrEnum, auto
from typing import NamedTuple


class Deed(StrEnum):
    """Something that is counted for a seat."""

    WIN = auto()
    LEAD = auto()
    SECOND_PLACE = auto()
    GAME_PLAYED = auto()

    TRICK = auto()
    CROWNS = auto()
    MOUSE_TRICK = auto()
    MOUSE_OVER_ELEPHANT = auto()
    EAGLE_FIGHT = auto()
    EAGLE_FLIGHT = auto()
    PUSH = auto()
    BLOCK = auto()
    LEAD_GIVEN = auto()
    HYENAS_GIVEN = auto()

    FOOD = auto()
    FIERCE_HUNTER = auto()
    HERD_FED = auto()
    CUB_FED = auto()
    TIGER_CATCH = auto()
    WARTHOG_PLANT = auto()
    BAT_ON_RIVAL = auto()
    RIVAL_SCARED = auto()
    VULTURE_CATCH = auto()
    PREY_CAUGHT = auto()
    WAS_CAUGHT = auto()
    RAN_AWAY = auto()
    PLANT_EATEN = auto()

    WILDLIFE_SENT = auto()
    CHOP_AGAIN = auto()
    GROWN_BACK = auto()
    CHOP_PAST_WILDLIFE = auto()
    SKIP = auto()
    CRITICAL = auto()
    JERK_CARD = auto()
    HIPPY_SENT = auto()
    CHOP_MISSED = auto()
    CARD_STOLEN = auto()
    CARD_GIVEN = auto()

    DUCKS_IN_A_ROW = auto()
    PEPPER_PASSED = auto()
    PEPPER_LED_AWAY = auto()
    SAFE_TRICK = auto()
    OFF_COLOUR = auto()
    COOL_ROUND = auto()
    PEPPER_TAKEN = auto()
    PEPPER_DEALT = auto()
    HOT_TRICK = auto()
    LONE_TRICK = auto()
    TRICK_DODGED = auto()
    DISH_TAKEN = auto()
    LEFTOVER = auto()


BESTS = frozenset({Deed.CROWNS, Deed.HYENAS_GIVEN, Deed.DUCKS_IN_A_ROW})
"""Of these a game's highest amount counts. All others add up."""

Deeds = dict[Deed, int]


class Done(NamedTuple):
    """One seat did one deed."""

    seat: int
    deed: Deed
    amount: int = 1
