"""The base of all steps, the steps that several games share, and the parts of their notation."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import ClassVar, Generic, TypeVar

from game.rules.errors import IllegalStepError, MalformedStepError, Reason, Refusal, quoted

T = TypeVar("T")
CardT = TypeVar("CardT")

_SEATS = {str(seat): seat for seat in range(10)}


@dataclass(frozen=True, slots=True)
class Step:
    """One decision or one outcome of chance. `str` gives its notation in a record."""

    verb: ClassVar[str]
    """The first word of the notation. Records hold it, so it must never change."""

    def __str__(self) -> str:
        """The verb, then its fields; a plain tuple is spelled out."""
        words = [self.verb]
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None:
                words.extend(map(str, value if type(value) is tuple else (value,)))
        return " ".join(words)


@dataclass(frozen=True, slots=True)
class Deal(Step, Generic[CardT]):
    """The whole deck, top card first."""

    verb = "deal"
    cards: tuple[CardT, ...]


@dataclass(frozen=True, slots=True)
class First(Step):
    """Chance, or the people at the table, seat the starting player."""

    verb = "first"
    seat: int


@dataclass(frozen=True, slots=True)
class Pass(Step):
    """Declines what was offered."""

    verb = "pass"


PASS = Pass()


def split(text: str) -> list[str]:
    """The words of a step, with its verb in lower case."""
    words = text.split()
    return [words[0].lower(), *words[1:]] if words else []


def read(word: str, meanings: Mapping[str, T], otherwise: Reason = Refusal.NOT_A_CARD) -> T:
    """What one word of a step stands for, in either letter case."""
    for spelling in (word, word.lower(), word.upper()):
        if spelling in meanings:
            return meanings[spelling]
    raise MalformedStepError(otherwise, text=quoted(word))


def read_seat(word: str) -> int:
    return read(word, _SEATS, Refusal.NOT_A_SEAT)


def not_a_step(text: str) -> MalformedStepError:
    return MalformedStepError(Refusal.NOT_A_STEP, text=quoted(text))


def check_shuffle(shuffled: Iterable[Hashable], cards: Iterable[Hashable]) -> None:
    """Refuses `shuffled` unless it is exactly `cards` in some order."""
    given, wanted = Counter(shuffled), Counter(cards)
    for card in given - wanted:
        reason = Refusal.CARD_TOO_OFTEN if card in wanted else Refusal.CARD_NOT_IN_PLAY
        raise IllegalStepError(reason, card=str(card))
    for card in wanted - given:
        raise IllegalStepError(Refusal.CARD_MISSING, card=str(card))
