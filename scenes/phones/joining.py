"""The dialog that shows the code, and who has a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from time import monotonic

import pygame
import segno

from game.ai.levels import Level
from game.play.seating import Seat
from scenes.kit import theme
from scenes.kit.render.pictures import PictureSource, SizedPicture, blank, pixels
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.phones import words
from scenes.phones.link import PhoneLink
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog
from scenes.table.cast.bust import Bust

_ROWS = 9
_PATIENCE = 25.0
"""Seconds without any phone, after which the dialog says what to check."""


@dataclass(frozen=True)
class QrCode(SizedPicture):
    """With squares of whole pixels, which a camera reads best."""

    text: str

    def render(self, scale: float, pictures: PictureSource) -> pygame.Surface:
        rows = list(map(tuple, segno.make(self.text, micro=False).matrix_iter(border=4)))
        cell = max(1, pixels(self.size, scale)[0] // len(rows))
        surface = blank((cell * len(rows),) * 2)
        surface.fill("white")
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                surface.fill("black", (x * cell, y * cell, cell, cell))
        return surface


class JoiningScene(Dialog):
    """Before a game it lists the phones. At a table, each person's seat can be handed on."""

    def __init__(self, app: App, link: PhoneLink) -> None:
        super().__init__(app, words.TITLE, 1160, 680)
        self._link = link
        self._opened = monotonic()
        self._code, rest = self.body.cut_left(420, 24)
        self._buttons, listing = rest.cut_bottom(56, 10)
        self._rows = listing.rows(_ROWS, 4)
        link.invite(True)

    def closed(self) -> None:
        self._link.invite(any(isinstance(each, JoiningScene) for each in self.app.scenes.stack))

    def controls(self) -> Sequence[Control]:
        stop, done = self._buttons.columns(2, 12)
        return [
            *self._row_buttons(),
            Button(stop, self._stop, label=words.STOP),
            Button(done, self.close, label=words.DONE, look=Look.PRIMARY, default=True),
        ]

    def paint_body(self, screen: Screen) -> None:
        link = self._link
        scan, rest = self._code.cut_top(36)
        square, rest = rest.cut_top(380, 4)
        address, code = rest.cut_top(76)
        screen.text(words.SCAN, scan, bold(22, theme.INK))
        screen.draw(QrCode(square.h, square.h, link.server.join_address), square.center)
        typed = words.OR_TYPE.format(address=f"http://{link.server.address}")
        screen.text(typed, address, body(22, theme.INK))
        screen.text(f"{link.code[:3]} {link.code[3:]}", code, title(52, theme.DARK_GREEN))
        for (number, seat), row in zip(self._seats(), self._rows, strict=False):
            face, line = row.cut_left(row.h, 8)
            name, state = line.cut_left(230)[0].rows(2)
            screen.draw(Bust(face.w, face.h, seat.face), face.center)
            screen.text(seat.name, name, bold(20, theme.INK, "left"))
            if self._on_phone(number) and link.is_away(seat):
                away = words.OPEN if number in link.party.open_seats else words.AWAY
                screen.text(away, state, body(16, theme.RED, "left"))
        free = self._rows[len(self._seats()) :]
        if not link.anybody_came and free:
            stuck = monotonic() - self._opened > _PATIENCE
            room = free[0]._replace(h=free[-1].bottom - free[0].y)
            screen.text(
                words.TROUBLE if stuck else words.NOBODY_YET, room, body(22, theme.SOFT_INK)
            )

    def _seats(self) -> list[tuple[int | None, Seat]]:
        if record := self._link.record:
            return [(number, record.seats[number]) for number in record.people]
        return [(None, holder) for holder in self._link.holders]

    def _on_phone(self, number: int | None) -> bool:
        record = self._link.record
        return not record or number in self._link.seats_at(record)

    def _row_buttons(self) -> Iterator[Button]:
        link = self._link
        for (number, seat), row in zip(self._seats(), self._rows, strict=False):
            screen, phone, last = row.cut_left(290)[1].inset(0, 3).columns(3, 6)
            button = partial(Button, group=seat.name, size=18)
            if number is None:
                yield button(last, partial(link.dismiss, seat), label=words.REMOVE)
                continue
            on_phone = self._on_phone(number)
            taken = on_phone and number not in link.party.open_seats
            looks = (Look.PLAIN, Look.CHOSEN) if on_phone else (Look.CHOSEN, Look.PLAIN)
            hand_over, label = (
                partial(link.hand_over, number),
                words.NEW_PHONE if taken else words.ON_PHONE,
            )
            yield button(screen, hand_over, label=words.ON_SCREEN, look=looks[0])
            yield button(phone, partial(hand_over, True), label=label, look=looks[1])
            yield button(last, partial(self._ask, number, seat), label=words.COMPUTER)

    def _ask(self, number: int, seat: Seat) -> None:
        question = words.COMPUTER_QUESTION.format(name=seat.name)
        act = partial(self._link.hand_over, number, level=Level.MEDIUM)
        answers = words.COMPUTER_NO, words.COMPUTER_YES, act
        self.app.scenes.push(ConfirmDialog(self.app, words.COMPUTER_TITLE, question, *answers))

    def _stop(self) -> None:
        record = self._link.record
        self.app.stop_phones()
        if record:
            self.app.routes.to_table(record)
        else:
            self.close()
