"""The curtain that hangs over the near side of the table until the next person passes it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.text import bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, ControlState, Look
from scenes.table import words
from scenes.table.avatar import Avatar
from scenes.table.table import Table

_FOLD = 40


class _Drape(SizedDrawing):
    def paint(self, canvas: OffscreenCanvas) -> None:
        rod, cloth = canvas.box.cut_top(12, -6)
        cloth = cloth.inset(3, 0)
        canvas.panel(cloth, "#5a141d", 4)  # A lining, so that no card shows under the hem.
        for fold in cloth.columns(max(1, round(cloth.w / _FOLD))):
            canvas.panel(fold.cut_bottom(_FOLD)[0], theme.GOLD, 16)
            canvas.panel(fold._replace(h=fold.h - 5), theme.CURTAIN, 16)
            canvas.panel(Box(fold.x + 6, fold.y, fold.w * 0.5, fold.h - 14), "#83222d", 10)
        canvas.panel(rod, theme.GOLD, 6, theme.INK)


@dataclass(frozen=True, kw_only=True)
class Curtain(Control):
    """Hides a hand until it is pressed. The rest of the table stays in view."""

    avatar: Avatar
    name: str

    @property
    def signed_box(self) -> Box:
        return self._parts[2]

    @property
    def _parts(self) -> tuple[Box, Box, Box]:
        """The heading, the face and the button."""
        heading, rest = Box.around(self.box.center, self.box.w - 60, 124).cut_top(36, 4)
        face, rest = Box.around(rest.center, 364, rest.h).cut_left(rest.h, 16)
        return heading, face, Box.around(rest.center, rest.w, 56)

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        canvas.draw(_Drape(self.box.w, self.box.h), self.box.center)
        title = words.CURTAIN_TITLE.format(name=self.name)
        heading, face, button = self._parts
        canvas.text(title, heading, bold(26))
        canvas.draw(self.avatar, face.center, zoom=face.w / self.avatar.side)
        Button(button, self.action, label=self.label, icon="icons/eye", look=Look.PRIMARY).paint(
            canvas, state
        )


def curtain_for(seat: int, table: Table[Any], lift: Callable[[], object]) -> Curtain:
    return Curtain(
        table.layout.curtain(seat),
        lift,
        label=words.CURTAIN_BUTTON,
        shortcuts=(Action.GO_ON,),
        default=True,
        avatar=table.context.avatar(seat, 96),
        name=table.context.names[seat],
    )
