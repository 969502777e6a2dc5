"""The sheet of one person's badges."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.trail.badges import BADGES, Badge
from game.trail.progress import Progress
from scenes.kit import theme
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.grids import grid
from scenes.kit.ui.widgets import Button, Control, ControlState
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.trail import words
from scenes.trail.medals import Medal

_COLUMNS, _ROWS = 8, 3


@dataclass(frozen=True, kw_only=True)
class _BadgeButton(Button):
    badge: str
    won: bool
    chosen: bool

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        if self.chosen or state.focused or state.hover > 0.5:
            canvas.panel(self.box, theme.SAND, 16, theme.FOCUS if state.focused else None, 4)
        picture, name = self.box.inset(3).cut_top(118)
        canvas.draw(Medal(picture.h, picture.h, self.badge, self.won), picture.center)
        canvas.text(self.label, name, bold(17, theme.INK if self.won else theme.SOFT_INK))
        canvas.mention(words.WON if self.won else "", picture)


class BadgesDialog(Dialog):
    """Shows every badge, won or not, and how the chosen one is won."""

    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app, words.BADGES, 1200, 688)
        self.won = {badge.key for badge in BADGES if badge.is_won(progress)}
        self._progress = progress
        self._chosen: Badge | None = None
        self._foot, self._wall = self.body.cut_bottom(76, 10)

    def controls(self) -> Sequence[Control]:
        return [
            *(
                _BadgeButton(
                    box,
                    partial(self._choose, badge),
                    label=badge.name,
                    badge=badge.key,
                    won=badge.key in self.won,
                    chosen=badge is self._chosen,
                )
                for badge, box in zip(BADGES, grid(self._wall, _COLUMNS, _ROWS, 4), strict=True)
            ),
            *self.close_button(),
        ]

    def paint_body(self, screen: Screen) -> None:
        count = words.SO_MANY_OF.format(count=len(self.won), total=len(BADGES))
        screen.text(
            count,
            self.paper.inset(36, 26).cut_top(40)[0].cut_left(200)[0],
            title(24, theme.GREEN, "left"),
        )
        screen.panel(self._foot, theme.SAND, 16)
        if not (badge := self._chosen):
            screen.text(words.BADGES_NOTE, self._foot, body(21, theme.SOFT_INK))
            return
        picture, rest = self._foot.inset(12, 4).cut_left(68, 14)
        tally, line = rest.cut_right(130, 10)
        reached = min(badge.mark, int(badge.measure(self._progress)))
        screen.draw(Medal(picture.h, picture.h, badge.key), picture.center)
        screen.text(badge.sentence, line, bold(22, theme.INK, "left"))
        so_far = words.SO_MANY_OF.format(count=reached, total=badge.mark)
        screen.text(so_far, tally, title(24, theme.DARK_GREEN))

    def _choose(self, badge: Badge) -> None:
        self._chosen = badge
