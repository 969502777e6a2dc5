"""A sheet is all that one phone's page shows. `assets/phone/sheet.d.ts` has the same types."""

from msgspec import Struct


class Item(Struct, kw_only=True):
    key: str
    name: str
    rule: str = ""
    note: str = ""
    picture: str = ""


class Row(Struct):
    title: str
    items: list[Item]


class Choice(Struct, kw_only=True):
    """Items to tap in order. It has either a step or a refusal."""

    picks: tuple[str, ...]
    step: str = ""
    refusal: str = ""
    confirm: str = ""


class Door(Struct, tag="door", kw_only=True):
    """For a phone that has yet to say who holds it."""

    people: list[Item]
    faces: list[Item]
    """Empty if no new person can be made."""
    notice: str


class Bench(Struct, tag="bench", kw_only=True):
    """For a phone with nothing to play."""

    me: Item | None
    line: str


class Hand(Struct, tag="hand", kw_only=True):
    """For a phone at a table."""

    at: str
    me: Item
    heading: str
    seats: list[Item]
    actor: str
    line: str
    second_line: str
    my_turn: bool
    hand: list[Item]
    rows: list[Row]
    buttons: list[Item]
    die: Item | None
    choices: list[Choice]
    advised: tuple[str, ...]
    can_hint: bool
    can_undo: bool
    can_wait: bool
    rules: str


Sheet = Door | Bench | Hand
