from pathlib import Path

import pygame
import pytest

from build.generate.rules_docs import documents
from game.rules import GAMES
from game.storage.settings import LARGER_TEXT
from game.teaching.rulebook import rulebook
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import OffscreenCanvas
from scenes.kit.render.text import Text
from scenes.learning import words
from scenes.learning.rules import RulesScene
from scenes.menus.home import HomeScene

ROOT = Path(__file__).parents[3]


class Proof(OffscreenCanvas):
    """Notes what is drawn where, and renders nothing."""

    def __init__(self, text_scale):
        super().__init__(None, 1, (1, 1))
        self.text_scale = text_scale
        self.drawn = []

    def expect(self, picture, zoom):
        """Nothing is rendered, so nothing is rendered ahead."""

    def draw(self, picture, at, *, zoom=1, **_):
        w, h = picture.size
        self.drawn.append((picture, Box.around(at, w * zoom, h * zoom)))


def open_rules(driver, game="awimbawe", start_lesson=None):
    driver.app.scenes.push(RulesScene(driver.app, game, start_lesson))
    driver.wait()
    return driver.top


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text_scale", [1, LARGER_TEXT])
def test_every_page_shows_its_whole_text_on_the_paper(driver, game, text_scale):
    scene = open_rules(driver, game)
    for page in scene.pages:
        assert scene.page is page
        scene.paint(proof := Proof(text_scale))
        texts = [(picture, box) for picture, box in proof.drawn if isinstance(picture, Text)]
        written = [" ".join(text.lines) for text, _ in texts]
        for entry in page.entries:
            assert str(entry.head) in written
            assert str(entry.text).replace("\n", " ") in written
        assert str(scene.listing.credit) in written
        assert all(box.kept_within(scene.paper) == box for _, box in texts)
        driver.key(pygame.K_RIGHT)


@pytest.mark.parametrize("game", GAMES)
def test_every_illustration_can_be_drawn(driver, game):
    entries = [entry for page in open_rules(driver, game).pages for entry in page.entries]
    assert all(entry.figures for entry in entries)
    for picture in {figure.picture for entry in entries for figure in entry.figures}:
        assert driver.app.screen.picture_cache.surface(picture, 0.2).get_bounding_rect()


@pytest.mark.parametrize("game", GAMES)
def test_only_what_is_shown_is_lit(game):
    for point in (point for chapter in rulebook(game).chapters for point in chapter.points):
        assert set(point.lit) <= {entry.name for entry in point.show}


def test_pages_turn_by_button_wheel_and_key_and_stop_at_the_ends(driver):
    scene = open_rules(driver)
    driver.choose(words.NEXT)
    driver.post(pygame.MOUSEWHEEL, y=-1)
    driver.key(pygame.K_PAGEDOWN)
    assert scene.page is scene.pages[3]
    for _ in range(5):
        driver.wait()
        driver.post(pygame.MOUSEWHEEL, y=1)
    assert scene.page is scene.pages[0]


def test_one_flick_of_the_wheel_turns_one_page(driver):
    scene = open_rules(driver)
    for _ in range(6):
        driver.post(pygame.MOUSEWHEEL, y=-1)
    assert scene.page is scene.pages[1]


def test_tabs_and_chapters_are_reached_by_mouse_and_by_keyboard(driver):
    scene = open_rules(driver)
    driver.choose("LumberJerks")
    driver.tab_to(driver.control(words.OURS).box)
    assert (scene.listing.key, scene.page.chapter) == ("lumberjerks", words.OURS)
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.top, HomeScene)


def test_the_lesson_button_starts_the_lesson_of_the_open_tab(driver):
    started = []
    open_rules(driver, start_lesson=started.append)
    driver.choose("Jungle Brunch")
    driver.choose(words.LESSON)
    assert started == ["jungle-brunch"]


def test_over_a_game_there_is_no_lesson_button(driver):
    assert words.LESSON not in [control.label for control in open_rules(driver).controls()]


def test_the_rules_in_the_docs_are_current():
    wanted = documents()
    files = (ROOT / "docs" / "rules").iterdir()
    found = {file.name: file.read_text(encoding="utf-8") for file in files}
    assert found == wanted, "run python -m build.generate.rules_docs"
