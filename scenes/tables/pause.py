"""The menu of a table."""

from collections.abc import Sequence

import pygame

from game.match import Match
from scenes import routes
from scenes.app import App
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.text import body
from scenes.kit.widgets import Button, Control, Look
from scenes.menus.dialog import Dialog
from scenes.menus.start_over import StartOverScene
from scenes.words import table as words

_ROW, _GAP = 56, 10


class PauseScene(Dialog):
    def __init__(self, app: App, match: Match) -> None:
        self._match = match
        self._entries = [
            (words.RESUME, "icons/play", self.close),
            (
                words.HOW_TO_PLAY,
                "icons/rules",
                lambda: routes.to_rules(app, match.game.key, offer_lesson=False),
            ),
            (words.SETTINGS, "icons/settings", lambda: routes.to_settings(app)),
            (words.START_OVER, "icons/swap", self._start_over),
            (words.LEAVE, "icons/left", app.scenes.unwind),
            (words.QUIT, "icons/close", app.quit),
        ]
        super().__init__(app, words.PAUSED, 440, 190 + len(self._entries) * (_ROW + _GAP))
        self._hint, rest = self.body.cut_bottom(36, 4)
        self._deal, self._rows = rest.cut_bottom(42, 14)

    def controls(self) -> Sequence[Control]:
        boxes = self._rows.rows(len(self._entries), _GAP)
        entries = [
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
        return [*entries, deal_button(self.app, self._match, self._deal.inset(60, 0))]

    def _start_over(self) -> None:
        app, match = self.app, self._match

        def start() -> None:
            routes.to_table(app, match.rematch())

        app.scenes.replace(StartOverScene(app, match.game.title, app.scenes.pop, start))

    def paint_body(self, screen: Screen) -> None:
        screen.text(words.KEYS, self._hint, body(16, theme.SOFT_INK))


def deal_button(app: App, match: Match, box: Box) -> Button:
    """Shows the deal number, and copies it."""
    number = match.record.details.seed

    def copy() -> None:
        pygame.scrap.put_text(str(number))
        app.notify(words.DEAL_COPIED.format(number=number))

    return Button(box, copy, label=words.DEAL.format(number=number), icon="icons/copy", size=17)
