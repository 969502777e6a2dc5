"""The things that a seat can do, and that goals and badges ask for."""

from enum import StrEnum, auto
from typing import NamedTuple


class Deed(StrEnum):
    """Something that is counted for a seat. `game/trail/words.py` says each in a sentence."""

    WIN = auto()
    LEAD = auto()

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

    WILDLIFE_SENT = auto()
    CHOP_AGAIN = auto()
    GROWN_BACK = auto()
    CHOP_PAST_WILDLIFE = auto()
    SKIP = auto()
    CRITICAL = auto()
    JERK_CARD = auto()
    HIPPY_SENT = auto()

    DUCKS_IN_A_ROW = auto()
    PEPPER_PASSED = auto()
    PEPPER_LED_AWAY = auto()
    SAFE_TRICK = auto()
    OFF_COLOUR = auto()
    COOL_ROUND = auto()


BESTS = frozenset({Deed.CROWNS, Deed.HYENAS_GIVEN, Deed.DUCKS_IN_A_ROW})
"""Of these a game's highest amount counts. All others add up."""

Deeds = dict[Deed, int]


class Done(NamedTuple):
    """One seat did one deed."""

    seat: int
    deed: Deed
    amount: int = 1
