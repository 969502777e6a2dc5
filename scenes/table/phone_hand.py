"""How a game describes one seat's part of the table to a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Step
from game.text import Words
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.pictures import Picture


class Thing(NamedTuple):
    """A card, a figure or a button. It can be tapped if some `Way` names its key."""

    key: str
    tip: Tip
    picture: Picture | None = None
    note: Words = ""
    """A few words under it."""


class Shelf(NamedTuple):
    """A row of things that lie open on the table."""

    title: Words
    things: Sequence[Thing]


class Way(NamedTuple):
    """The things to tap, in order, for a step. List illegal steps too: they say why not."""

    step: Step
    picks: tuple[str, ...]
    confirm: bool = False
    warning: Words = ""


class PhoneHand(NamedTuple):
    """All that a phone shows of a view. It has ways only while the seat is being asked."""

    hand: Sequence[Thing]
    shelves: Sequence[Shelf]
    ways: Sequence[Way] = ()
    buttons: Sequence[Thing] = ()
    die: Thing | None = None
    first_pick: Words = ""
    """Said in place of the narrator's prompt."""
    second_pick: Words = ""
