"""Renders every screen at five window sizes, and the README's pictures, from the real app."""

import argparse
import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from random import Random

import pygame
from PIL import Image, ImageDraw

from build.driver import REAL_FRAME, Driver, fullest_game, person_against, real_app
from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import MAX_NAME_LENGTH, Seat
from game.rules import GAMES
from game.storage.settings import Speed
from game.text import Words
from scenes.family import words as family
from scenes.games.catalogue import LISTINGS
from scenes.history import words as history
from scenes.menus import words as menus
from scenes.table.offers import Gesture
from scenes.table.presenter import Mode

SIZES = [(960, 540), (1280, 720), (1920, 1080), (1024, 768), (2560, 1080)]
README = Path(__file__).parents[2] / "docs" / "pictures"
_LONGEST_NAME = "W" * MAX_NAME_LENGTH
_SHOWCASE_STEPS = 7
"""For each seat, before a table is pictured."""
_WORTH_A_PICTURE: dict[str, Callable[[Any], object]] = {
    "awimbawe": lambda view: view.trick and min(map(len, view.taken)) > 2,
    "jungle-brunch": lambda view: all(view.pairs[1:]) and not view.diners,
    "lumberjerks": lambda view: any(view.wildlife),
    "jalape-no": lambda view: len(view.trick) > 1 and any(c.is_pepper for _, c in view.trick),
}
"""The README shows each table with something going on."""


def screens(driver: Driver) -> Iterator[str]:
    """Brings up each screen in turn, and yields its name."""
    app = driver.app
    app.routes.to_history()
    yield "history-empty"
    for key in GAMES:
        yield from (f"{key}-{name}" for name in _screens_of(driver, key))
    app.scenes.unwind()
    yield "home"
    app.routes.to_unfinished(key)
    yield "unfinished"
    _choose(driver, menus.GIVE_UP)
    yield "give-up"
    routes = app.routes
    for route in (routes.to_settings, routes.to_people, routes.to_history, routes.to_scoreboard):
        app.scenes.unwind()
        route()
        yield route.__name__.removeprefix("to_")
    _choose(driver, next(game.title for game in GAMES.values() if game.die))
    _choose(driver, family.ALL_ROLLS)
    yield "scoreboard-rolls"


def _screens_of(driver: Driver, key: str) -> Iterator[str]:
    app, counts = driver.app, GAMES[key].players
    fewest, most = counts[0], counts[-1]
    crowd = [Seat(_LONGEST_NAME)] * most
    app.routes.to_seats(key)
    yield "first-seats"
    app.settings.of(key).seats = tuple(crowd)
    app.routes.to_seats(key)
    yield "seats"
    app.routes.to_rules(key)
    yield "rules"
    app.routes.to_lesson(key)
    yield "lesson"
    driver.loop.open(fullest_game(key, crowd))
    _play_until(driver, lambda: driver.scene.presenter.curtain is not None)
    yield "curtain"
    for players in sorted({fewest, most}):
        driver.loop.open(fullest_game(key, person_against(Level.EASY, players, _LONGEST_NAME)))
        _play_until(driver, _asked_after(driver, _SHOWCASE_STEPS * players))
        yield f"table-{players}"
    record = driver.record
    unfinished = record.with_details(id="")
    yield from _dialogs(driver)
    app.routes.to_review(driver.record)
    yield "review"
    _choose(driver, history.WATCH)
    for _ in range(4):
        driver.key(pygame.K_PAGEDOWN)
    yield "playback"
    driver.key(pygame.K_v)
    yield "viewpoint"
    app.saves.keep(Match(unfinished).record)


def _choose(driver: Driver, label: Words) -> None:
    _at_rest(driver)
    top = driver.app.scenes.top
    top.activate(next(control for control in top.controls() if control.label == label))
    _at_rest(driver)


def _dialogs(driver: Driver) -> Iterator[str]:
    scenes, table = driver.app.scenes, driver.scene
    for name, key in (("log", pygame.K_l), ("last-trick", pygame.K_t), ("pause", pygame.K_ESCAPE)):
        driver.key(key)
        if scenes.top is not table:
            yield name
            scenes.pop()
    _play_until(driver, lambda: scenes.top is not table)
    if table.presenter.mode is not Mode.FINISHED:
        yield "summary"
        _play_until(driver, lambda: False)
    yield "victory"


