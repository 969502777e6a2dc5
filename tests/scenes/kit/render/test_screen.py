"""Painting frames, and the pictures that are kept between them."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pygame
import pytest

from scenes.kit import theme
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Decorated, Piece, Pose
from scenes.kit.render.canvas import OffscreenCanvas
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.pictures import Panel
from scenes.kit.render.screen import WindowScreen
from scenes.kit.render.text import body, fit
from scenes.kit.render.transforms import Transform, Transformer
from tests.scenes.kit.samples import BACK, MOUSE, SNAKE, piece


def test_painting_and_sending_only_the_changes_gives_the_pixels_of_a_full_repaint():
    rng, picture_cache = Random(0), PictureCache()
    kept = WindowScreen(picture_cache, pygame.Surface((320, 180)))
    display = pygame.Surface((320, 180))
    things = [[Panel(200, 150, f"{colour}99", 20), (600, 300), 1] for colour in theme.SEATS]
    for _ in range(60):
        thing = rng.choice(things)
        match rng.randrange(3):
            case 0:
                thing[1] = rng.uniform(0, 1280), rng.uniform(0, 720)
            case 1:
                thing[2] = rng.choice([0, 0.5, 1])
            case 2:
                things.append(things.pop(things.index(thing)))
        fresh = WindowScreen(picture_cache, pygame.Surface((320, 180)))
        for screen in (kept, fresh):
            screen.begin()
            screen.panel(screen.window, theme.NIGHT, 0)
            for picture, at, alpha in things:
                screen.draw(picture, at, alpha=alpha)
        fresh.end()
        for area in kept.end():
            display.blit(kept.target.subsurface(area), area)
        assert pygame.image.tobytes(display, "RGB") == pygame.image.tobytes(fresh.target, "RGB")


def test_the_gallery_forgets_the_least_recently_used_beyond_its_limit():
    picture_cache = PictureCache()
    picture_cache.limit = 2 * 100 * 100 * 4
    first, second, third = (Panel(100, 100, colour, 5) for colour in theme.SEATS[:3])
    for picture in (first, second, first, third):
        picture_cache.surface(picture, 1)
    assert [bool(picture_cache.ready(each, 1)) for each in (first, second, third)] == [
        True,
        False,
        True,
    ]


def test_a_picture_on_screen_is_not_rendered_again_however_full_the_gallery():
    picture_cache = PictureCache()
    picture_cache.limit = 0
    shown = picture_cache.surface(MOUSE, 1)
    picture_cache.surface(SNAKE, 1)
    assert picture_cache.ready(MOUSE, 1) is shown


def test_a_drawing_can_use_a_picture_that_the_window_is_turning_or_fading():
    picture_cache, part = PictureCache(), Panel(20, 20, "#ff0000", 0)
    shared = picture_cache.surface(part, 1)
    shared.set_alpha(100)
    shared.lock()  # As pygame does while it turns a surface, and lets other threads run.
    canvas = OffscreenCanvas(picture_cache, 1, part.size)
    canvas.draw(part, (10, 10))
    assert canvas.surface.get_at((10, 10)) == pygame.Color("red")
    assert shared.get_alpha() == 100


def test_the_window_can_show_a_picture_that_a_drawing_is_turning():
    picture_cache, part = PictureCache(), Panel(600, 600, "#ff0000", 0)
    shared, sheet = picture_cache.surface(part, 1), OffscreenCanvas(picture_cache, 1, part.size)
    with ThreadPoolExecutor(1) as painter:
        job = painter.submit(sheet.draw, part, (300, 300), angle=10)
        while not job.done():
            assert not shared.get_locked()
    assert sheet.surface.get_at((300, 300)) == pygame.Color("red")


@pytest.mark.parametrize(("window", "zoom"), [((1, 1), 0.4), ((1280, 720), 0.0001)])
def test_a_card_too_small_to_see_is_a_speck(window, zoom):
    screen = WindowScreen(PictureCache(), pygame.Surface(window))
    screen.begin()
    screen.draw(MOUSE, (640, 360), zoom=zoom)
    screen.end()
    untouched = pygame.mask.from_threshold(screen.target, "black", (1, 1, 1)).count()
    assert untouched >= window[0] * window[1] - 1


def test_cards_that_turn_together_are_rough_in_motion_and_fine_at_rest():
    card, twister = PictureCache().surface(MOUSE, 1), Transformer()

    def frame(*angles):
        twister.begin(allowance=1)
        return [twister.transformed(card, Transform(angle)) for angle in angles]

    shown = frame(1, 2)
    for roughness in ([True, True], [False, True], [False, False]):
        shown = frame(3, 4)
        assert [rough for _, rough in shown] == roughness
    assert [rough for _, rough in frame(5)] == [False]


def test_a_card_is_rendered_in_the_background_before_it_turns_over():
    screen, board = WindowScreen(PictureCache(), pygame.Surface((1280, 720))), Board()
    board.reset([piece(BACK, 0, "hand")])
    board.arrange([piece(MOUSE, 500, "trick")])
    board.paint(screen)
    screen.end()
    screen.picture_cache.finish_prefetches()
    assert screen.picture_cache.ready(Decorated(MOUSE), 1)


def test_a_card_takes_on_its_new_marks_in_mid_flight_when_they_have_been_rendered():
    screen, board = WindowScreen(PictureCache(), pygame.Surface((1280, 720))), Board()
    screen.picture_cache.surface(Decorated(BACK), 1)
    red = Panel(60, 60, "#ff0000", 0)
    board.reset([Piece(BACK, Pose((640, 360)), "hand")])
    board.arrange([Piece(BACK, Pose((641, 360)), "trick", marks=(red,))], seconds=1)
    for seconds, marked in ((0.1, False), (0.5, True), (1, True)):
        board.update(seconds, seconds)
        screen.begin()
        board.paint(screen)
        assert bool(screen.picture_cache.ready(Decorated(BACK, (red,)), 1)) == marked
        screen.end()
        screen.picture_cache.finish_prefetches()
        assert (screen.target.get_at((640, 360)) == pygame.Color("red")) == marked


def test_a_hidden_frame_leaves_the_old_pixels_and_renders_no_card_itself():
    screen = WindowScreen(PictureCache(), pygame.Surface((1280, 720)))
    screen.hide()
    screen.begin()
    screen.panel(screen.window, theme.CREAM)
    screen.draw(MOUSE, (640, 360))
    assert screen.unfinished
    assert not screen.end()
    assert screen.target.get_at((640, 100)) == pygame.Color("black")


def test_a_hidden_frame_with_a_fan_of_cards_gets_finished():
    screen = WindowScreen(PictureCache(), pygame.Surface((1280, 720)))
    screen.hide()
    for _ in range(6):
        screen.picture_cache.finish_prefetches()
        screen.begin()
        for angle in range(1, 10):
            screen.draw(MOUSE, (640, 360), angle=angle)
        screen.end()
    assert not screen.unfinished


def test_a_card_with_other_marks_never_stands_in_but_one_with_another_glow_does():
    picture_cache = PictureCache()
    picture_cache.surface(Decorated(BACK, marks=(fit("7", body(30)),)), 1)
    assert picture_cache.stand_in(Decorated(BACK)) is None
    picture_cache.surface(Decorated(BACK, glow=theme.GOLD), 1)
    assert picture_cache.stand_in(Decorated(BACK))


@pytest.mark.parametrize("size", [(960, 540), (1261, 541), (1280, 720)])
def test_a_flying_card_that_is_moved_along_lies_where_it_would_be_painted_afresh(size):
    picture_cache, board = PictureCache(), Board()
    kept = WindowScreen(picture_cache, pygame.Surface(size))
    board.reset([Piece(BACK, Pose((100.3, 100.7), 0.77), "hand")])
    board.arrange([Piece(BACK, Pose((900, 400), 0.77), "trick")])
    while board.travelling:
        board.update(0.01, 0.01)
        fresh = WindowScreen(picture_cache, pygame.Surface(size))
        for screen in (kept, fresh):
            screen.begin()
            screen.panel(screen.window, theme.NIGHT, 0)
            board.paint(screen)
            screen.end()
        assert pygame.image.tobytes(kept.target, "RGB") == pygame.image.tobytes(fresh.target, "RGB")
