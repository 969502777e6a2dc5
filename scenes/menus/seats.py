"""The seats screen: who plays, as a named person or a computer level."""

from collections.abc import Sequence
from functools import partial

from game.ai.levels import Level
from game.narration.words import CHARACTERS, LEVELS, PERSON
from game.play.deals import LONGEST_TEXT, DealError, read_deal
from game.play.match import Match
from game.play.seating import MAX_NAME_LENGTH, Seat, clean_name, default_seats, named
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.cards import Vignette
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.widgets import Button, Control, Look, TextField, TickBox
from scenes.menus import words
from scenes.menus.rival_button import RivalButton
from scenes.shell.app import App, AppScene
from scenes.table.avatar import Avatar

_PAPER = Box(40, 18, 1200, 680)
_ABOUT, _FORM = _PAPER.inset(26, 22).cut_left(290, 28)
_BACK, _ABOUT = _ABOUT.cut_bottom(60, 10)
_COVER, _ABOUT = _ABOUT.cut_top(290, 8)
_HEADING, _FORM = _FORM.cut_top(46, 6)
_ACTIONS, _FORM = _FORM.cut_bottom(60, 10)
_TALLEST_ROW = 68
_LEAST_RIVAL_HEIGHT, _GREATEST_RIVAL_HEIGHT = 130, 240


