"""A game's cards as an owner of the box may put them right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.text import Words
from scenes.kit.render.pictures import Picture


class BoxCard(NamedTuple):
    """A card as the chosen values make it."""

    picture: Picture
    name: Words
    fields: Mapping[str, Words]
    """The label of each option that bears on it, by the option's name."""


class BoxPage(NamedTuple):
    title: Words
    note: Words
    cards: Sequence[BoxCard]
