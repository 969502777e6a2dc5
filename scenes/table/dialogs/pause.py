"""The menu of a table."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.match import rematch
from game.play.record import Record
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog
from scenes.table import words
from scenes.table.display import Tool

_ROW, _GAP = 56, 10


class PauseScene(Dialog):
    """The menu that Escape or Start opens at a table."""

    def __init__(self, app: App, record: Record, tools: Sequence[Tool]) -> None:
        """`tools` are those of the table that have no button in its bar."""
        self._ways = [
            (words.SETTINGS, "icons/settings", app.routes.to_settings),
            (words.LANGUAGE, "icons/globe", app.routes.to_languages),
            (words.LEAVE, "icons/left", app.scenes.unwind),
        ]
        if app.night.plan.number_of(record) is None:  # A night's game is played as it was dealt.
            self._ways.insert(-1, (words.NEW_GAME, "icons/swap", self._ask_for_new_game))
        self._lines = max(len(self._ways), len(tools))
        super().__init__(app, words.PAUSED, 780, 134 + (self._lines + 1) * (_ROW + _GAP))
        self._record, self._tools = record, tools
        self._hint, self._rows = self.body.cut_bottom(36, 4)

    def controls(self) -> Sequence[Control]:
        first, rest = self._rows.cut_top(_ROW, _GAP)
        left, right = (column.rows(self._lines, _GAP) for column in rest.columns(2, _GAP))
        resume = Button(first, self.close, label=words.RESUME, icon="icons/play")
        return [
            replace(resume, look=Look.PRIMARY, default=True, shortcuts=(Action.MENU,)),
            *(self._button(tool, box) for tool, box in zip(self._tools, left, strict=False)),
            *(
                Button(box, go, label=label, icon=icon)
                for box, (label, icon, go) in zip(right, self._ways, strict=False)
            ),
        ]

    def _ask_for_new_game(self) -> None:
        def deal() -> None:
            self.app.routes.to_table(rematch(self._record))

        if self._record.details.finished:
            deal()
        else:
            texts = words.NEW_GAME_TITLE, words.NEW_GAME_NOTE, words.CARRY_ON, words.NEW_GAME
            self.app.scenes.push(ConfirmDialog(self.app, *texts, deal))

    def _button(self, tool: Tool, box: Box) -> Button:
        def use() -> None:
            self.close()
            tool.action()

        return replace(tool.at(box), action=use, look=Look.PLAIN, compact=False)

    def paint_body(self, screen: Screen) -> None:
        confirm, hurry = signs.sign_of(Action.CONFIRM), signs.sign_of(Action.GO_ON)
        keys = words.KEYS.format(arrows=signs.arrows_sign(), confirm=confirm, hurry=hurry)
        screen.text(keys, self._hint, body(16, theme.SOFT_INK))