class SeatsScene(AppScene):
    """Lets people choose the seats and options of a game, and starts it."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._box = box = LISTINGS[game]
        self._remembered = remembered = app.settings.of(box.key)
        usable = len(remembered.seats) in box.rules.players
        self.seats = list(remembered.seats if usable else default_seats(box.usual_players))
        self._options = dict(remembered.options)
        self._switches = {
            n: each.players for n, each in box.rules.options.items() if each.is_switch
        }
        self._starter: int | None = None
        self._deal_number = ""

    def controls(self) -> Sequence[Control]:
        play, rest = _ACTIONS.cut_right(160, 12)
        deal, rest = rest.cut_right(240, 12)
        rules, lesson = rest.cut_right(130, 12)
        back = self.app.scenes.pop
        return [
            Button(
                play,
                self._start,
                label=words.PLAY,
                icon="icons/play",
                look=Look.PRIMARY,
                size=26,
                default=True,
            ),
            *(control for seat in range(len(self.seats)) for control in self._seat_controls(seat)),
            *self._rivals(),
            *self._extras(),
            self._lesson_button(lesson),
            Button(
                rules,
                partial(self.app.routes.to_rules, self._box.key),
                label=words.RULES,
                icon="icons/rules",
                shortcuts=(Action.RULES,),
            ),
            TextField(
                deal.inset(0, 4),
                self._leave_field,
                label=words.DEAL_NUMBER,
                text=self._deal_number,
                limit=LONGEST_TEXT,
                on_change=self._type_deal_number,
            ),
            Button(_BACK, back, label=words.BACK, icon="icons/left", shortcuts=(Action.BACK,)),
        ]

    def paint(self, screen: Screen) -> None:
        box = self._box
        screen.scenery("home")
        paint_paper(screen, _PAPER)
        screen.draw(Vignette(_COVER.w, _COVER.h, 16, box.cover), _COVER.center)
        name, rest = _ABOUT.cut_top(48)
        screen.text(box.rules.title, name, title(36, theme.INK))
        for line, room in zip((box.blurb, box.credit, box.note), rest.rows(3), strict=True):
            screen.text(line, room, body(19 if line == box.blurb else 16, theme.SOFT_INK))
        screen.text(words.WHO_PLAYS, _HEADING, title(30, theme.INK, "left"))
        for number, seat in enumerate(named(self.seats)):
            face, name, _, _ = self._row(number)
            screen.draw(Avatar.among(self.seats, number, face.w), face.center)
            if seat.level:
                about = words.CHARACTERS[seat.level].format(name=seat.name)
                screen.text(about, name, bold(18, theme.INK, "left"))
        super().paint(screen)

    def _rival_boxes(self) -> dict[Level, Box]:
        """Where the four characters are introduced, if the seats leave room."""
        rules = self._box.rules
        top = self._line(min(len(self.seats) + 1, rules.players[-1])).y + 10
        bottom = _FORM.bottom - (80 if self._box.starter_question or self._switches else 10)
        if bottom - top < _LEAST_RIVAL_HEIGHT:
            return {}
        height = min(bottom - top, _GREATEST_RIVAL_HEIGHT)
        room = Box(_FORM.x, (top + bottom - height) / 2, _FORM.w, height)
        return dict(zip(Level, room.columns(len(Level), 12), strict=True))

    def _rivals(self) -> list[Control]:
        seated = {seat.level for seat in self.seats}
        return [
            RivalButton(
                box,
                partial(self._face, level),
                label=CHARACTERS[level],
                level=level,
                look=Look.CHOSEN if level in seated else Look.PLAIN,
            )
            for level, box in self._rival_boxes().items()
        ]

    def _line(self, number: int) -> Box:
        pitch = min(_TALLEST_ROW, _FORM.h / self._box.rules.players[-1])
        return Box(_FORM.x, _FORM.y + number * pitch, _FORM.w, pitch - 6)

    def _row(self, number: int) -> tuple[Box, Box, Box, Box]:
        """The boxes of a seat's portrait, name, sitters and remove button."""
        face, rest = (line := self._line(number)).cut_left(line.h, 10)
        rest = Box.around(rest.center, rest.w, 48)
        remove, beside = rest.cut_right(44, 10)
        if len(self._box.rules.players) > 1:
            rest = beside
        sitters, name = rest.cut_right(430, 12)
        return face, name, sitters, remove

    def _seat_controls(self, number: int) -> list[Control]:
        seat, (_, name, sitters, remove) = self.seats[number], self._row(number)
        controls: list[Control] = []
        if seat.level is None:
            rename, usual = partial(self._rename, number), PERSON.format(number=number + 1)
            controls.append(
                TextField(
                    name,
                    self._leave_field,
                    label=usual,
                    text=seat.name,
                    limit=MAX_NAME_LENGTH,
                    on_change=rename,
                )
            )
        for level, box in zip((None, *Level), sitters.columns(len(Level) + 1, 5), strict=True):
            look = Look.CHOSEN if level == seat.level else Look.PLAIN
            label = LEVELS[level] if level else words.PERSON
            controls.append(
                Button(box, partial(self._sit, number, level), label=label, look=look, size=18)
            )
        if len(self.seats) > self._box.rules.players[0]:
            leave = partial(self._remove, number)
            controls.append(
                Button(remove, leave, label=words.REMOVE_SEAT, icon="icons/minus", compact=True)
            )
        return controls

    def _extras(self) -> list[Control]:
        box, count = self._box, len(self.seats)
        controls: list[Control] = []
        if count < box.rules.players[-1]:
            place = Box.around(self._line(count).center, _FORM.w, 48).cut_left(220)[0]
            controls.append(
                Button(place, self._add, label=words.ADD_SEAT, icon="icons/plus", size=19)
            )
        extras = _FORM.cut_bottom(66)[0].columns(2 if self._switches else 1, 12)
        starter, options = extras[0], extras[-1]
        if box.starter_question:
            who = (
                words.BY_CHANCE if self._starter is None else named(self.seats)[self._starter].name
            )
            controls.append(
                Button(
                    starter,
                    self._next_starter,
                    label=box.starter_question,
                    note=who,
                    icon="icons/swap",
                )
            )
        for place, (name, fewest) in zip(
            options.columns(len(self._switches), 12), self._switches.items(), strict=True
        ):
            chosen = name in self._chosen_options()
            controls.append(
                TickBox(
                    place,
                    partial(self._options.__setitem__, name, not chosen),
                    label=box.options[name].label,
                    note=words.OPTION_NEEDS.format(count=fewest) if count < fewest else "",
                    look=Look.CHOSEN if chosen else Look.PLAIN,
                    enabled=count >= fewest,
                )
            )
        return controls

    def _lesson_button(self, box: Box) -> Button:
        start = partial(self.app.routes.to_lesson, self._box.key)
        if self._remembered.seats or self._remembered.had_lesson:
            return Button(box, start, label=words.LESSON, icon="icons/lesson")
        label, note = words.FIRST_LESSON, words.FIRST_LESSON_NOTE
        return Button(box, start, label=label, note=note, icon="icons/lesson", look=Look.CHOSEN)

    def _type_deal_number(self, text: str) -> None:
        self._deal_number = "".join(filter(str.isprintable, text))[:LONGEST_TEXT]

    def _chosen_options(self) -> dict[str, bool | int]:
        return self._box.rules.house_rules(self._options, len(self.seats))

    def _rename(self, number: int, name: str) -> None:
        self.seats[number] = Seat(clean_name(name))

    def _leave_field(self) -> None:
        if self.focus.visible:
            self.focus.reset()

    def _sit(self, number: int, level: Level | None) -> None:
        self.seats[number] = Seat(self.seats[number].name, level)

    def _face(self, level: Level) -> None:
        """Gives every computer seat to this character, or with none the last seat."""
        computers = [number for number, seat in enumerate(self.seats) if seat.level]
        for number in computers or [len(self.seats) - 1]:
            self._sit(number, level)

    def _add(self) -> None:
        self.seats.append(Seat(level=self.seats[-1].level))

    def _remove(self, number: int) -> None:
        del self.seats[number]
        self._starter = None

    def _next_starter(self) -> None:
        following = 0 if self._starter is None else self._starter + 1
        self._starter = following if following < len(self.seats) else None

    def _start(self) -> None:
        try:
            seed = read_deal(self._deal_number) if self._deal_number.strip() else None
        except DealError as error:
            self.app.notify(error.message)
            return
        self._remembered.seats, self._remembered.options = tuple(self.seats), self._options
        self.app.settings_changed()
        match = Match.new(self._box.key, self.seats, self._chosen_options(), seed, self._starter)
        self.app.routes.to_table(match.record)
