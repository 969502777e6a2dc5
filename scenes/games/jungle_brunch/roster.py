"""The sheet on which every seat's played and remaining animals are looked up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.jungle_brunch.cards import Animal
from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import BADGES, art
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Canvas, Drawing, OffscreenCanvas
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.widgets import Control, ControlState

_WIDTH, _ROW, _LEGEND = 1150, 104, 40


def played_by(view: JungleBrunchView, seat: int) -> tuple[Animal, ...]:
    """Those that everybody has seen: a face-down card counts once it is turned over."""
    pair = view.pairs[seat] or ()
    return (*view.spent[seat], *filter(None, pair if view.diners else pair[:1]))


@dataclass(frozen=True)
class Roster(Drawing):
    """A row of all the animals for each seat, with the played ones crossed out."""

    deck: tuple[Animal, ...]
    names: tuple[str, ...]
    avatars: tuple[Picture, ...]
    played: tuple[tuple[Animal, ...], ...]
    text_scale: float

    @property
    def size(self) -> Point:
        return _WIDTH, _LEGEND + _ROW * len(self.names)

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.text_scale = self.text_scale
        legend, rows = canvas.box.cut_top(_LEGEND)
        canvas.text(words.ROSTER_LEGEND, legend.moved(0, -4), body(19, theme.INK))
        for seat, row in enumerate(rows.rows(len(self.names), 5)):
            canvas.panel(row, theme.SAND, 14)
            head, animals = row.inset(8, 3).cut_top(32)
            face, name = head.cut_left(head.h, 8)
            canvas.draw(self.avatars[seat], face.center, zoom=face.w / self.avatars[seat].size[0])
            left = len(self.deck) - len(self.played[seat])
            line = words.ROSTER_ROW.format(name=self.names[seat], count=left)
            canvas.text(line, name, bold(19, theme.INK, "left"))
            cells = animals.columns(len(self.deck))
            for cell, (animal, played) in zip(cells, self.marked(seat), strict=True):
                _paint_animal(canvas, cell, animal, seat, played)

    def marked(self, seat: int) -> Iterator[tuple[Animal, bool]]:
        """Each of the seat's animals, and whether it has been played."""
        played = Counter(self.played[seat])
        for animal in self.deck:
            yield animal, played[animal] > 0
            played[animal] -= 1


def _paint_animal(canvas: Canvas, cell: Box, animal: Animal, seat: int, played: bool) -> None:
    face = cell.cut_top(cell.w)[0]
    canvas.art(art(animal.species), face, alpha=0.25 if played else 1)
    if played:
        canvas.art(art("cross"), face.inset(11))
    if animal.strength:
        disc = Box.around((cell.center[0], cell.bottom - 12), 28, 24)
        plate, ink = (theme.CREAM, theme.SOFT_INK) if played else (BADGES[seat], theme.WHITE)
        canvas.panel(disc, plate, 12)
        canvas.text(str(animal.strength), disc, title(16, ink))


class Signpost(Control):
    """A wooden sign that can be pressed."""

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        sign = self.box.moved(0, -3 * state.hover)
        canvas.art(art("signpost"), sign)
        canvas.text(self.label, sign.cut_top(0.73 * sign.h)[0].inset(10, 2), bold(19, theme.INK))
        super().paint(canvas, state)
