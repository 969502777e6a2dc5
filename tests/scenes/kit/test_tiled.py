"""Scenery from Tiled maps."""

import pygame
import pytest

from assets import asset
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.tiled import Scenery

MAPS = sorted(path.parent.name for path in asset("").rglob("*.tmx"))


@pytest.mark.parametrize("name", MAPS)
def test_a_small_window_shows_the_middle_of_a_larger_one(name):
    small, large = (
        Scenery(name, size).render(0.5, PictureCache()) for size in ((640, 360), (840, 480))
    )
    middle = large.subsurface(small.get_rect(center=large.get_rect().center))
    assert pygame.image.tobytes(small, "RGB") == pygame.image.tobytes(middle, "RGB")
