"""A page of cards, each over the controls for its numbers."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from game.text import Words, capitalized
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import zoom_to_fit
from scenes.kit.render.text import body
from scenes.kit.ui.stepper import Stepper
from scenes.kit.ui.widgets import Control, Look, TickBox
from scenes.menus.house_rules import words
from scenes.menus.house_rules.choices import Choices
from scenes.table.card_box import BoxCard, BoxPage

_MOST_IN_ONE_ROW = 4
_TALLEST_CELL = 420
_WIDEST_FIELD = 168
_CAPTION, _CONTROL = 21, 40


class _Field(NamedTuple):
    card: BoxCard
    name: str
    box: Box


class CardsPage:
    """Lays out one page of a game's box. It is made afresh whenever a number has changed."""

    def __init__(self, page: BoxPage, choices: Choices, box: Box) -> None:
        self.title: Words = page.title
        self.note: Words = page.note
        self._choices = choices
        self._pictures: list[tuple[BoxCard, Box]] = []
        self._fields: list[_Field] = []
        rows = 1 if len(page.cards) <= _MOST_IN_ONE_ROW else 2
        box = box._replace(h=min(box.h, _TALLEST_CELL * rows))
        columns = ceil(len(page.cards) / rows)
        cells = [cell for row in box.rows(rows, 14) for cell in row.columns(columns, 10)]
        for card, cell in zip(page.cards, cells, strict=False):
            self._lay(card, cell)

    @property
    def names(self) -> list[str]:
        return [field.name for field in self._fields]

    def controls(self) -> Iterator[Control]:
        for field in self._fields:
            if self._choices.option(field.name).is_switch:
                ticked = self._choices.value(field.name)
                yield TickBox(
                    field.box,
                    partial(self._choices.choose, field.name, not ticked),
                    label=field.card.fields[field.name],
                    group=field.card.name,
                    look=Look.CHOSEN if ticked else Look.PLAIN,
                    size=18,
                )
            else:
                yield from self._stepper(field).controls()

    def paint(self, canvas: Canvas) -> None:
        for card, box in self._pictures:
            canvas.draw(card.picture, box.center, zoom=zoom_to_fit(card.picture, box))
        for field in self._fields:
            option = self._choices.option(field.name)
            if not option.is_switch:
                stepper, caption = self._stepper(field), field.card.fields[field.name]
                if stepper.marked:
                    caption = words.WAS.format(field=caption, standard=option.standard)
                stepper.paint(canvas)
                above = field.box._replace(h=_CAPTION).moved(0, -_CAPTION)
                canvas.text(caption, above, body(16, theme.INK))

    def _lay(self, card: BoxCard, cell: Box) -> None:
        picture, below = cell.cut_top(cell.h - (_CAPTION + _CONTROL) * len(card.fields))
        w, h = card.picture.size
        self._pictures.append((card, picture.cut_bottom(min(picture.h, picture.w * h / w))[0]))
        for name, row in zip(card.fields, below.rows(len(card.fields)), strict=True):
            line = row.cut_bottom(_CONTROL)[0]
            box = Box.around(line.center, min(line.w, _WIDEST_FIELD), line.h)
            self._fields.append(_Field(card, name, box))

    def _stepper(self, field: _Field) -> Stepper:
        card, name, box = field
        value = self._choices.value(name)
        return Stepper(
            box,
            words.FIELD_OF.format(card=capitalized(card.name), field=card.fields[name]),
            value,
            partial(self._choices.choose, name),
            marked=value != self._choices.option(name).standard,
        )
