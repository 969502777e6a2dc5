"""Choosing through whose eyes a finished game is seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from game.play.seating import Seat
from game.rules import ALL_SEEING
from scenes.history import words
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.kit.theme import Colour
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table.avatar import Avatar

_ROW = 72


@dataclass(frozen=True, kw_only=True)
class SeatButton(Button):
    """A portrait, with the name beside it unless the button is compact."""

    seats: Sequence[Seat]
    seat: int

    def paint_content(self, canvas: Canvas, face: Box, ink: Colour, alpha: float) -> None:
        side = face.h - 8
        portrait, name = (face, None) if self.compact else face.inset(8, 0).cut_left(side, 10)
        canvas.draw(Avatar.among(self.seats, self.seat, side), portrait.center)
        if name:
            canvas.text(self.label, name, bold(self.size, ink, "left"))


class ViewpointScene(Dialog):
    """Asks whose cards a playback should show."""

    def __init__(
        self, app: App, seats: Sequence[Seat], viewer: int, choose: Callable[[int], None]
    ) -> None:
        self._columns = 2 if len(seats) in (2, 4) else 3
        self._rows = 1 + ceil(len(seats) / self._columns)
        super().__init__(app, words.VIEW_TITLE, 780, 104 + _ROW * self._rows)
        self._seats, self._viewer, self._choose = seats, viewer, choose

    def controls(self) -> Sequence[Control]:
        top, *rows = self.body.rows(self._rows, 10)
        boxes = [box for row in rows for box in row.columns(self._columns, 10)]
        everything = Button(
            top,
            partial(self._pick, ALL_SEEING),
            label=words.ALL_OPEN,
            icon="icons/cards",
            look=self._look(ALL_SEEING),
            default=True,
        )
        seats = [
            SeatButton(
                box,
                partial(self._pick, seat),
                label=sitter.name,
                look=self._look(seat),
                seats=self._seats,
                seat=seat,
            )
            for seat, (sitter, box) in enumerate(zip(self._seats, boxes, strict=False))
        ]
        return [everything, *seats, *self.close_button(Action.VIEWPOINT)]

    def _look(self, viewer: int) -> Look:
        return Look.CHOSEN if viewer == self._viewer else Look.PLAIN

    def _pick(self, viewer: int) -> None:
        self._choose(viewer)
        self.close()
