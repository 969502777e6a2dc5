"""What the rules raise, and the refusals that every game shares."""

from enum import Enum
from reprlib import Repr

_short = Repr()
_short.maxstring = 40


def quoted(text: str) -> str:
    """Foreign text made fit for a one-line message: escaped, and shortened if long."""
    return _short.repr(text)


def english_name(thing: Enum) -> str:
    return thing.name.lower()


class Reason(Enum):
    """Base of the lists of refusals. Each value is a whole sentence with named placeholders.

    A number that stands by a noun is named `count`, so that a translation can have plural forms.
    """


class Refusal(Reason):
    """The reasons for refusing that every game shares."""

    GAME_OVER = "The game is already over."
    NOT_NOW = "That cannot be done at this point of the game."
    CHANCE_NEXT = "A “{kind}” step must come next."
    NO_SUCH_SEAT = "There is no seat {seat} at this table."
    CARD_TOO_OFTEN = "The card {card} appears too often."
    CARD_MISSING = "The card {card} is missing."
    CARD_NOT_IN_PLAY = "The card {card} does not belong among these cards."
    NOT_A_STEP = "{text} is not a step of this game."
    NOT_A_CARD = "{text} is not a card of this game."
    NOT_A_SEAT = "{text} is not a seat number."
    PLAYER_COUNT = "{title} is for {fewest} to {count} players, not {players}."
    EXACT_PLAYER_COUNT = "{title} is for {count} players, not {players}."
    UNKNOWN_OPTION = "{title} has no option {option}."
    OPTION_IS_A_SWITCH = "The option {option} must be true or false, not {value}."
    OPTION_OUT_OF_RANGE = "The option {option} must be from {least} to {most}, not {value}."
    OPTION_NEEDS_PLAYERS = "The option {option} needs at least {count} players."


class RulesError(ValueError):
    """Something that the rules refuse. It carries a sentence and its values, and prints in English.

    An Enum among the values is a thing to be named, such as a colour. Text is quoted as it is.
    """

    def __init__(self, reason: Reason, **values: Enum | str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    def __str__(self) -> str:
        named = {k: english_name(v) if isinstance(v, Enum) else v for k, v in self.values.items()}
        return str(self.reason.value).format(**named)


class SetupError(RulesError):
    """A player count or an option that the game does not have."""


class MalformedStepError(RulesError):
    """Text that is no step in the game's notation."""


class IllegalStepError(RulesError):
    """A well-formed step that may not be taken now."""
