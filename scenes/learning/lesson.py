"""A lesson on the real table: Tuck says one sentence at a time, and the learner makes the moves."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from game.rules import Step
from game.teaching.lesson import LEARNER, Course, Cue, first_game, lesson
from game.text import Words, current_language
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, clamp
from scenes.kit.motion import timing
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Pressed
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.learning import words
from scenes.learning.guide import Bubble, bubble_over
from scenes.learning.lights import Spotlight, boxes_named, boxes_offered, pieces_named
from scenes.learning.menu import LessonMenu
from scenes.shell.app import App
from scenes.table import words as table_words
from scenes.table.display import Tool
from scenes.table.offers import Act, Choice, Gesture, Offer, pieces_of, with_refusals
from scenes.table.playable import PlayableTable
from scenes.table.presenter import Mode, Presenter
from scenes.table.setup import lay_table
from scenes.table.teller import labelled

_SKIP = Box(STAGE.right - 328, 6, 168, 46)
_TOOLS = {"hint": table_words.HINT, "undo": table_words.UNDO}
_MOST_LIT = 4
"""A longer list of what is lit up would bury the sentence that it follows."""


class LessonScene(PlayableTable):
    """Shows a course's feed, and lets through only the moves that its cue has an answer to."""

    def __init__(self, app: App, game: str, on_skip: Callable[[], None]) -> None:
        self.course = course = Course(lesson(game), str(words.LEARNER))
        view = course.feed(LEARNER).view
        table = lay_table(app, LISTINGS[game], course.match.record, view, LEARNER)
        super().__init__(app, Presenter(table, course, LEARNER, self._scripted))
        self.bubble: Bubble | None = None
        """None while the table is moving."""
        self.lit: tuple[Box, ...] = ()
        self._on_skip = on_skip
        self._spoken: Hashable = None
        self._hinted = False
        self._shade = 0.0

    @property
    def busy(self) -> bool:
        return super().busy or not self.bubble or self._shade != self._wanted_shade

    @property
    def advised(self) -> Step | None:
        return self.course.moves[0] if self._hinted else None

    def carry_out(self, act: Act) -> None:
        if isinstance(act, Step):
            self.course.play(act)
            self._follow()
        self._spoken = None

    def handle(self, event: Input) -> None:
        match event:
            case Pressed(at) if self._reading and not any(c.box.holds(at) for c in self.controls()):
                self._go_on()
            case _:
                super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        situation = self.app.screen.window, self.app.screen.text_scale, current_language()
        if self.presenter.feed.news or self.presenter.mode is Mode.PERFORMING:
            self.bubble = self._spoken = None
        elif situation != self._spoken:
            self._spoken = situation
            self._speak()
        if self._wanted_shade:
            # An enlarged card would cover the sentence. The menu's eye still shows them all.
            self.magnifier.put_away()
        step = 1 if self.app.settings.reduced_motion else seconds / timing.TRANSITION
        self._shade = clamp(self._shade + (step if self._wanted_shade else -step))

    def boxes_of(self, name: str) -> list[Box]:
        """See `Line.light` for the names."""
        tools = [each.box for each in super().buttons() if each.label == _TOOLS.get(name)]
        return tools or boxes_named(self.table, name)

    def tools(self) -> list[Tool]:
        return [*self.bar(), *super().tools()]

    def bar(self) -> list[Tool]:
        speaks, asks = self.bubble is not None, bool(self.presenter.offers)
        return [
            Tool(table_words.MENU, "menu", Action.MENU, self._open_tools),
            Tool(table_words.HINT, "hint", Action.HINT, self._show_hint, speaks and asks),
            Tool(table_words.UNDO, "undo", Action.UNDO, self._undo, self.course.can_undo),
        ]

    def lit_tools(self) -> list[Tool]:
        labels = [_TOOLS.get(name) for name in self.course.line.light]
        return [tool for tool in self.tools() if tool.label in labels]

    def buttons(self) -> list[Control]:
        skip = Button(
            self.in_bar(_SKIP),
            self._on_skip,
            label=words.SKIP,
            icon="icons/last",
            look=Look.DARK,
            size=18,
        )
        if not (self.bubble and self._wanted_shade):
            return [*super().buttons(), skip]
        go_on = [self._way_on(self.bubble.button)] if self._reading else []
        back = Button(self.bubble.back, self._go_back, label=words.PREVIOUS, size=18)
        backs = [back] if self.course.can_go_back and not self.piece_input.notice else []
        return [*go_on, *super().buttons(), *backs, skip]

    def notes(self) -> list[Words]:
        """Tuck's sentence, and the names of the things that it lights up."""
        if not self.bubble:
            return []
        table, offers = self.table, self.presenter.offers
        teller = LISTINGS[table.context.game].load().teller(table)
        offered = [o.piece for o in offers if isinstance(o, Gesture) and not o.refusal]
        named = (piece for name in self.course.line.light for piece in pieces_named(table, name))
        lit, choices = (
            sorted({str(teller.name(piece)) for piece in pieces if piece.tip})
            for pieces in ([piece for piece in named if piece not in offered], offered)
        )
        lists = {words.LIT: lit if len(lit) <= _MOST_LIT else [], words.TO_CHOOSE: choices}
        return [self.bubble.sentence, *(labelled(*each) for each in lists.items() if each[1])]

    def paint_line(self, screen: Screen) -> None:
        """While Tuck speaks, his is the one sentence on the table."""
        Spotlight(screen.window, self.lit).paint(screen, self._shade)
        if not self.bubble or not self._wanted_shade:
            super().paint_line(screen)
            return
        self.bubble.paint(screen)
        if self.piece_input.notice:
            screen.text(self.piece_input.notice, self.bubble.foot, bold(17, theme.RED, "left"))
            return
        self.bubble.paint_progress(screen, (self.course.number + 1) / len(self.course.lesson.cues))
        if not self._reading:
            screen.text(words.YOUR_MOVE, self.bubble.button, bold(20, theme.GREEN))

    def take_back(self) -> bool:
        self._spoken = None
        return super().take_back()

    def open_menu(self) -> None:
        """Escape points at Skip first, so that one too many does not end the lesson."""
        focused = self.focus.current(self.controls())
        if self.focus.visible and focused and focused.box == self.in_bar(_SKIP):
            self._on_skip()
        else:
            self.focus.move_to(self.in_bar(_SKIP))
            self.focus.show()

    @property
    def _reading(self) -> bool:
        return self.bubble is not None and not (self.presenter.feed.question or self.browsing)

    @property
    def _wanted_shade(self) -> float:
        return float(self.bubble is not None and not (self.piece_input.dragging or self.browsing))

    def _open_tools(self) -> None:
        self.app.scenes.push(LessonMenu(self.app, super().tools()))

    def _speak(self) -> None:
        table, course, offers = self.table, self.course, self.presenter.offers
        names = (*course.line.light, *(["undo"] if course.must_undo else []))
        named = [box for name in names for box in self.boxes_of(name)]
        self.lit = tuple(dict.fromkeys([*boxes_offered(table, offers), *named]))
        buttons = [
            each.box
            for each in (*offers, *table.offers.controls(self.presenter.feed, self.act))
            if isinstance(each, Choice | Control)
        ]
        sentence: Words = course.sentence
        if move := self.advised:
            sentence = course.hint or table.context.narrator.suggest(move, table.stage.view)
            self.focus.move_to(self.piece_input.place_of(move))
        self.debounce.start()
        self.bubble = bubble_over(self.app.screen, table, sentence, self.lit, buttons)

    def _way_on(self, box: Box) -> Button:
        label, icon = words.NEXT, "icons/right"
        if self.course.must_undo:
            label, icon = words.UNDO, "icons/undo"
        elif self.course.at_last_cue:
            label, icon = words.FIRST_GAME, "icons/play"
        return Button(
            box,
            self._go_on,
            label=label,
            icon=icon,
            look=Look.PRIMARY,
            shortcuts=(Action.GO_ON,),
            default=True,
        )

    def _go_on(self) -> None:
        course = self.course
        if course.must_undo:
            self._undo()
        elif course.at_last_cue:
            record = first_game(course.lesson, self.app.family.people.lone_player())
            self.app.settings.of(record.game).first_game = record.details.id
            self.app.settings_changed()
            self.app.routes.to_table(record)
        else:
            course.go_on()
            self._follow()

    def _go_back(self) -> None:
        self.course.go_back()
        self._follow(jumped=True)

    def _undo(self) -> None:
        self.course.undo()
        self._follow(jumped=True)

    def _show_hint(self) -> None:
        """Advice is for the whole move, so a half-made one is taken back."""
        self.take_all_back()
        self._hinted, self._spoken = True, None

    def _follow(self, jumped: bool = False) -> None:
        line = self.course.line
        self.bubble = self._spoken = None
        self._hinted = False
        if jumped or (isinstance(line, Cue) and line.unseen):
            self.app.scenes.dissolve()
            self.presenter.jump()
            self.take_all_back()
        self.presenter.follow()
        self.focus.reset()

    def _scripted(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """What the rules forbid keeps its own reason, which is worth learning too."""
        offers, moves = list(offers), self.course.moves
        parts = [piece for move in moves for piece in pieces_of(move, offers)]
        for offer in with_refusals(offers, self.course.match.refusal):
            why = offer.refusal
            drafts = callable(offer.act) and (isinstance(offer, Choice) or offer.piece in parts)
            if not why and (drafts or offer.act in moves):
                yield replace(offer, warning="") if isinstance(offer, Gesture) else offer
            # A button would stand out from the shade, as if it were the thing to press.
            elif isinstance(offer, Gesture):
                yield replace(offer, refusal=why or words.TURNED_BACK)
