"""Eyes, brows and mouths as SVG markup, for any sitter with any expression."""

from math import acos, cos, radians, sin
from typing import NamedTuple

from scenes.kit.theme import INK
from scenes.table.cast.cues import Expression
from scenes.table.cast.looks import MIDDLE, Eyes, groups, look_of

Gaze = tuple[int, int]
"""Across and down, each -1, 0 or 1."""
AHEAD: Gaze = (0, 0)
_WHITE = "#fffbea"
_SIDES = (-1, 1)
_WIDENED = 1.15


class _Manner(NamedTuple):
    """How an expression is worn. What is None stays as the sitter has it at rest."""

    lean: float = 0
    """Of the head, in degrees."""
    # The brows.
    lift: float = 0
    tilt: float | None = None
    cocked: bool | None = False
    # The eyes.
    droop: float | None = None
    slant: float | None = None
    wide: bool = False
    gaze: Gaze | None = None
    shut: str = ""
    """The line of the right eye when it is shut, in radii."""


_BLINK = "M-1 .1Q0 .8 1 .1"
_MANNERS = {
    Expression.CALM: _Manner(cocked=None),
    Expression.THINK: _Manner(-4, 0, 8, cocked=True, droop=0, gaze=(1, -1)),
    Expression.GRIN: _Manner(3, 4, cocked=None),
    Expression.GASP: _Manner(0, 9, -10, droop=0, wide=True, gaze=AHEAD),
    Expression.WINCE: _Manner(-4, -1, -20, shut="M.9-.6L-.8 .1L.9 .6"),
    Expression.SULK: _Manner(5, -1, -22, droop=0.42, slant=-14, gaze=(-1, 1)),
    Expression.CHEER: _Manner(-3, 7, -6, shut="M-1 .35Q0-1.1 1 .35"),
    Expression.FIRE: _Manner(0, 8, -20, droop=0, wide=True, gaze=AHEAD),
}


def leaning(markup: str, expression: Expression) -> str:
    """Turns what belongs to the head about the neck, and lowers it so that its ears stay in."""
    lean = _MANNERS[expression].lean
    return f'<g transform="translate(0 {abs(lean)}) rotate({lean} {MIDDLE} 210)">{markup}</g>'


def eyes_can_move(expression: Expression) -> bool:
    manner = _MANNERS[expression]
    return not (manner.shut or manner.wide)


def mouth(face: str, expression: Expression) -> str:
    """The sitter's own, if its art has one for the expression, or else a shared one."""
    if own := groups(f"sitters/{face}").get(f"mouth-{expression}"):
        return own
    look = look_of(face)
    shape = groups("mouths")[look.smile if expression is Expression.CALM else expression]
    return f'<g transform="translate({MIDDLE} {look.mouth}) scale({look.mouth_size})">{shape}</g>'


def flush(face: str) -> str:
    """A red glow that fades out before it reaches the edge of the face."""
    look = look_of(face)
    x, y, radius = MIDDLE, (look.eyes.y + look.mouth) / 2 - 14, look.eyes.x + 44
    stops = "".join(
        f'<stop offset="{offset}" stop-color="#f5301e" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.7), (0.65, 0.58), (1, 0))
    )
    place = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    gradient = f'<defs><radialGradient id="flush" {place}>{stops}</radialGradient></defs>'
    return gradient + _oval(x, y, radius, radius, "url(#flush)")


def brows(face: str, expression: Expression) -> str:
    look, manner = look_of(face), _MANNERS[expression]
    style, half = look.brows, look.eyes.w * 0.6 + 3
    stroke = _line(f"M{-half} 2Q0-6 {half} 1", style.colour, style.weight)
    shape = groups(f"sitters/{face}").get("brow", stroke)
    cocked = style.cocked if manner.cocked is None else manner.cocked
    markup = ""
    for side in _SIDES:
        lift, tilt = manner.lift, style.tilt if manner.tilt is None else manner.tilt
        if cocked and side > 0:
            lift, tilt = lift + 7, -6
        place = f"translate({MIDDLE + side * (style.x or look.eyes.x)} {style.y - lift})"
        markup += f'<g transform="{place} scale({-side} 1) rotate({tilt})">{shape}</g>'
    return markup


