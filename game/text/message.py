"""A sentence with named values, which is in no language until it is rendered."""

from dataclasses import dataclass, replace
from functools import lru_cache
from string import Formatter
from typing import TypeAlias

from game.text.language import Language, current_language

_SENTENCE_ENDS = (".", "!", "?", "…")
_SENTENCE_BREAKS = (". ", "! ", "? ")
_SENTENCE_OPENERS = "¡¿"


@dataclass(frozen=True, slots=True)
class Message:
    """An English sentence, label or noun phrase, and the values for its placeholders.

    A translation may ask for a value in a grammatical case, as in `{prey:acc}`. That form is
    looked up under the value's context with the case added: "animal:acc". A phrase that has no
    such entry, like a list, hands the case on to its own values.
    """

    english: str
    plural: str = ""
    """The English for every `count` but 1."""
    context: str = ""
    """Tells a translator what is meant, and keeps equal English apart."""
    values: tuple[tuple[str, "Value"], ...] = ()
    capital: bool = False

    def format(self, **values: "Value") -> "Message":
        """The same message with these values filled in."""
        filled = tuple(sorted((dict(self.values) | values).items()))
        return Message(self.english, self.plural, self.context, filled, self.capital)

    def render(self, language: Language) -> str:
        return _render(self, language, "", False)

    def __str__(self) -> str:
        return self.render(current_language())


Words: TypeAlias = Message | str
"""What can be shown. A `str` is the same in every language: a typed name, a number, a file."""
Value: TypeAlias = Message | str | int | float | None


def text(english: str, context: str = "") -> Message:
    """Marks a literal for translation."""
    return Message(english, context=context)


def counted(one: str, many: str, context: str = "") -> Message:
    """Marks two literals for translation. The value named `count` chooses the form."""
    return Message(one, many, context)


def capitalized(words: Words) -> Words:
    """A phrase that stands alone, as a heading does. A typed name stays as it was typed."""
    return replace(words, capital=True) if isinstance(words, Message) else words


def render(words: Words, language: Language) -> str:
    return words.render(language) if isinstance(words, Message) else words


@lru_cache(maxsize=1024)
def names_in(words: Words) -> tuple[str, ...]:
    """The plain strings that were filled in, at any depth. Those are mostly people's names."""
    if isinstance(words, str):
        return ()
    values = [value for _, value in words.values]
    nested = (name for value in values if isinstance(value, Message) for name in names_in(value))
    return (*(value for value in values if isinstance(value, str)), *nested)


@lru_cache(maxsize=1024)
def _render(message: Message, language: Language, case: str, capital: bool) -> str:
    values = dict(message.values)
    template, case = _template(message, language, case)
    capital = capital or message.capital
    starts_sentence = capital or message.english.endswith(_SENTENCE_ENDS)
    result = ""
    for literal, name, spec, _ in Formatter().parse(template):
        result += literal[:1].upper() + literal[1:] if capital and not result else literal
        if name is None:
            continue
        value, spec = values[name], spec or ""
        own_case, layout = (spec, "") if _is_case(spec) else (case, spec)
        if isinstance(value, Message):
            before = result.rstrip(_SENTENCE_OPENERS)
            first = before.endswith(_SENTENCE_BREAKS) if before else starts_sentence
            value = _render(value, language, own_case, first)
        result += format(value, layout)
    return result


def _template(message: Message, language: Language, case: str) -> tuple[str, str]:
    """The translation, and the case that is left for its values to take."""
    if case:
        declined = _look_up(message, language, f"{message.context}:{case}")
        if declined not in (message.english, message.plural):
            return declined, ""
    return _look_up(message, language, message.context), case


def _look_up(message: Message, language: Language, context: str) -> str:
    if not message.plural:
        return language.singular(context, message.english)
    count = dict(message.values)["count"]
    assert isinstance(count, int)
    return language.plural(context, message.english, message.plural, abs(count))


def _is_case(spec: str) -> bool:
    """Python's own format specifications hold one letter at most."""
    return len(spec) > 1 and spec.isalpha()
