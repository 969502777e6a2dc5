"""What a game can ask of those who sit at its table."""

from enum import StrEnum, auto


class Expression(StrEnum):
    """What a face shows."""

    CALM = auto()
    THINK = auto()
    GRIN = auto()
    GASP = auto()
    WINCE = auto()
    SULK = auto()
    CHEER = auto()
    FIRE = auto()
    """Red in the face and steaming, with the mouth wide open for a flame."""


class Occasion(StrEnum):
    """A public moment at which a computer may speak. Each is told from the speaker's side."""

    # The table cues these four at the start and the end.
    HELLO = auto()
    REMATCH = auto()
    WIN = auto()
    LOSS = auto()

    # Each game cues these.
    GAIN = auto()
    """Something went very well: a rich trick, a big meal, a round won."""
    SETBACK = auto()
    """Something went badly, and no other occasion fits."""
    PRAISE = auto()
    """Somebody else did very well."""
    PAYBACK = auto()
    """The speaker has just played a trick on somebody: a Jerk card, a catch, a snake."""
    FOURTH_HYENA = auto()
    CRITICAL_CHOP = auto()
    TREE_FELLED = auto()
    PEPPER_TAKEN = auto()
    PEPPER_PASSED = auto()
    """The speaker has got rid of a pepper, by passing it on or back."""
    ANIMAL_CAUGHT = auto()
    """The speaker's own animal was caught."""
