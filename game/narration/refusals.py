"""The rules' refusals as Messages. The rules hold the English, since they import nothing."""

from enum import Enum

from game.rules.errors import Reason, RulesError, english_name
from game.text import Message, Value


def refusal(error: RulesError) -> Message:
    values = {name: _named(name, value) for name, value in error.values.items()}
    return sentence_of(error.reason).format(**values)


def sentence_of(reason: Reason) -> Message:
    english: str = reason.value
    return Message(english, plural=english if "{count}" in english else "")


def _named(placeholder: str, value: Enum | str | int) -> Value:
    """A game's `words` mark its colours and the like, with the placeholder as their context."""
    return Message(english_name(value), context=placeholder) if isinstance(value, Enum) else value