def eyes(face: str, expression: Expression, gaze: Gaze, blinking: bool) -> str:
    style, manner = look_of(face).eyes, _MANNERS[expression]
    markup = ""
    for side in _SIDES:
        if shut := manner.shut or (_BLINK if blinking else ""):
            radius = (style.w + style.h) / 2
            eye = f'<g transform="scale({side * radius} {radius})">'
            eye += _line(shut, style.line, 6 / radius) + "</g>"
        else:
            eye = _ball(style, manner, manner.gaze or gaze, side) + _lid(style, manner, side)
        markup += f'<g transform="translate({MIDDLE + side * style.x} {style.y})">{eye}</g>'
    return markup


def _ball(style: Eyes, manner: _Manner, gaze: Gaze, side: int) -> str:
    w, h, iris = style.w, style.h, style.iris
    if manner.wide:
        iris *= 0.82
        white = _oval(0, 0, w * _WIDENED, h * _WIDENED, _WHITE, 4)
        return white + _oval(0, 0, iris, iris, INK) + _glints(0, 0, iris)
    if style.bead:
        x, y = gaze[0] * 5.0, gaze[1] * 4.0
        return _oval(x, y, w - 1, h - 1, INK) + _glints(x * 1.6, y * 1.6, w)
    reach = 0.75 if all(gaze) else 1
    x = gaze[0] * (w - iris + 1) * reach if gaze[0] else -side * 1.5
    y = gaze[1] * (h - iris + 1) * reach
    ball = _oval(x, y, iris, iris, style.colour) + _oval(x, y, iris * 0.62, iris * 0.62, INK)
    return _oval(0, 0, w, h, _WHITE) + ball + _glints(x, y, iris) + _oval(0, 0, w, h, "none", 4)


def _lid(style: Eyes, manner: _Manner, side: int) -> str:
    """The part of the eye above a chord, since pygame cannot clip. Lashes sit at its outer end."""
    droop = style.droop if manner.droop is None else manner.droop
    slant = radians(style.slant if manner.slant is None else manner.slant)
    grown = _WIDENED if manner.wide else 1
    w, h = style.w * grown, style.h * grown
    spread = acos(1 - 2 * droop) if droop else 1
    (x0, y0), (x1, y1) = ((w * sin(a), -h * cos(a)) for a in (-spread - slant, spread - slant))
    markup = ""
    if droop:
        lid, rim = f"M{x0} {y0}A{w} {h} 0 0 1 {x1} {y1}z", style.lid if style.bead else INK
        markup = f'<path d="{lid}" fill="{style.lid}" stroke="{rim}" stroke-width="4"/>'
        markup += _line(f"M{x0} {y0}L{x1} {y1}", INK, 4)
    if style.lashes:
        markup += _line(f"M{x1 - 1} {y1}q5 0 8-6", INK, 4)
    return f'<g transform="scale({side} 1)">{markup}</g>'


def _glints(x: float, y: float, radius: float) -> str:
    large = _oval(x - radius * 0.34, y - radius * 0.34, radius * 0.32, radius * 0.32, "#fff")
    return large + _oval(x + radius * 0.36, y + radius * 0.4, radius * 0.14, radius * 0.14, "#fff")


def _oval(x: float, y: float, w: float, h: float, fill: str, outline: float = 0) -> str:
    stroke = f'stroke-width="{outline}"' if outline else 'stroke="none"'
    return f'<ellipse cx="{x}" cy="{y}" rx="{w}" ry="{h}" fill="{fill}" {stroke}/>'


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
