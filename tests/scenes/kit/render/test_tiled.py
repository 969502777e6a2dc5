"""Scenery from Tiled maps."""

import pygame
import pytest

from assets import asset, folder_of
from scenes.kit.render import tiled
from scenes.kit.render.tiled import Scenery

MAPS = sorted(path.parent.name for path in asset("").rglob("*.tmx"))


@pytest.mark.parametrize("name", MAPS)
def test_a_small_window_shows_the_middle_of_a_larger_one(name):
    small, large = (Scenery(name, size).render(0.5) for size in ((640, 360), (840, 480)))
    middle = large.subsurface(small.get_rect(center=large.get_rect().center))
    # Each is cut from the art at another place, which rounds a few edges differently.
    alike = pygame.transform.threshold(None, small, None, (24, 24, 24), None, 0, middle)
    assert small.width * small.height - alike < 10


@pytest.mark.parametrize("spare_size", [(320, 180), (300, 200)])
def test_nothing_shows_of_a_scenery_that_is_painted_over(spare_size):
    wanted, spare = Scenery("lumberjerks", (320, 180)), Scenery("home", spare_size).render(0.25)
    over, fresh = wanted.render(0.25, spare), wanted.render(0.25)
    assert pygame.image.tobytes(over, "RGB") == pygame.image.tobytes(fresh, "RGB")
    assert (over is spare) == (spare_size == wanted.window)


def test_editing_the_map_moves_a_pile(tmp_path, monkeypatch):
    pile = tiled.TableMap("awimbawe", f"players-{2}")["pile0-0"]
    text = (folder_of("awimbawe") / "map.tmx").read_text(encoding="utf-8")
    edited = text.replace(f'"pile0-0" x="{pile.x + 240:g}"', f'"pile0-0" x="{pile.x + 290:g}"')
    (tmp_path / "map.tmx").write_text(edited, encoding="utf-8")
    monkeypatch.setattr(tiled, "folder_of", lambda _: tmp_path)
    assert tiled.TableMap("edited", f"players-{2}")["pile0-0"] == pile.moved(50, 0)
