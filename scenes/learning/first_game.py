"""The game after a lesson, in which Tuck speaks up before a big mistake."""

from collections.abc import Sequence
from functools import partial

from game.play.feed import Question
from game.play.runner import MatchRunner
from game.rules import Step
from game.teaching.lookout import Lookout
from game.text import Words
from scenes.kit.render.screen import Screen
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.learning import words
from scenes.learning.guide import Bubble, bubble_over
from scenes.learning.lights import boxes_offered
from scenes.shell.app import App
from scenes.table.cast.talk import Talk
from scenes.table.listing import GameListing
from scenes.table.offers import Act
from scenes.table.scene import TableScene


class FirstGameScene(TableScene):
    """An ordinary table that holds each move back until the lookout has judged it."""

    def __init__(self, app: App, listing: GameListing, runner: MatchRunner, talk: Talk) -> None:
        super().__init__(app, listing, runner, talk)
        self.bubble: Bubble | None = None
        self._question: Question | None = None
        self._lookout: Lookout | None = None
        self._held: Step | None = None
        """The move that waits for the lookout or, while Tuck speaks, for the learner."""

    @property
    def busy(self) -> bool:
        return super().busy or (self._held is not None and not self.bubble)

    def carry_out(self, act: Act) -> None:
        self._let_go()
        self._watch()
        if isinstance(act, Step) and self._lookout and act != self.advised and not self.rehearsing:
            self._held = act
            self._judge()
        else:
            super().carry_out(act)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._watch()
        if self.piece_input.notice:
            self._let_go()
        elif self.bubble:  # An enlarged card would cover the sentence.
            self.magnifier.put_away()
        else:
            self._judge()

    def buttons(self) -> list[Control]:
        if not (self.bubble and self._held):
            return super().buttons()
        play, think = self.bubble.foot.columns(2, 10)
        return [
            Button(
                think, self._let_go, label=words.THINK, look=Look.PRIMARY, size=18, default=True
            ),
            Button(play, partial(self.act, self._held), label=words.PLAY_ANYWAY, size=18),
            *super().buttons(),
        ]

    def controls(self) -> Sequence[Control]:
        """While Tuck objects, the focus is on the answers, so that Enter plays no other card."""
        if self.bubble and not (self.browsing or self.piece_input.chosen):
            return self.buttons() + self.piece_input.hotspots()
        return super().controls()

    def take_back(self) -> bool:
        speaking = self.bubble is not None
        self._let_go()
        return speaking or super().take_back()

    def notes(self) -> list[Words]:
        return [self.bubble.sentence] if self.bubble else super().notes()

    def paint_line(self, screen: Screen) -> None:
        if self.bubble:
            self.hint_note.paint(screen)
            self.bubble.paint(screen)
        else:
            super().paint_line(screen)

    def closed(self) -> None:
        if self._lookout:
            self._lookout.cancel()
        super().closed()

    def _watch(self) -> None:
        """Posts a new lookout for each question that has more than one answer."""
        feed, record = self.presenter.feed, self.runner.record
        if feed.question == self._question:
            return
        if self._lookout:
            self._lookout.cancel()
        self._let_go()
        self._question, self._lookout = feed.question, None
        if feed.question and len(feed.question.legal) > 1 and feed.view.viewer == feed.view.actor:
            self._lookout = Lookout(record, feed.view, self.app.worker)

    def _judge(self) -> None:
        if not (self._held and self._lookout and self._lookout.ready):
            return
        if objection := self._lookout.object_to(self._held):
            advice = self.table.context.narrator.suggest(objection.better, self.presenter.feed.view)
            choices = list(boxes_offered(self.table, self.presenter.offers))
            buttons = [each.box for each in self.buttons()]
            sentence = words.WAIT.format(reason=objection.reason, advice=advice)
            self.bubble = bubble_over(self.app.screen, self.table, sentence, choices, buttons)
            self.debounce.start()
        else:
            step, self._held = self._held, None
            super().carry_out(step)
            self.presenter.follow()

    def _let_go(self) -> None:
        self.bubble = self._held = None
