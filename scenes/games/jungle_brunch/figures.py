"""The animals once they have left their cards, and what is pinned on them."""

from dataclasses import dataclass

from game.rules.jungle_brunch.cards import Species
from game.text import signed
from scenes.games.jungle_brunch.faces import BADGES, BAT_INK, art
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import OffscreenCanvas, SizedDrawing
from scenes.kit.render.text import title

_TALLNESS = 1.24
_WHOLE = {Species.SNAKE: "snake", Species.BAT: "bat-flying", Species.CUB: "cub-trotting"}
"""The others are their card's portrait, sitting on a lap."""
_LAP = 0.3
_BUILDS = {
    Species.ELEPHANT: 1,
    Species.TIGER: 0.95,
    Species.BUFFALO: 0.93,
    Species.MONKEY: 0.84,
    Species.CUB: 0.92,
}
_USUAL_BUILD = 0.88


@dataclass(frozen=True)
class WholeAnimal(SizedDrawing):
    """A whole animal."""

    species: Species

    def paint(self, canvas: OffscreenCanvas) -> None:
        if self.species in _WHOLE:
            canvas.art(art(_WHOLE[self.species]), canvas.box.cut_bottom(self.w)[0])
        else:
            canvas.art(art(self.species), canvas.box.cut_top(self.w)[0])
            canvas.art(art(f"laps/{self.species}"), canvas.box.cut_bottom(self.w * _LAP)[0])


def figure_of(species: Species, widest: float) -> WholeAnimal:
    """An elephant is `widest` across, and the others are smaller."""
    w = round(widest * _BUILDS.get(species, _USUAL_BUILD))
    return WholeAnimal(w, round(w * _TALLNESS), species)


@dataclass(frozen=True)
class Ghost(SizedDrawing):
    """Keeps the place of an animal that has left the queue, stamped with the cause."""

    species: Species
    stamp: str

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.draw(WholeAnimal(self.w, self.h, self.species), canvas.box.center, alpha=0.35)
        stamp = Box.around(canvas.box.at(0.5, 0.5), 62)
        canvas.panel(stamp, theme.CREAM, stamp.w, theme.RED, 3)
        canvas.art(art(self.stamp), stamp.inset(6))


@dataclass(frozen=True)
class Strength(SizedDrawing):
    """A figure's strength in its seat's colour. After a bat, the old one is struck out below."""

    seat: int
    strength: int
    before: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc, drained = Box(0, 0, 36, 36), self.strength != self.before
        if drained:
            old = Box(5, 33, 26, 26)
            canvas.panel(old, theme.CREAM, old.w, BAT_INK)
            canvas.text(str(self.before), old.inset(-2), title(16, BAT_INK))
            canvas.panel(Box.around(old.center, 22, 2), theme.RED, 1)
        canvas.panel(disc, BAT_INK if drained else BADGES[self.seat], disc.w, theme.CREAM, 2.5)
        canvas.text(str(self.strength), disc, title(22, theme.WHITE))


@dataclass(frozen=True)
class Shield(SizedDrawing):
    """The sign of a herd, on its leading figure."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art(art("herd"), Box(0, 38, 38, 38))


@dataclass(frozen=True)
class Worth(SizedDrawing):
    """What a figure scores as prey."""

    points: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        tag = Box(0, self.h - 70, 42, 24)
        canvas.panel(tag, theme.CREAM, 8, theme.INK, 1.5)
        meat, worth = tag.inset(3, 0).cut_left(19)
        canvas.art(art("meat"), meat)
        canvas.text(str(self.points), worth, title(18, theme.INK))


@dataclass(frozen=True)
class Helping(SizedDrawing):
    """What a figure got for lunch, in its lap, and what that scored."""

    icons: tuple[str, ...]
    points: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        plate = Box.around((self.w / 2, self.h - 22), 66 + 18 * len(self.icons), 32)
        canvas.panel(plate, theme.GOLD if self.points else theme.SAND, 18, theme.INK)
        for index, icon in enumerate(self.icons):
            canvas.art(icon, Box(plate.x + 5 + 18 * index, plate.y - 4, 36, 36))
        canvas.text(signed(self.points), plate.cut_right(44)[0], title(21, theme.INK))
