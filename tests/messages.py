"""Every Message that a translator will be given."""

from importlib import import_module
from pathlib import Path

from game.narration.refusals import sentence_of
from game.rules import GAMES
from game.rules.errors import Reason
from game.teaching.lesson import lesson
from game.teaching.rulebook import rulebook
from game.text import Message

ROOT = Path(__file__).parents[1]
SOURCES = sorted(path for package in ("game", "scenes") for path in (ROOT / package).rglob("*.py"))


def constants(path):
    module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    return {name: value for name, value in vars(module).items() if name.isupper()}


def leaves(value):
    """What is in a value, through any dictionaries and tuples."""
    if isinstance(value, dict | tuple | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)
    else:
        yield value


def marked_messages():
    for game in GAMES.values():
        assert game.view_type  # Imports the game's rules, and so its refusals.
    everything = [
        [constants(path) for path in SOURCES if path.name == "words.py"],
        [sentence_of(reason) for reasons in Reason.__subclasses__() for reason in reasons],
        [rulebook(game) for game in GAMES],
        [cue.sentence for game in GAMES for cue in lesson(game).cues],
    ]
    return {each for each in leaves(everything) if isinstance(each, Message)}
