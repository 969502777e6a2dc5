"""Paper and lettering."""

import pygame
import pytest

from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.screen import WindowScreen
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.widgets import Look


def luminance(colour):
    parts = (part / 255 for part in pygame.Color(colour)[:3])
    r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        *((look.value[3], face) for look in Look for face in look.value[:2]),
        (theme.SOFT_INK, theme.SAND),
        (theme.GREEN, theme.CREAM),
        (theme.WHITE, theme.RED),
    ],
)
def test_lettering_has_enough_contrast(ink, ground):
    dark, light = sorted(map(luminance, (ink, ground)))
    assert light / dark >= 4.5


@pytest.mark.parametrize("size", [(960, 540), (1261, 709), (1920, 1080)])
@pytest.mark.parametrize("height", [197, 333, 704])
def test_paper_has_no_seams(size, height):
    screen, box = (
        WindowScreen(PictureCache(), pygame.Surface(size)),
        Box.around((640, 360), 901, height),
    )
    screen.begin()
    paint_paper(screen, box)
    screen.end()
    top, bottom = (round(screen.to_pixel((0, y))[1]) for y in (box.y + 26, box.bottom - 26))
    lines = (screen.target.subsurface(0, y, size[0], 1) for y in range(top, bottom))
    (line,) = {pygame.image.tobytes(each, "RGB") for each in lines}
    assert bytes(pygame.Color(theme.CREAM)[:3]) in line
