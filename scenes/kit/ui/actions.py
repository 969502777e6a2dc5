"""What a person can ask for without pointing. `bindings` says which keys and buttons ask."""

from enum import Enum, auto


class Action(Enum):
    """Scenes and controls hear of these, and never of keys or of a pad's buttons."""

    CONFIRM = auto()
    GO_ON = auto()
    """Hurries, or presses the button that moves things on. It never plays a card."""
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    READ_ALOUD = auto()
    SAY_HAND = auto()
    SAY_TABLE = auto()
    SAY_SCORES = auto()
    SAY_AGAIN = auto()
    MENU = auto()
    RULES = auto()
    LOG = auto()
    LAST_TRICK = auto()
    ENLARGE = auto()
    PHONES = auto()
    GOALS = auto()
    HINT = auto()
    WHY_NOT = auto()
    UNDO = auto()
    PASS = auto()
    ASK_ME = auto()
    VIEWPOINT = auto()
    SKIP = auto()
    REMATCH = auto()
    NUMBER_1 = auto()
    NUMBER_2 = auto()
    NUMBER_3 = auto()
    NUMBER_4 = auto()
    NUMBER_5 = auto()
    NUMBER_6 = auto()
    NUMBER_7 = auto()
    NUMBER_8 = auto()
    NUMBER_9 = auto()
    # These share a key with an action that is never on the same screen.
    SWAP = SKIP
    REVIEW = REMATCH

    @property
    def confirms(self) -> bool:
        return self in (Action.CONFIRM, Action.GO_ON)


ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
NUMBERS = tuple(Action[f"NUMBER_{number}"] for number in range(1, 10))
"""One for each seat or tab, in order."""
READING = (
    Action.READ_ALOUD,
    Action.SAY_HAND,
    Action.SAY_TABLE,
    Action.SAY_SCORES,
    Action.SAY_AGAIN,
)
"""These work on every screen, even in a text box, and no scene hears of them."""
