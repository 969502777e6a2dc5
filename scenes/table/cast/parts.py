"""The pictures that a bust is put together from. Each is rendered once, and then only moved."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Surface

from scenes.kit.geometry import Box, Point
from scenes.kit.render.pictures import Picture, PictureSource, pixels, rasterise
from scenes.kit.theme import INK
from scenes.table.cast import features
from scenes.table.cast.cues import Expression
from scenes.table.cast.looks import MIDDLE, SIDE, groups, look_of

_PEN = f'stroke="{INK}" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"'
_SLEEVE, _PAW = "#00ff00", "#ff00ff"
"""The colours in the art of arms that stand for the sitter's own."""
_HAT_SEAT, _HAT_ZOOM = 62, 0.8
"""The height in a hat's art that lies on the crown, and how large hats are worn."""


@dataclass(frozen=True)
class Part(Picture):
    """A piece of the bust of `face`, when the whole is `side` wide."""

    face: str
    side: float

    @property
    @abstractmethod
    def crop(self) -> Box:
        """What it covers of the art's square."""

    @abstractmethod
    def markup(self) -> str: ...

    @property
    def size(self) -> Point:
        return self.crop.w * self.side / SIDE, self.crop.h * self.side / SIDE

    def place(self, square: Box) -> Point:
        x, y = self.crop.center
        return square.at(x / SIDE, y / SIDE)

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        # The view is worked out from whole pixels, so that all parts have exactly one scale.
        (w, h), zoom = pixels(self.size, scale), scale * self.side / SIDE
        view = " ".join(map(str, Box.around(self.crop.center, w / zoom, h / zoom)))
        svg = f'<svg width="{w}" height="{h}" viewBox="{view}"><g {_PEN}>{self.markup()}</g></svg>'
        return rasterise(svg.encode(), (w, h))


@dataclass(frozen=True)
class Body(Part):
    """The shoulders and chest."""

    slow = True
    crop = Box(0, 150, SIDE, 150)

    def markup(self) -> str:
        return groups(f"sitters/{self.face}")["body"]


@dataclass(frozen=True)
class Head(Part):
    """All of the head but its eyes."""

    expression: Expression
    hat: str

    slow = True
    crop = Box(0, -12, SIDE, 300)

    @property
    def fallback_key(self) -> Hashable:
        return Head, self.face, self.side, self.hat

    def markup(self) -> str:
        art, face, expression = groups(f"sitters/{self.face}"), self.face, self.expression
        markup = art["head"] + (features.flush(face) if expression is Expression.FIRE else "")
        markup += features.mouth(face, expression) + art.get("front", "")
        if self.hat:
            place = f"translate({MIDDLE} {max(look_of(face).crown, 46)}) scale({_HAT_ZOOM})"
            hat = groups("hats")[self.hat]
            markup += f'<g transform="{place} translate({-MIDDLE} {-_HAT_SEAT})">{hat}</g>'
        return features.leaning(markup + features.brows(face, expression), expression)


@dataclass(frozen=True)
class EyePair(Part):
    """The eyes, which change most often, and so are a small picture of their own."""

    expression: Expression
    gaze: features.Gaze
    blinking: bool

    @property
    def fallback_key(self) -> Hashable:
        """Nine sitters may turn their eyes at once, and some can do so a frame later."""
        return EyePair, self.face, self.side, self.expression, self.blinking

    @property
    def crop(self) -> Box:
        eyes = look_of(self.face).eyes
        return Box.around((MIDDLE, eyes.y + 3), 2 * (eyes.x + eyes.w + 20), 2 * (eyes.h + 14))

    def markup(self) -> str:
        eyes = features.eyes(self.face, self.expression, self.gaze, self.blinking)
        return features.leaning(eyes, self.expression)


@dataclass(frozen=True)
class Arms(Part):
    """The arms, for an expression that shows them."""

    expression: Expression

    crop = Box(0, 132, SIDE, 168)

    def markup(self) -> str:
        look = look_of(self.face)
        arms = groups(f"arms/{look.arms}").get(self.expression, "")
        return arms.replace(_SLEEVE, look.sleeve).replace(_PAW, look.paw)


@dataclass(frozen=True)
class Sign(Part):
    """What floats by the head: thoughts, sweat, a cloud, sparkles or steam."""

    expression: Expression

    crop = Box(0, 0, SIDE, 120)

    def markup(self) -> str:
        return groups("signs").get(self.expression, "")
