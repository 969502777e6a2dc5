import pickle
import struct
from datetime import date
from gettext import GNUTranslations
from io import BytesIO

import pytest

from game.text import (
    ENGLISH,
    ExplainedError,
    Language,
    capitalized,
    counted,
    dated,
    either,
    lines,
    listed,
    percent,
    sentences,
    text,
)
from tests.pseudo import PSEUDO, bare_english, speaking

TIGER, BAT = text("tiger", context="animal"), text("bat", context="animal")
OWNED = text("{name}’s {animal}")
TAKES = text("{hunter} takes {prey}.")
POINTS = counted("{count} point", "{count} points")


def language(code, plural_rule, entries):
    """From a real .mo file, in which U+0004 ends a context and U+0000 parts the plural forms."""
    header = f"Content-Type: text/plain; charset=UTF-8\nPlural-Forms: {plural_rule}\n"
    entries = {"": header, **entries}
    strings = [each.encode() for each in (*entries, *entries.values())]
    content = struct.pack("<7I", 0x950412DE, 0, len(entries), 28, 28 + 8 * len(entries), 0, 0)
    offset = 28 + 8 * len(strings)
    for each in strings:
        content += struct.pack("<2I", len(each), offset)
        offset += len(each) + 1
    return Language(code, GNUTranslations(BytesIO(content + b"\0".join([*strings, b""]))))


GERMAN = language(
    "de",
    "nplurals=2; plural=n != 1;",
    {
        "{hunter} takes {prey}.": "{hunter} fängt {prey:acc}.",
        "{name}’s {animal}": "{animal} von {name}",
        "animal\x04tiger": "der Tiger",
        "animal:acc\x04tiger": "den Tiger",
        "animal\x04bat": "die Fledermaus",
        "sport\x04bat": "der Schläger",
        "end of a list\x04{first} and {last}": "{first} und {last}",
        "{number}%": "{number} %",
        "date\x04{day} {month} {year}": "{day}. {month} {year}",
        "month in a date\x04May": "Mai",
    },
)
POLISH = language(
    "pl",
    "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;",
    {"{count} point\0{count} points": "{count} punkt\0{count} punkty\0{count} punktów"},
)


def test_one_message_is_rendered_in_two_languages_side_by_side():
    message = TAKES.format(hunter="Ada", prey=BAT)
    rendered = [message.render(each) for each in (GERMAN, ENGLISH, GERMAN)]
    assert rendered == ["Ada fängt die Fledermaus.", "Ada takes bat.", "Ada fängt die Fledermaus."]


def test_a_message_prints_in_the_language_of_the_moment_and_not_of_its_making():
    with speaking(GERMAN):
        message = OWNED.format(name="Ada", animal=TIGER)
        assert str(message) == "der Tiger von Ada"
    assert str(message) == "Ada’s tiger"


def test_messages_are_values():
    one, other = TAKES.format(hunter="A", prey=BAT), TAKES.format(prey=BAT).format(hunter="A")
    assert len({one, other, pickle.loads(pickle.dumps(one))}) == 1
    assert one != one.format(hunter="B")
    assert TAKES.values == ()


def test_a_context_keeps_equal_english_apart():
    assert text("bat", context="sport").render(GERMAN) == "der Schläger"
    assert BAT.render(GERMAN) == "die Fledermaus"


@pytest.mark.parametrize(
    ("count", "english", "polish"),
    [
        (0, "0 points", "0 punktów"),
        (1, "1 point", "1 punkt"),
        (-1, "-1 point", "-1 punkt"),
        (12, "12 points", "12 punktów"),
        (22, "22 points", "22 punkty"),
    ],
)
def test_each_language_has_its_own_plural_forms(count, english, polish):
    message = POINTS.format(count=count)
    assert (str(message), message.render(POLISH)) == (english, polish)


@pytest.mark.parametrize(
    ("prey", "german"),
    [
        (TIGER, "den Tiger"),
        (BAT, "die Fledermaus"),
        (OWNED.format(name="Bo", animal=TIGER), "den Tiger von Bo"),
        (listed([TIGER, BAT, TIGER]), "den Tiger, die Fledermaus und den Tiger"),
        ("Bo", "Bo"),
        (3, "3"),
    ],
)
def test_a_translation_can_ask_for_a_case(prey, german):
    assert TAKES.format(hunter="Ada", prey=prey).render(GERMAN) == f"Ada fängt {german}."


def test_a_sentence_gets_its_capital_but_a_typed_name_never_does():
    message = TAKES.format(hunter=OWNED.format(name="bo", animal=TIGER), prey=BAT)
    assert str(message) == "bo’s tiger takes bat."
    assert message.render(GERMAN) == "Der Tiger von bo fängt die Fledermaus."


def test_a_phrase_gets_a_capital_only_when_it_is_asked_for():
    pair = listed([TIGER, BAT])
    assert (str(pair), str(capitalized(pair))) == ("tiger and bat", "Tiger and bat")
    assert capitalized("bo") == "bo"


@pytest.mark.parametrize("name", ["{prey}", "{", "%s", "{0.__class__}"])
def test_a_typed_name_is_no_format_string(name):
    hunter = OWNED.format(name=name, animal=TIGER)
    assert str(TAKES.format(hunter=hunter, prey=name)) == f"{name}’s tiger takes {name}."


def test_a_value_that_is_missing_fails_loudly():
    with pytest.raises(KeyError, match="prey"):
        str(TAKES.format(hunter="Ada"))


def test_numbers_and_names_take_pythons_layouts():
    assert str(text("{name:<4}{share:6.1%}").format(name="Bo", share=0.25)) == "Bo   25.0%"


def test_lists_of_any_length():
    shown = [str(listed("abcd"[:length])) for length in range(5)]
    assert shown == ["", "a", "a and b", "a, b and c", "a, b, c and d"]
    assert str(either("abc")) == "a, b or c"
    assert str(sentences(["One.", "", "Two."])) == "One. Two."
    numbers = [str(number) for number in range(2000)]
    assert str(lines(numbers)).splitlines() == numbers


def test_shares_and_dates_follow_the_language():
    both = percent(1 / 3), dated(date(2026, 5, 3))
    assert [str(each) for each in both] == ["33%", "3 May 2026"]
    assert [each.render(GERMAN) for each in both] == ["33 %", "3. Mai 2026"]


def test_an_error_keeps_its_message_on_the_way_from_another_process():
    error = pickle.loads(pickle.dumps(ExplainedError(TIGER)))
    assert (str(error), error.message.render(GERMAN)) == ("tiger", "der Tiger")


def test_the_pseudo_language_shows_up_english_that_was_handed_in_as_a_value():
    shown = TAKES.format(hunter="Ada", prey=listed([TIGER, "bat"])).render(PSEUDO)
    assert bare_english(shown, ["Ada"]) == ["bat"]


def test_a_phrase_that_begins_a_later_sentence_gets_its_capital_too():
    message = text("Look! {card} wins, and {card} leads.").format(card=text("the bat"))
    assert str(message) == "Look! The bat wins, and the bat leads."
