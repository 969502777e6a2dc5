"""The menu of a lesson."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table import words
from scenes.table.display import Tool

_ROW, _GAP = 56, 10


class LessonMenu(Dialog):
    """Holds the tools that a real table keeps in its menu. A lesson has nothing to save."""

    def __init__(self, app: App, tools: Sequence[Tool]) -> None:
        super().__init__(app, words.PAUSED, 460, 94 + (len(tools) + 1) * (_ROW + _GAP))
        self._tools = tools

    def controls(self) -> Sequence[Control]:
        first, *rows = self.body.rows(len(self._tools) + 1, _GAP)
        resume = Button(first, self.close, label=words.RESUME, icon="icons/play")
        return [
            replace(resume, look=Look.PRIMARY, default=True, shortcuts=(Action.MENU,)),
            *(
                replace(
                    tool.at(box), action=partial(self._use, tool), look=Look.PLAIN, compact=False
                )
                for tool, box in zip(self._tools, rows, strict=True)
            ),
        ]

    def _use(self, tool: Tool) -> None:
        self.close()
        tool.action()
