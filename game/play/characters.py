"""The twelve computer characters, and the faces that people can have."""

from typing import NamedTuple

from game.ai.levels import Habit, Level


class Character(NamedTuple):
    """A computer player. Its key and its name are stored with a game, and never translated."""

    key: str
    name: str
    level: Level
    habit: Habit


CAST = {
    character.key: character
    for character in (
        Character("pip", "Pip", Level.EASY, Habit.BOLD),  # duckling
        Character("clover", "Clover", Level.EASY, Habit.CAREFUL),  # rabbit
        Character("hazel", "Hazel", Level.EASY, Habit.VENGEFUL),  # hedgehog
        Character("momo", "Momo", Level.MEDIUM, Habit.BOLD),  # otter
        Character("bruno", "Bruno", Level.MEDIUM, Habit.CAREFUL),  # bear
        Character("ziggy", "Ziggy", Level.MEDIUM, Habit.VENGEFUL),  # raccoon
        Character("sable", "Sable", Level.HARD, Habit.VENGEFUL),  # lynx
        Character("roxy", "Roxy", Level.HARD, Habit.BOLD),  # fox
        Character("willa", "Willa", Level.HARD, Habit.CAREFUL),  # sheep
        Character("tuck", "Tuck", Level.EXPERT, Habit.CAREFUL),  # tortoise
        Character("olive", "Olive", Level.EXPERT, Habit.VENGEFUL),  # owl
        Character("magnus", "Magnus", Level.EXPERT, Habit.BOLD),  # walrus
    )
}

RELATIVES = {
    Level.EASY: ("Pia", "Peep", "Posy", "Puddle", "Pebble", "Pickle", "Poppy", "Pudding"),
    Level.MEDIUM: ("Mika", "Marlo", "Minnow", "Moss", "Maple", "Mango", "Muddle", "Misty"),
    Level.HARD: ("Shadow", "Silver", "Slate", "Smoke", "Sorrel", "Spruce", "Storm", "Swift"),
    Level.EXPERT: ("Tilda", "Toffee", "Thistle", "Truffle", "Tansy", "Teasel", "Tundra", "Trundle"),
}
"""Names for a character whose own is taken. Games of release 1.0 have them in their seats."""

FACES = (
    *("explorer", "puffs", "ginger", "bob", "grandpa", "plaits", "beard", "grandma", "curls"),
    *("scarf", "spikes", "turban", "toddler", "locs", "silver", "elder"),
)
"""People's faces. Somebody who has chosen none gets the one at their seat's number."""


def characters_of(level: Level) -> tuple[Character, ...]:
    """The level's three, with its leader first."""
    return tuple(character for character in CAST.values() if character.level == level)
