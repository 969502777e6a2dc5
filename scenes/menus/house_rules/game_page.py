"""The page with the length of the game and its switches."""

from collections.abc import Iterator
from functools import partial

from game.rules import Option
from game.text import Words, sentences
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus.house_rules import words
from scenes.menus.house_rules.choices import Choices
from scenes.table.listing import GameListing

_ROW, _GAP = 164, 12
_WIDEST_BUTTON = 170


class GamePage:
    """Shows each option of a game with what it means, over a row of its values."""

    title: Words = words.THE_GAME
    note: Words = words.FOR_NEW_GAMES

    def __init__(self, listing: GameListing, choices: Choices, box: Box) -> None:
        self._options = listing.options
        self._choices = choices
        self._box = box

    @property
    def names(self) -> list[str]:
        return list(self._options)

    def controls(self) -> Iterator[Control]:
        for name, row in self._rows():
            option = self._choices.option(name)
            values = [type(option.standard)(value) for value in option.values]
            line = row.inset(18, 14).cut_bottom(58)[0]
            line = line._replace(w=min(line.w, _WIDEST_BUTTON * len(values)))
            for value, box in zip(values, line.columns(len(values), 8), strict=True):
                yield Button(
                    box,
                    partial(self._choices.choose, name, value),
                    label=words.SWITCH[bool(value)] if option.is_switch else str(value),
                    group=self._options[name].label,
                    note=_remark(option, value),
                    look=Look.CHOSEN if value == self._choices.value(name) else Look.PLAIN,
                )

    def paint(self, canvas: Canvas) -> None:
        for name, row in self._rows():
            option, said = self._choices.option(name), self._options[name]
            label, explanation = said.label, said.explanation
            if not option.is_switch:
                chosen = said.value(self._choices.value(name))
                label = words.CHOSEN_LENGTH.format(label=label, value=chosen)
            if option.players:
                needs = words.NEEDS_PLAYERS.format(count=option.players)
                explanation = sentences([explanation, needs])
            canvas.panel(row, theme.WHITE, 16, theme.TAN, 1)
            head, rest = row.inset(18, 12).cut_top(34)
            canvas.text(label, head, bold(23, theme.DARK_GREEN, "left"))
            canvas.text(explanation, rest.cut_top(42)[0], body(19, theme.INK, "left"))

    def _rows(self) -> Iterator[tuple[str, Box]]:
        for index, name in enumerate(self._options):
            yield name, self._box._replace(h=_ROW).moved(0, index * (_ROW + _GAP))


def _remark(option: Option, value: int) -> Words:
    if value == option.standard:
        return words.STANDARD
    return words.SHORT if value == option.short else ""
