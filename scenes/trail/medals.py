"""Each badge's picture, put together from the games' art."""

from dataclasses import dataclass
from typing import NamedTuple

from game.play.characters import CAST, FACES
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import OffscreenCanvas, SizedDrawing
from scenes.table.cast.bust import Bust
from scenes.table.cast.cues import Expression


class _Figure(NamedTuple):
    """Art or a face. Its middle and its side are hundredths of the picture."""

    name: str
    x: float = 50
    y: float = 52
    side: float = 80


_SKY, _SUNSET, _LEAF, _MINT, _DUSK = "#9fd8f2", "#ffb978", "#bfe69a", "#8fdccf", "#4a4690"
_STAR = "common/star"
_MOTIFS: dict[str, tuple[theme.Colour, list[_Figure]]] = {
    "first_win": (_SKY, [_Figure("lumberjerks/rays", side=130), _Figure("common/trophy")]),
    "all_rounder": (
        _DUSK,
        [
            _Figure("awimbawe/crown", 32, 30, 38),
            _Figure("jungle_brunch/bananas", 69, 31, 40),
            _Figure("lumberjerks/axe", 31, 68, 42),
            _Figure("jalape_no/pepper-red", 68, 68, 46),
        ],
    ),
    "good_company": (
        _SUNSET,
        [
            _Figure("grandpa", 28, 52, 70),
            _Figure("puffs", 72, 54, 70),
            _Figure("toddler", 50, 76, 58),
        ],
    ),
    "early_bird": (_SKY, [_Figure("lumberjerks/rays", side=130), _Figure("pip", 50, 56, 92)]),
    "pathfinder": (
        _LEAF,
        [
            _Figure("lumberjerks/scenery/pine", 76, 42, 64),
            _Figure("lumberjerks/tent", 46, 60, 78),
            _Figure(_STAR, 34, 22, 24),
        ],
    ),
    "stargazer": (
        _DUSK,
        [
            _Figure(_STAR, 22, 36, 24),
            _Figure(_STAR, 50, 19, 30),
            _Figure(_STAR, 78, 36, 24),
            _Figure("olive", 50, 68, 70),
        ],
    ),
    "champion": (_MINT, [_Figure("tuck", 42, 58, 90), _Figure("common/trophy", 76, 68, 46)]),
    "old_friends": (
        _SKY,
        [_Figure("clover", 50, 36, 62), _Figure("momo", 28, 68, 60), _Figure("roxy", 72, 68, 60)],
    ),
    "giant_tamer": (
        _SUNSET,
        [_Figure("awimbawe/elephant", 60, 54, 92), _Figure("awimbawe/mouse-cheering", 30, 68, 56)],
    ),
    "last_laugh": (_SUNSET, [_Figure("awimbawe/hyena", 50, 55, 94)]),
    "crown_jewels": (
        _SUNSET,
        [_Figure("awimbawe/rays", side=130), _Figure("awimbawe/royal-crown", y=48, side=74)],
    ),
    "bulldozer": (
        _SUNSET,
        [
            _Figure("awimbawe/dust", 18, 70, 36),
            _Figure("awimbawe/rhinoceros-charging", y=48, side=88),
        ],
    ),
    "babysitter": (_LEAF, [_Figure("jungle_brunch/cub", 48, 50, 100)]),
    "big_cat": (_LEAF, [_Figure("jungle_brunch/tiger-pouncing", side=88)]),
    "herder": (
        _LEAF,
        [
            _Figure("jungle_brunch/buffalo", 32, 52, 70),
            _Figure("jungle_brunch/buffalo", 66, 66, 72),
        ],
    ),
    "full_belly": (
        _LEAF,
        [_Figure("jungle_brunch/monkey", 46, 56, 90), _Figure("jungle_brunch/bananas", 28, 80, 42)],
    ),
    "mighty_swing": (
        _SKY,
        [_Figure("lumberjerks/rays", side=130), _Figure("lumberjerks/super-axe", side=84)],
    ),
    "zookeeper": (
        _SKY,
        [
            _Figure("lumberjerks/bear-figure", 50, 42, 68),
            _Figure("lumberjerks/fox-figure", 27, 70, 48),
            _Figure("lumberjerks/owl-figure", 72, 71, 44),
        ],
    ),
    "green_thumb": (_SKY, [_Figure("lumberjerks/grow", side=88)]),
    "prankster": (_SKY, [_Figure("lumberjerks/chainsaw", side=84)]),
    "cool_head": (_MINT, [_Figure("jalape_no/pepper-blue", side=88)]),
    "hot_potato": (
        _MINT,
        [_Figure("jalape_no/flame", y=44), _Figure("jalape_no/pepper-red", y=58, side=76)],
    ),
    "lying_low": (
        _MINT,
        [_Figure("jalape_no/pepper-green", y=46), _Figure("jalape_no/nachos", y=74, side=72)],
    ),
    "picky_eater": (
        _MINT,
        [
            _Figure("jalape_no/plate", y=54, side=100),
            _Figure("jalape_no/dish-yellow-1", y=50, side=72),
        ],
    ),
}


@dataclass(frozen=True)
class _Motif(SizedDrawing):
    badge: str

    def paint(self, canvas: OffscreenCanvas) -> None:
        ground, figures = _MOTIFS[self.badge]
        canvas.panel(canvas.box, ground, 0)
        for name, x, y, side in figures:
            box = Box.around(canvas.box.at(x / 100, y / 100), self.w * side / 100)
            if name in CAST or name in FACES:
                canvas.draw(Bust(box.w, box.h, name, Expression.GRIN), box.center)
            else:
                canvas.art(name, box)
        canvas.round_corners(self.w)


@dataclass(frozen=True)
class Medal(SizedDrawing):
    """A badge's picture in a rosette. Until it is won it has no rosette and no colour."""

    badge: str
    won: bool = True

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = canvas.box.inset(self.w * 0.1)
        if self.won:
            canvas.art("common/rosette", canvas.box)
        canvas.draw(_Motif(disc.w, disc.h, self.badge), disc.center)
        canvas.panel(disc.inset(-1), None, disc.w, theme.INK, self.w * 0.022)
        if not self.won:
            canvas.fade_to(theme.SAND)