def _asked_after(
    driver: Driver, steps: int, wanted: Callable[[Any], object] = lambda view: True
) -> Callable[[], bool]:
    scene = driver.scene

    def asked() -> bool:
        cards = any(isinstance(offer, Gesture) for offer in scene.presenter.offers)
        return cards and len(driver.record.steps) >= steps and bool(wanted(scene.table.stage.view))

    return asked


def _play_until(driver: Driver, reached: Callable[[], bool]) -> None:
    driver.app.speed_override = Speed.INSTANT
    for _ in driver.playing(Random(0)):
        driver.loop.advance(3 * REAL_FRAME)
        if reached():
            break
    driver.move((640, 2))


def _at_rest(driver: Driver) -> Image.Image:
    driver.come_to_rest()
    return _picture(driver)


def _picture(driver: Driver) -> Image.Image:
    target = driver.app.screen.target
    return Image.frombytes("RGB", target.size, pygame.image.tobytes(target, "RGB"))


def every_screen(folder: Path, sizes: list[tuple[int, int]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with real_app(sizes[0]) as driver:
        driver.app.speed_override = Speed.INSTANT
        for name in screens(driver):
            for w, h in sizes:
                driver.loop.window.size = w, h
                picture = _at_rest(driver)
                picture.save(folder / f"{w}x{h}-{name}.png", compress_level=1)
                if "-table-" in name and (w, h) == sizes[0]:
                    picture.convert("L").save(folder / f"grey-{name}.png")
            _larger(driver, sizes[0]).save(folder / f"larger-{name}.png", compress_level=1)


def _larger(driver: Driver, size: tuple[int, int]) -> Image.Image:
    app, driver.loop.window.size = driver.app, size
    app.settings.larger_text = True
    app.settings_changed()
    picture = _at_rest(driver)
    app.settings.larger_text = False
    app.settings_changed()
    return picture


def readme_pictures() -> None:
    README.mkdir(exist_ok=True)
    with real_app((1280, 720)) as driver:
        for key, listing in LISTINGS.items():
            players = listing.usual_players
            rivals = [
                Seat(level=level) for level in (Level.HARD, Level.EASY, Level.MEDIUM, Level.EXPERT)
            ]
            driver.loop.open(fullest_game(key, [Seat(), *rivals[: players - 1]], seed=3))
            worth_it = _WORTH_A_PICTURE.get(key, lambda view: True)
            asked = _asked_after(driver, _SHOWCASE_STEPS * players, worth_it)
            _play_until(driver, asked)
            _at_rest(driver).save(README / f"{key}.jpg", quality=88)
        driver.loop.window.size = 960, 540
        driver.loop.open(fullest_game("lumberjerks", person_against(Level.EASY, 3), seed=3))
        _at_rest(driver)
        driver.app.speed_override = Speed.NORMAL
        first, *rest = _filmed(driver, 6 * 60)
        first.save(
            README / "play.webp",
            save_all=True,
            append_images=rest,
            duration=33,
            quality=55,
            minimize_size=True,
        )


def _filmed(driver: Driver, frames: int) -> Iterator[Image.Image]:
    for frame, _ in enumerate(islice(driver.playing(Random(1)), frames)):
        driver.app.screen.picture_cache.finish_prefetches()
        driver.frame()
        if frame % 2:
            picture, (x, y) = _picture(driver), driver.pointer
            arrow = [(x, y), (x, y + 20), (x + 6, y + 15), (x + 14, y + 14)]
            ImageDraw.Draw(picture).polygon(arrow, "white", "black")
            yield picture


def window_size(text: str) -> tuple[int, int]:
    width, height = text.split("x")
    return int(width), int(height)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--readme", action="store_true", help="redraw docs/pictures/")
    task.add_argument("folder", nargs="?", type=Path, help="where to put every screen")
    parser.add_argument("sizes", nargs="*", type=window_size, default=SIZES, metavar="WxH")
    arguments = parser.parse_args()
    if arguments.readme:
        readme_pictures()
    else:
        every_screen(arguments.folder, arguments.sizes)
