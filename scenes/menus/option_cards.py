"""The cards on the seating table, each of which says in plain words what it chooses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules import Option, Options
from game.rules.options import OPEN_HANDS
from game.text import Words, series
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import Style, body, bold
from scenes.kit.ui.widgets import Button, Control, Look, TickBox
from scenes.menus import words
from scenes.table.listing import GameListing, OptionWords


@dataclass(frozen=True, kw_only=True)
class NoteCard(Button):
    """A button whose note may take two lines."""

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        label, note = face.inset(8, 3).cut_top(27)
        canvas.text(self.label, label, bold(19, ink), alpha)
        canvas.text(self.note, note, body(15, ink))


class SwitchStrip(TickBox):
    """A low tick box, with its note beside its label."""

    def _paint_words(self, canvas: Canvas, room: Box, style: Style, alpha: float) -> None:
        label, note = room.cut_left(160, 6)
        canvas.text(self.label, label, bold(19, style.colour, "left"), alpha)
        canvas.text(self.note, note, body(15, style.colour, "left"))


def length_controls(
    box: Box, option: Option, said: OptionWords, value: int, choose: Callable[[int], None]
) -> list[Control]:
    """The number lies between a minus and a plus."""
    less, rest = box.cut_left(38, 3)
    more, middle = rest.cut_right(38, 3)
    following = value + 1 if value + 1 in option.values else option.values[0]
    steps = (less, -1, words.SHORTER, "minus"), (more, 1, words.LONGER, "plus")
    return [
        NoteCard(
            middle, partial(choose, following), label=said.value(value), note=said.explanation
        ),
        *(
            Button(
                place,
                partial(choose, value + step),
                label=label,
                group=said.value(value),
                icon=f"icons/{icon}",
                enabled=value + step in option.values,
                compact=True,
            )
            for place, step, label, icon in steps
        ),
    ]


def play_button(box: Box, start: Callable[[], None], minutes: int, ready: bool) -> Button:
    return Button(
        box,
        start,
        label=words.PLAY,
        note=words.MINUTES.format(count=minutes) if ready else "",
        icon="icons/play",
        look=Look.PRIMARY,
        size=30,
        enabled=ready,
        default=True,
    )


def summary(listing: GameListing, options: Options) -> Words:
    """The house rules in one line."""
    parts = [
        said.label if isinstance(value, bool) else said.value(value)
        for name, value in options.items()
        if (said := listing.options.get(name))
    ]
    if OPEN_HANDS in options:
        parts.append(words.OPEN_HANDS)
    if len(options) > len(parts):
        parts.append(words.OWN_CARDS)
    return series(parts) if parts else words.STANDARD_RULES
