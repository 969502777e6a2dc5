"""What a translator needs of all the words in the app."""

import ast
from collections import Counter
from string import Formatter

from build.generate.messages import ROOT, SOURCES, constants, leaves, marked_messages
from game.text import Message


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_every_message_has_english_and_only_named_placeholders():
    for message in marked_messages():
        assert message.english, message
        assert all(name.isidentifier() for name in placeholders(message.english)), message


def test_plural_forms_have_the_same_placeholders_but_may_spell_out_their_count():
    plurals = [message for message in marked_messages() if message.plural]
    assert plurals
    for message in plurals:
        assert placeholders(message.english) | {"count"} == placeholders(message.plural) | {"count"}


def test_no_two_messages_need_the_same_entry_of_a_catalogue():
    entries = {(each.context, each.english, each.plural) for each in marked_messages()}
    keys = Counter(entry[:2] for entry in entries)
    assert [key for key, uses in keys.items() if uses > 1] == []


def test_words_are_marked_as_literals_in_a_words_module_where_gettext_finds_them():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("text", "counted"):
                arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
                assert path.name == "words.py", (path, node.lineno)
                assert all(isinstance(each, ast.Constant) for each in arguments), (
                    path,
                    node.lineno,
                )


def test_every_marked_literal_reaches_the_translators():
    gathered = {message.english for message in marked_messages()}
    for path in (path for path in SOURCES if path.name == "words.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("text", "counted"):
                assert node.args[0].value in gathered, (path, node.lineno)


def test_all_words_outside_the_window_are_messages():
    for path in [*(ROOT / "game").rglob("words.py"), ROOT / "scenes/commands/words.py"]:
        for name, value in constants(path).items():
            assert all(isinstance(each, Message) for each in leaves(value)), (path, name)
