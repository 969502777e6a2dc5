import pygame
import pytest

from game.text import text
from scenes.kit.geometry import STAGE, Box
from scenes.kit.render.cards import CardFace
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.screen import WindowScreen
from scenes.kit.render.text import body
from scenes.kit.ui.widgets import Button, ControlState
from tests.pseudo import PSEUDO, speaking

BOX = Box(20, 20, 200, 60)
MOUSE = text("Mouse")
PAINTERS = {
    "text": lambda screen, words: screen.text(words, BOX, body(20)),
    "button": lambda screen, words: Button(BOX, print, label=words).paint(screen, ControlState()),
    "card": lambda screen, words: screen.draw(CardFace("#ffffff", "", words), (100, 100)),
}


@pytest.mark.parametrize("paint", PAINTERS.values(), ids=PAINTERS)
def test_a_change_of_language_shows_in_spite_of_every_cache(paint):
    pygame.display.init()
    pygame.font.init()
    screen = WindowScreen(PictureCache(), pygame.Surface((640, 360)))

    def shown(words):
        """A card may be a stand-in for one frame."""
        for _ in range(2):
            screen.begin()
            screen.panel(STAGE, "#000000", 0)
            paint(screen, words)
            screen.end()
            screen.picture_cache.finish_prefetches()
        return pygame.image.tobytes(screen.target, "RGB")

    english = shown(MOUSE)
    with speaking(PSEUDO):
        translated = shown(MOUSE)
    assert shown(MOUSE) == english != translated == shown(MOUSE.render(PSEUDO))
    screen.picture_cache.close()
