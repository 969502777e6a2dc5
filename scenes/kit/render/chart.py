"""A line chart's curve, drawn as SVG so that it is smooth at every size."""

from dataclasses import dataclass

from pygame import Surface

from scenes.kit.geometry import Box, Point
from scenes.kit.render.pictures import Picture, PictureSource, pixels, rasterise
from scenes.kit.theme import Colour

_LINE = 3.5


@dataclass(frozen=True)
class Curve(Picture):
    """A line through points, shaded down to the floor. Draw it at the centre of its plot."""

    plot: Box
    points: tuple[Point, ...]
    """On the stage, inside the plot."""
    colour: Colour

    @property
    def size(self) -> Point:
        return self.plot.w + 2 * _LINE, self.plot.h + 2 * _LINE

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        frame, floor = self.plot.inset(-_LINE), self.plot.bottom
        line = " ".join(f"{x - frame.x:.1f},{y - frame.y:.1f}" for x, y in self.points)
        left, right = self.points[0][0] - frame.x, self.points[-1][0] - frame.x
        area = f"{left},{floor - frame.y} {line} {right},{floor - frame.y}"
        svg = f"""<svg viewBox="0 0 {frame.w} {frame.h}">
            <polygon points="{area}" fill="{self.colour}" fill-opacity="0.2"/>
            <polyline points="{line}" fill="none" stroke="{self.colour}" stroke-width="{_LINE}"
                stroke-linejoin="round" stroke-linecap="round"/>
        </svg>"""
        return rasterise(svg.encode(), pixels(self.size, scale))
