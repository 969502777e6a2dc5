"""The menu of a table."""

from collections.abc import Sequence

from game.play.match import rematch
from game.play.record import Record
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table import words

_ROW, _GAP = 56, 10


class PauseScene(Dialog):
    """The menu that Escape opens at a table."""

    def __init__(self, app: App, record: Record) -> None:
        self._entries = [
            (words.RESUME, "icons/play", self.close),
            (
                words.HOW_TO_PLAY,
                "icons/rules",
                lambda: app.routes.to_rules(record.game, offer_lesson=False),
            ),
            (words.SETTINGS, "icons/settings", lambda: app.routes.to_settings()),
            (words.NEW_GAME, "icons/swap", lambda: app.routes.to_table(rematch(record))),
            (words.LEAVE, "icons/left", app.scenes.unwind),
            (words.QUIT, "icons/close", lambda: app.routes.leave()),
        ]
        super().__init__(app, words.PAUSED, 440, 134 + len(self._entries) * (_ROW + _GAP))
        self._hint, self._rows = self.body.cut_bottom(36, 4)

    def controls(self) -> Sequence[Control]:
        boxes = self._rows.rows(len(self._entries), _GAP)
        return [
            Button(
                box,
                action,
                label=label,
                icon=icon,
                look=Look.PLAIN if index else Look.PRIMARY,
                default=not index,
            )
            for index, (box, (label, icon, action)) in enumerate(
                zip(boxes, self._entries, strict=True)
            )
        ]

    def paint_body(self, screen: Screen) -> None:
        screen.text(words.KEYS, self._hint, body(16, theme.SOFT_INK))
