"""What is said under a game's ending."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.play.match import rematch
from game.play.record import Record
from game.rules.events import GameEnded
from game.text import sentences
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Pressed, RightClicked
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App, AppScene
from scenes.shell.navigation import Sequel
from scenes.table import words
from scenes.table.dialogs.standings import StandingsScene
from scenes.table.results import Feat, Summary
from scenes.table.table import Table
from scenes.table.teller import labelled

_BAND = Box(60, 494, 1160, 216)
_MOST_FEATS = 3


class VictoryScene(AppScene):
    """Names the winner, tells what the seats did, and offers another game or the sequel.

    It is a low band, so that the ending stays in view and alive above it.
    """

    overlay = True
    veils = pauses = False

    def __init__(
        self,
        app: App,
        record: Record,
        table: Table[Any],
        feats: Sequence[Feat],
        last_sheet: Summary | None,
    ) -> None:
        super().__init__(app)
        self.feats = feats[:_MOST_FEATS]
        self._record, self._table, self._last_sheet = record, table, last_sheet
        self._story, self._buttons = _BAND.inset(24, 16).cut_left(760, 22)
        self._onward = app.routes.sequel(record) or Sequel(
            words.REMATCH, "icons/play", lambda: app.routes.to_table(rematch(record))
        )

    def controls(self) -> Sequence[Control]:
        routes, record = self.app.routes, self._record
        again, middle, home = self._buttons.rows(3, 8)
        scores, review = middle.columns(2, 8)
        return [
            Button(
                again,
                self._onward.go,
                label=self._onward.label,
                icon=self._onward.icon,
                look=Look.PRIMARY,
                shortcuts=(Action.REMATCH,),
                default=True,
            ),
            Button(scores, self._show_scores, label=words.SCORES),
            Button(review, partial(routes.to_review, record), label=words.REVIEW),
            Button(home, self.app.scenes.unwind, label=words.HOME, icon="icons/left"),
        ]

    def handle(self, event: Input) -> None:
        """The band can be put away, to look at the table."""
        beside = isinstance(event, Pressed) and not _BAND.holds(event.at)
        if beside or event is Action.BACK or isinstance(event, RightClicked):
            self.app.scenes.pop()
        else:
            super().handle(event)

    def paint(self, screen: Screen) -> None:
        context, view = self._table.context, self._table.stage.view
        paint_paper(screen, _BAND)
        verdict = self._table.results.verdict(view)
        headline, rest = self._story.cut_top(46)
        reason, rest = rest.cut_top(26 if verdict else 8)
        won = context.narrator.tell(GameEnded(view.winners)) or ""
        screen.text(won, headline, bold(36, theme.INK, "left"))
        screen.text(verdict, reason, body(18, theme.SOFT_INK, "left"))
        score = partial(self._table.results.score, view)
        totals = (labelled(name, [score(seat)]) for seat, name in enumerate(context.names))
        screen.mention(sentences(totals), self._story.cut_top(0)[0])
        for feat, row in zip(self.feats, rest.rows(_MOST_FEATS, 2), strict=False):
            face, line = row.cut_left(row.h, 10)
            screen.draw(context.avatar(feat.seat, face.h), face.center)
            screen.text(feat.sentence, line, body(20, theme.INK, "left"))
        super().paint(screen)

    def _show_scores(self) -> None:
        self.app.scenes.push(StandingsScene(self.app, self._record, self._table, self._last_sheet))
