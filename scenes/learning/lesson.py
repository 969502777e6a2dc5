"""A lesson on the real table: Tuck says one sentence at a time, and the learner makes the moves."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from game.narration.refusals import refusal
from game.rules import Step
from game.teaching.lesson import LEARNER, Course, lesson
from game.text import current_language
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
from scenes.learning.guide import Bubble, place_bubble
from scenes.learning.lights import Spotlight, boxes_named, boxes_offered, pieces_named
from scenes.shell.app import App
from scenes.table.offers import Act, Choice, Gesture, Offer
from scenes.table.playable import PlayableTable
from scenes.table.presenter import Mode, Presenter
from scenes.table.setup import lay_table

_SKIP = Box(STAGE.right - 328, 6, 168, 46)


class LessonScene(PlayableTable):
    """Shows a course's feed, and lets through only the move that its cue asks for."""

    def __init__(self, app: App, game: str, on_done: Callable[[], None]) -> None:
        self.course = course = Course(lesson(game), str(words.LEARNER))
        view = course.feed(LEARNER).view
        table = lay_table(app, LISTINGS[game], course.match.record, view, LEARNER)
        super().__init__(app, Presenter(table, course, LEARNER, self._scripted))
        self.bubble: Bubble | None = None
        """None while the table is moving."""
        self.lit: tuple[Box, ...] = ()
        self._on_done = on_done
        self._spoken: Hashable = None
        self._shade = 0.0

    @property
    def busy(self) -> bool:
        return super().busy or not self.bubble or self._shade != self._wanted_shade

    def carry_out(self, act: Act) -> None:
        if isinstance(act, Step) or callable(act):
            self._advance()

    def handle(self, event: Input) -> None:
        match event:
            case Pressed(at) if self._reading and not any(c.box.holds(at) for c in self.controls()):
                self._go_on()
            case _:
                super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        situation = self.course.number, self.app.screen.text_scale, current_language()
        if self.presenter.feed.news or self.presenter.mode is Mode.PERFORMING:
            self.bubble = self._spoken = None
        elif situation != self._spoken:
            self._spoken = situation
            self._speak()
        if self._wanted_shade:
            # An enlarged card would cover the sentence. The bar's eye still shows them all.
            self.magnifier.update(0, None, at_once=False)
        step = 1 if self.app.settings.reduced_motion else seconds / timing.TRANSITION
        self._shade = clamp(self._shade + (step if self._wanted_shade else -step))

    @property
    def _reading(self) -> bool:
        return self.bubble is not None and not (self.course.cue.asks or self.browsing)

    @property
    def _wanted_shade(self) -> float:
        return float(self.bubble is not None and not (self.piece_input.dragging or self.browsing))

    def _speak(self) -> None:
        table, cue, offers = self.table, self.course.cue, self.presenter.offers
        named = [box for name in cue.light for box in boxes_named(table, name)]
        offered = list(boxes_offered(table, offers))
        self.lit = tuple(dict.fromkeys([*offered, *named]))
        buttons = [
            each.box
            for each in (*offers, *table.offers.controls(self.presenter.feed, self.act))
            if isinstance(each, Choice | Control)
        ]
        plates = [table.context.spot("seat", seat) for seat in range(len(table.context.names))]
        busy = [*plates, *(piece.box for piece in table.stage.board.pieces)]
        self.debounce.start()
        self.bubble = place_bubble(self.app.screen, self.course.sentence, self.lit, buttons, busy)

    def _go_on(self) -> None:
        if self.course.at_last_cue:
            self._on_done()
        else:
            self._advance()
            self.bubble = None
            self.focus.reset()

    def buttons(self) -> list[Control]:
        skip = Button(
            self.in_bar(_SKIP),
            self._on_done,
            label=words.SKIP,
            icon="icons/last",
            look=Look.DARK,
            size=18,
        )
        if not (self.bubble and self._reading):
            return [*super().buttons(), skip]
        go_on = Button(
            self.bubble.button,
            self._go_on,
            label=words.FINISH if self.course.at_last_cue else words.NEXT,
            icon="icons/check" if self.course.at_last_cue else "icons/right",
            look=Look.PRIMARY,
            shortcuts=(Action.GO_ON,),
            default=True,
        )
        return [go_on, *super().buttons(), skip]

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
        self.bubble.paint_progress(screen, (self.course.number + 1) / len(self.course.cues))
        if not self._reading:
            screen.text(words.YOUR_MOVE, self.bubble.button, bold(20, theme.GREEN))

    def take_back(self) -> bool:
        """A card can be put down again, but what was laid stays: the script has gone on."""
        return bool(self.browsing or self.piece_input.chosen) and super().take_back()

    def open_menu(self) -> None:
        """Escape points at Skip first, so that one too many does not end the lesson."""
        focused = self.focus.current(self.controls())
        if self.focus.visible and focused and focused.box == self.in_bar(_SKIP):
            self._on_done()
        else:
            self.focus.move_to(self.in_bar(_SKIP))
            self.focus.show()

    def _advance(self) -> None:
        self.course.advance()
        if self.course.cue.unseen:
            self.app.scenes.dissolve()
            self.presenter.jump()
        self.presenter.follow()

    def _scripted(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """What the rules forbid keeps its own reason, which is worth learning too."""
        for offer in offers:
            error = self.course.match.refusal(offer.act) if isinstance(offer.act, Step) else None
            why = refusal(error) if error else offer.refusal
            if not why and self._is_asked_for(offer):
                yield replace(offer, warning="") if isinstance(offer, Gesture) else offer
            # A button would stand out from the shade, as if it were the thing to press.
            elif isinstance(offer, Gesture):
                yield replace(offer, refusal=why or words.TURNED_BACK)

    def _is_asked_for(self, offer: Offer) -> bool:
        lay = self.course.cue.lay
        if lay and isinstance(offer, Gesture) and offer.target:
            aimed = offer.target.holds(self.table.context.map[lay.on].center)
            return aimed and offer.piece in pieces_named(self.table, lay.card)
        return offer.act == self.course.move
