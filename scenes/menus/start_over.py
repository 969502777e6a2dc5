"""The question that comes before a new game replaces an unfinished one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules import GAMES
from scenes import routes
from scenes.app import App
from scenes.kit import theme
from scenes.kit.screen import Screen
from scenes.kit.text import body
from scenes.kit.widgets import Button, Control, Look
from scenes.menus.dialog import Dialog
from scenes.words import menus as words


def start_or_ask(app: App, game: str, start: Callable[[], None]) -> None:
    """Starts at once, unless that would replace a saved game."""
    if app.saves.peek(game):
        carry_on = partial(routes.to_saved_game, app, game)
        app.scenes.push(StartOverScene(app, GAMES[game].title, carry_on, start))
    else:
        start()


class StartOverScene(Dialog):
    def __init__(
        self, app: App, title: str, carry_on: Callable[[], None], start: Callable[[], None]
    ) -> None:
        super().__init__(app, words.START_OVER, 620, 260)
        self._title, self._carry_on, self._start = title, carry_on, start
        self._buttons, self._question = self.body.cut_bottom(58, 12)

    def controls(self) -> Sequence[Control]:
        keep, start = self._buttons.columns(2, 14)
        return [
            Button(
                keep,
                self._carry_on,
                label=words.KEEP_GAME,
                icon="icons/play",
                look=Look.PRIMARY,
                default=True,
            ),
            Button(start, self._start, label=words.NEW_GAME, icon="icons/swap"),
            *self.close_button(),
        ]

    def paint_body(self, screen: Screen) -> None:
        screen.text(words.UNFINISHED.format(title=self._title), self._question, body(21, theme.INK))
