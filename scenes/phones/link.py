"""Joins the phones to whatever the app is showing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic

import msgspec
import pygame

from game.ai.levels import Level
from game.phones.addresses import Address
from game.phones.party import Party
from game.phones.requests import Hint, Make, Move, Pick, Request, Undo, Wait
from game.phones.server import Server
from game.phones.switchboard import Switchboard
from game.play.feed import Feed
from game.play.record import Record
from game.play.runner import NotAskedError
from game.play.seating import Seat
from game.rules import ONLOOKER, RulesError
from game.text import Language, speaking
from scenes.phones import words
from scenes.phones.attachments import Attachments
from scenes.phones.door import Doorkeeper, portrait
from scenes.phones.hand_sheet import hand_sheet
from scenes.phones.sheets import Bench, Sheet
from scenes.shell.app import App
from scenes.shell.phones import Phones
from scenes.table.scene import TableScene

_WAKE = pygame.event.custom_type()
_SHEETS_A_FRAME = 2
_LOOK_EVERY = 1000
"""Milliseconds. An idle loop would not notice that a phone has gone away."""
_IDLE_SECONDS = 1800.0
"""Seconds for which every phone may be away between games, before the server stops."""


class PhoneLink(Phones):
    """Once a frame, carries out what phones have asked for, and gives each its sheet."""

    def __init__(self, app: App, address: Address) -> None:
        """Starts to listen, or raises AddressError."""
        self._app = app
        self._board = Switchboard(lambda: pygame.event.post(pygame.Event(_WAKE)))
        self.server = Server(self._board, address)
        self.code = self._board.code
        self.party = Party()
        self._door = Doorkeeper(app, self.party)
        self._published: dict[int, object] = {}
        """For each phone, all that its sheet was made from."""
        self._scene: TableScene | None = None
        self._tables = 0
        """How often the table has changed."""
        self._due = 0
        """How many phones have had their turn for a sheet since the game last moved."""
        self._told: object = None
        self._inviting = False
        self._last_used = monotonic()
        pygame.time.set_timer(_WAKE, _LOOK_EVERY)

    @property
    def holders(self) -> Sequence[Seat]:
        return list(self.party.holders.values())

    @property
    def record(self) -> Record | None:
        """Of the game that is being played. One whose end has not been shown yet still is."""
        if not self._scene:
            return None
        runner = self._scene.runner
        over = runner.record.details.finished and runner.feed(ONLOOKER).over
        return None if over else runner.record

    @property
    def anybody_came(self) -> bool:
        return bool(self._board.phones)

    def seats_at(self, record: Record) -> frozenset[int]:
        return self.party.phone_seats(record.stored_seats)

    def is_away(self, seat: Seat) -> bool:
        phone = self.party.phone_of(seat)
        return phone is None or phone in self._board.away

    def invite(self, inviting: bool) -> None:
        """While the code is on show, the server listens even with no phone."""
        self._inviting = inviting

    def dismiss(self, seat: Seat) -> None:
        if (phone := self.party.phone_of(seat)) is not None:
            self.party.leave(phone)
            self._board.hang_up(phone)

    def hand_over(self, number: int, to_phone: bool = False, level: Level | None = None) -> None:
        """Takes a seat from its phone, and gives it to the screen, a new phone or a computer."""
        if not (record := self.record):
            return  # The game has ended while the screen was asking.
        self.dismiss(record.stored_seats[number])
        others = self.party.open_seats - {number}
        self.party.set_open(others | {number} if to_phone else others)
        if level:
            record = _reseated(record, number, Seat(level=level)).with_details(practice=True)
        self._reopen(record)

    def update(self) -> None:
        self._follow_table()
        for phone, request in self._board.take_requests():
            self._carry_out(phone, request)
        for phone, language in self._due_phones():
            with speaking(language):
                self._publish(phone)
        if self._unused():
            self._app.stop_phones()

    def close(self) -> None:
        pygame.time.set_timer(_WAKE, 0)
        self.server.close()

    def _follow_table(self) -> None:
        scene = next((s for s in self._app.scenes.stack if isinstance(s, TableScene)), None)
        if scene is not self._scene:
            self._scene, self._tables = scene, self._tables + 1
            if not scene:
                self.party.set_open(())

    def _due_phones(self) -> list[tuple[int, Language]]:
        """Spreads the sheets for one move over several frames, in an order free of secrets."""
        scene, phones = self._scene, list(self._board.phones.items())
        public = (self.at(scene), scene.runner.feed(ONLOOKER).awaited) if scene else None
        self._due = _SHEETS_A_FRAME + (self._due if public == self._told else 0)
        self._told = public
        if self._due < len(phones):
            pygame.event.post(pygame.Event(_WAKE))
        return phones[: self._due]

    def _unused(self) -> bool:
        if self._inviting or (self._scene and self._scene.runner.phones):
            self._last_used = monotonic()
            return False
        if self._scene or not self.anybody_came:
            return True
        if set(self._board.phones) - self._board.away:
            self._last_used = monotonic()
        return monotonic() - self._last_used > _IDLE_SECONDS

    def at(self, scene: TableScene) -> str:
        """Names the present point of the story. No two points get the same name."""
        return f"{self._tables}.{scene.runner.position}"

    def _seat_of(self, phone: int) -> int | None:
        if not self._scene:
            return None
        seat = self.party.seat_of(phone, self._scene.runner.record.details.seats)
        return seat if seat in self._scene.runner.phones else None

    def _carry_out(self, phone: int, request: Request) -> None:
        scene, seat = self._scene, self._seat_of(phone)
        match request:
            case Pick() | Make() if phone not in self.party.holders:
                self._sit(phone, request)
            case Move(at=at) | Undo(at) | Hint(at) | Wait(at):
                if scene and seat is not None and at == self.at(scene):
                    self._play(scene, seat, request)
                    scene.presenter.follow()

    def _play(self, scene: TableScene, seat: int, request: Move | Undo | Hint | Wait) -> None:
        runner = scene.runner
        self._app.ambience.stir()
        match request:
            case Move(text):
                # The page has the refusals already, so only a stray request can be refused here.
                with suppress(RulesError, NotAskedError):
                    runner.submit(seat, runner.record.rules.parse(text), runner.position)
            case Undo() if runner.feed(seat).undo == seat:
                scene.take_move_back()
                self._follow_table()
            case Hint():
                runner.ask_hint(seat)
            case Wait():
                runner.call(seat)

    def _sit(self, phone: int, request: Pick | Make) -> None:
        record = self.record
        self._published.pop(phone, None)
        if place := self._door.admit(phone, request, record):
            self.party.sit(phone, *place)
            self._app.sounds.play("place")
            if record and place.number is not None:
                self._reopen(_reseated(record, place.number, place.holder))

    def _reopen(self, record: Record) -> None:
        """A table keeps its seats and its phones, so a change of either needs a new one."""
        self._app.saves.keep(record)
        self._app.routes.to_table(record)
        self._follow_table()
        if self.party.open_seats:
            self._app.routes.to_phones()

    def _publish(self, phone: int) -> None:
        scene, seat, holder = self._scene, self._seat_of(phone), self.party.holders.get(phone)
        feed = _for_phone(scene.runner.feed(seat)) if scene and seat is not None else None
        people, party = self._app.family.people, self.party
        door = None if holder else (people, party.open_seats, len(party.holders), not self.record)
        source = self._tables, scene.runner.position if scene else 0, feed, holder, door
        if self._published.get(phone) == source:
            return
        self._published[phone] = source
        attachments = Attachments(self._app.screen.picture_cache)
        sheet: Sheet
        if scene and feed and seat is not None:
            runner, tell = scene.runner, scene.table.context.narrator.tell
            caption = next(filter(None, map(tell, reversed(runner.log(seat)))), "")
            why_not = partial(runner.refusal, seat)
            sheet = hand_sheet(scene.table, feed, self.at(scene), caption, why_not, attachments)
        elif holder:
            line = words.NOT_IN_THIS_GAME if scene else words.SEATED.format(name=holder.name)
            sheet = Bench(me=portrait("me", holder, attachments), line=str(line))
        else:
            sheet = self._door.sheet(phone, self.record, attachments)
        self._board.publish(phone, msgspec.json.encode(sheet), attachments.by_name, bool(holder))


def _for_phone(feed: Feed) -> Feed:
    """A phone hears of nothing before the screen has shown it, and of no clock.

    Nor is it asked what somebody at the screen is asked in the open.
    """
    own = feed.question if feed.question and feed.question.seat == feed.view.viewer else None
    window = feed.window._replace(time_left=None) if feed.window else None
    return replace(feed, news=None, question=own, window=window)


def _reseated(record: Record, number: int, seat: Seat) -> Record:
    seats = list(record.stored_seats)
    seats[number] = seat
    return record.with_details(seats=tuple(seats))
