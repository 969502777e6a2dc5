"""All timings, in seconds at normal speed, and the curves that motion follows."""

SPEEDS = {"relaxed": 0.65, "normal": 1.0, "fast": 2.0, "instant": 1e6}
HURRY = 7.0

# These follow the speed setting.
MOVE = 0.28
STAGGER = 0.045
"""Between one dealt card and the next."""
BEAT = 0.3
"""A breath between two things that happen."""
READ = 1.0
"""Long enough to take in a finished trick or a short line."""
FLOURISH = 0.8
SUMMARY = 6.0
"""How long a summary stays when no person is at the table."""

# These do not.
TRANSITION = 0.22
TIP_DELAY = 0.9
POINTER_REST = 0.35
"""Until what the pointer is on is read aloud."""
DEBOUNCE = 0.25
"""After a move or a change of screen, no click or confirming key counts for this long."""
DOUBLE_CLICK = 0.5
"""Nor does a click in the same place, or the same key again, for this long: Windows' default."""
REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.06
PAD_REPEAT_INTERVAL = 0.11
LONGEST_FRAME = 0.05
"""A stalled window resumes where it was, instead of jumping ahead."""
FOLLOW_RATE = 22.0
_NOTICING, _LETTERS_A_SECOND = 2.0, 8


def reading_seconds(letters: int) -> float:
    """About how long a child who is learning to read takes over a message."""
    return _NOTICING + letters / _LETTERS_A_SECOND


def pace(speed: str, hurried: bool = False) -> float:
    """How many seconds of the table's time pass in one real second."""
    return SPEEDS[speed] * (HURRY if hurried else 1)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in(t: float) -> float:
    return t * t


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """From 0 up to 1 and back."""
    return 4 * t * (1 - t)


def follow(value: float, goal: float, seconds: float, close_enough: float = 0.02) -> float:
    """Eases towards a goal that may itself be moving, and does arrive."""
    value += (goal - value) * min(1.0, FOLLOW_RATE * seconds)
    return goal if abs(goal - value) < close_enough else value
