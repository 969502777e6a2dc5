"""Draws the die as it is turned, lit from the upper left, and its shadow.

Seen without perspective, a rounded cube is eight balls, the strips of cylinder between them, and
six flat faces. They are drawn larger than wanted and scaled down, which smooths the edges.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, pairwise, product
from math import ceil, cos, radians, sin, sqrt

import pygame
from pygame import Color, Surface, Vector2, Vector3

from scenes.kit import theme
from scenes.kit.geometry import Point, clamp
from scenes.kit.motion.die.solid import CORE, CORNERS, NORMALS, PIPS, ROUNDING, Rotation
from scenes.kit.render.pictures import Picture, PictureSource, blank, round_corners

_TILT = 27
"""How far the eye is from straight above, in degrees."""
RISE = sin(radians(_TILT))
"""How far up the screen a unit of height goes."""
SPAN = 3.4
"""The side of a picture that holds the cube however it is turned, in half sides of the cube."""
SHADOW_SPAN = 5.0

_CAMERA = Rotation.about(Vector3(1, 0, 0), -_TILT)
_LIGHT = _CAMERA.of(Vector3(-0.42, -0.12, 0.9).normalize())
_GLINT = (Vector3(-0.75, -0.35, 0.6).normalize() + Vector3(0, 0, 1)).normalize()
_DARK, _LIT, _SHINE = Color("#073d22"), Color("#2fb457"), Color("#e9ffe4")
_PIP_SHADE, _PIP = Color("#6f9c7c"), Color("#fffdf2")
_OUTLINE = 0.055
_STRIPS, _FEW_STRIPS = 10, 4
_SMALL, _SIZE_STEP = 170, 48
_PIP_PITCH, _PIP_RADIUS = 0.465, 0.195
_BALL_PIXELS = 14
_SHADOW_PIXELS = 30
_CIRCLE = tuple(Vector2(1, 0).rotate(angle) for angle in range(0, 360, 20))
_HOOK = ((-0.3, -0.3), (-0.2, -0.5), (0, -0.56), (0.22, -0.48), (0.3, -0.28), (0, -0.02), (0, 0.14))
"""A question mark without its dot."""
_DOT, _PEN = (0, 0.5), 0.12
_RIM = tuple(Vector2(1, 0).rotate(angle) for angle in range(0, 360, 10))

_Patch = tuple[Vector3, list[Vector3]]
"""The normal and the corners of a flat piece of the unturned cube."""


@dataclass(frozen=True)
class DiePicture(Picture):
    """The die at rest, where it need not move."""

    face: int
    side: float = 100

    @property
    def size(self) -> Point:
        return self.side, self.side

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        return draw_die(Rotation.showing(self.face, 22), max(1, round(self.side * scale)))


@lru_cache(maxsize=2)
def draw_die(
    rotation: Rotation, pixels: int, whirling: bool = False, numbered: bool = True
) -> Surface:
    """A square picture that is `SPAN` half sides wide. One that is `whirling` is coarser.

    A die that is not `numbered` has a question mark in place of its pips.
    """
    finer = (3 if pixels < _SMALL else 2) - whirling
    # In steps, so that one drawing serves a die that is only being lifted.
    side = ceil(pixels * finer / _SIZE_STEP) * _SIZE_STEP if finer > 1 else pixels
    cube = _cube(rotation, side, _FEW_STRIPS if whirling else _STRIPS, numbered)
    return cube if side == pixels else pygame.transform.smoothscale(cube, (pixels, pixels))


@lru_cache(maxsize=1)
def _cube(rotation: Rotation, side: int, strips: int, numbered: bool) -> Surface:
    unit, middle = side / SPAN, Vector2(side / 2)
    seen = rotation.then(_CAMERA)
    surface = blank((side, side))
    surface.fill(theme.INK + "00")

    def flat(point: Vector3) -> Vector2:
        return Vector2(point.x, -point.y) * unit

    corners = sorted(map(seen.of, CORNERS), key=lambda corner: corner.z)
    centres = [middle + flat(corner) for corner in corners]
    pygame.draw.polygon(surface, theme.INK, _hull(centres, (ROUNDING + _OUTLINE) * unit, _RIM))
    ball = _ball(max(1, round(2 * ROUNDING * unit)))
    for centre in centres:
        surface.blit(ball, ball.get_rect(center=(round(centre.x), round(centre.y))))
    normals = {face: seen.of(normal) for face, normal in NORMALS.items()}
    _draw_patches(surface, seen, strips)
    if not numbered:
        top = normals[rotation.top]
        _draw_question_mark(surface, middle + flat(top), unit * top.z)
        return surface
    for face, normal in normals.items():
        if normal.z > 0.02:
            across, along = (flat(axis) for axis in _axes(face, normals))
            _draw_pips(surface, face, middle + flat(normal), across, along, _daylight(normal))
    return surface


@lru_cache(maxsize=2)
def draw_shadow(rotation: Rotation, pixels: int) -> Surface:
    """A square picture that is `SHADOW_SPAN` half sides wide."""
    unit, middle = _SHADOW_PIXELS / SHADOW_SPAN, Vector2(_SHADOW_PIXELS / 2)
    cast = [
        middle + Vector2(x + z * 0.4, -(y + z * 0.1) * cos(radians(_TILT))) * unit
        for x, y, z in map(rotation.of, CORNERS)
    ]
    surface = blank((_SHADOW_PIXELS, _SHADOW_PIXELS))
    pygame.draw.polygon(surface, "#000000", _hull(cast, ROUNDING * unit, _CIRCLE))
    # Smooth scaling is slow, and a blur this soft hides the plain doubling that follows it.
    half = pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(surface, 2), (pixels // 2 + 1,) * 2
    )
    return pygame.transform.scale(half, (pixels, pixels))


def _hull(centres: list[Vector2], radius: float, rim: Sequence[Vector2]) -> list[Vector2]:
    return [max(centres, key=outward.dot) + outward * radius for outward in rim]


def _axes(face: int, normals: dict[int, Vector3]) -> tuple[Vector3, Vector3]:
    first, second = (normals[other] for other in (1, 2, 3) if other not in (face, 7 - face))
    return first, second


def _draw_patches(surface: Surface, seen: Rotation, strips: int) -> None:
    """None that faces the eye hides another. Turning the eye is less work than turning them."""
    right, up, near = (seen.inverse.of(Vector3(axis)) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    middle, unit = surface.width / 2, surface.width / SPAN
    across, down = (right * unit).dot, (up * -unit).dot
    for normal, corners in _all_patches(strips):
        if (facing := near.dot(normal)) > 0:
            colour = _green(Vector3(right.dot(normal), up.dot(normal), facing))
            points = [(middle + across(corner), middle + down(corner)) for corner in corners]
            pygame.draw.polygon(surface, colour, points)


@cache
def _all_patches(strips: int) -> tuple[_Patch, ...]:
    return *_edge_strips(strips), *_flat_faces()


def _edge_strips(strips: int) -> Iterator[_Patch]:
    for a, b in combinations(NORMALS.values(), 2):
        if a != -b:
            axis, half = (a + b) * CORE, a.cross(b) * CORE
            for one, other in pairwise(a.slerp(b, step / strips) for step in range(strips + 1)):
                near, far = axis + one * ROUNDING, axis + other * ROUNDING
                yield (one + other).normalize(), [near - half, near + half, far + half, far - half]


def _flat_faces() -> Iterator[_Patch]:
    for face, normal in NORMALS.items():
        u, v = (axis * CORE for axis in _axes(face, NORMALS))
        yield normal, [normal - u - v, normal + u - v, normal + u + v, normal - u + v]


def _draw_pips(
    surface: Surface, face: int, centre: Vector2, across: Vector2, along: Vector2, light: float
) -> None:
    """Each is a hollow, so its wall is shaded on the side that the light comes from."""
    disc = [(across * x + along * y) * _PIP_RADIUS for x, y in _CIRCLE]
    sunk = max(disc, key=Vector2(1, 1).dot) * 0.16
    bottom = [sunk + point * 0.86 for point in disc]
    wall, floor = _DARK.lerp(_PIP_SHADE, light), _PIP_SHADE.lerp(_PIP, light)
    for x, y in PIPS[face]:
        at = centre + (across * x + along * y) * _PIP_PITCH
        pygame.draw.polygon(surface, wall, [at + point for point in disc])
        pygame.draw.polygon(surface, floor, [at + point for point in bottom])


def _draw_question_mark(surface: Surface, centre: Vector2, unit: float) -> None:
    """Upright, however the face under it is turned."""
    for stroke in (*pairwise(_HOOK), (_DOT, _DOT)):
        ends = [centre + Vector2(end) * unit for end in stroke]
        pygame.draw.polygon(surface, _PIP, _hull(ends, _PEN * unit, _CIRCLE))


def _daylight(normal: Vector3) -> float:
    return clamp(0.3 + 0.72 * normal.dot(_LIGHT))


def _green(normal: Vector3) -> Color:
    shine = 0.5 * max(0.0, normal.dot(_GLINT)) ** 36
    return _DARK.lerp(_LIT, _daylight(normal)).lerp(_SHINE, shine)


@lru_cache(maxsize=4)
def _ball(pixels: int) -> Surface:
    ball = pygame.transform.smoothscale(_lit_ball(), (pixels, pixels))
    round_corners(ball, pixels)
    return ball


@cache
def _lit_ball() -> Surface:
    ball = blank((_BALL_PIXELS, _BALL_PIXELS))
    for column, row in product(range(_BALL_PIXELS), repeat=2):
        x, y = ((index + 0.5) * 2 / _BALL_PIXELS - 1 for index in (column, row))
        normal = Vector3(x, -y, sqrt(max(0, 1 - x * x - y * y))).normalize()
        ball.set_at((column, row), _green(normal))
    return ball
