"""The road that winds through each game's place, and what stands beside it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Picture, PictureSource, pixels, rasterise
from scenes.kit.theme import Colour

_LAND = Box(0, 290, 1280, 360)
STOPS: tuple[Point, ...] = (
    *((196, 584), (412, 602), (628, 580), (844, 600), (1060, 572)),
    *((1104, 372), (886, 350), (668, 378), (450, 350), (236, 370)),
)
_WAY = ((52, 600), *STOPS[:5], (1204, 478), *STOPS[5:], (84, 356))
_PRIZE = Box(16, 226, 136, 146)


class _Stroke(NamedTuple):
    colour: Colour
    width: float
    dashes: str = "none"
    ends: str = "round"


class _Landscape(NamedTuple):
    strokes: tuple[_Stroke, ...]
    """The widest first."""
    prize: str
    """Art for the end of the road."""
    bystander: str
    """Art for the wayside."""


_WAYSIDE = Box.around((734, 456), 78)
_LANDSCAPES = {
    "awimbawe": _Landscape(
        (_Stroke("#8a4a22", 62), _Stroke("#f6d9a0", 54), _Stroke("#c98f4e", 7, "1 20")),
        "throne",
        "mouse-cheering",
    ),
    "jungle_brunch": _Landscape(
        (_Stroke("#2f6b35", 64), _Stroke("#b98a52", 56), _Stroke("#f3dfae", 9, "1 22")),
        "bananas-abundance",
        "cub-trotting",
    ),
    "lumberjerks": _Landscape(
        (_Stroke("#4d3018", 62, ends="butt"), _Stroke("#e8c184", 55, "20 4", "butt")),
        "cabin",
        "squirrel-figure",
    ),
    "jalape_no": _Landscape(
        (
            _Stroke("#fff8e7", 70, "3 6", "butt"),
            _Stroke("#b8322b", 56),
            _Stroke("#ffc83d", 40),
            _Stroke("#ee7f2d", 30),
            _Stroke("#fff8e7", 7, "1 18"),
        ),
        "milk",
        "pepper-green",
    ),
}


@dataclass(frozen=True)
class _Road(Picture):
    strokes: tuple[_Stroke, ...]

    slow = True

    @property
    def size(self) -> Point:
        return _LAND.w, _LAND.h

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        paths = "".join(
            f'<path d="{_curve()}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-dasharray="{dashes}" stroke-linecap="{ends}"/>'
            for colour, width, dashes, ends in self.strokes
        )
        box = " ".join(map(str, _LAND))
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{paths}</svg>'
        return rasterise(svg.encode(), pixels(self.size, scale))


def paint_road(canvas: Canvas, folder: str) -> None:
    landscape = _LANDSCAPES[folder]
    canvas.draw(_Road(landscape.strokes), _LAND.center)
    canvas.art("lumberjerks/rays", Box.around(_PRIZE.center, 190), alpha=0.55)
    canvas.art(f"{folder}/{landscape.prize}", _PRIZE)
    canvas.art(f"{folder}/{landscape.bystander}", _WAYSIDE)


def _curve() -> str:
    """A Catmull-Rom spline through the way's points, as an SVG path."""
    way = [complex(*point) for point in _WAY]
    befores, afters = [way[0], *way[:-1]], [*way[1:], way[-1]]
    slopes = [(after - before) / 5 for before, after in zip(befores, afters, strict=True)]
    path = f"M{way[0].real} {way[0].imag}"
    for (start, leaving), (end, arriving) in pairwise(zip(way, slopes, strict=True)):
        path += "C" + " ".join(f"{z.real} {z.imag}" for z in (start + leaving, end - arriving, end))
    return path
