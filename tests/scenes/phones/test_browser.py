"""The page itself, in Chromium with a phone's size and touch. Run with `pytest -m browser`."""

import os
import shutil
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from random import Random

import pygame
import pytest

from game.ai.levels import Level
from game.rules import GAMES
from scenes.table.dialogs.victory import VictoryScene
from tests.lumberjerks_deals import dealt
from tests.scenes.phones.tables import NAMES, invite, short_game

pytestmark = pytest.mark.browser
HOST = os.environ.get("WILDTABLE_TEST_HOST", "127.0.0.1")
PICTURES = os.environ.get("WILDTABLE_TEST_PICTURES")
"""A folder, in which the tests leave pictures of the phones and the big screen."""
SIZES = [(320, 568), (740, 360), (390, 844)]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def sit(browser, driver):
    contexts, faults = [], []

    def sit_down(record, people):
        link = invite(driver, record.with_details(seats=record.seats), range(people), HOST)
        for seat, (w, h) in zip(range(people), cycle(SIZES)):
            size = {"width": w, "height": h}
            contexts.append(browser.new_context(viewport=size, has_touch=True, is_mobile=True))
            page = contexts[-1].new_page()
            page.on("pageerror", faults.append)
            page.on(
                "console", lambda said: "Security Policy" in said.text and faults.append(said.text)
            )
            page.goto(link.server.join_address)
            until(driver, page, ".person")
            page.get_by_role("button", name=record.seats[seat].name).tap()
            until(driver, page, ".table")
        return [context.pages[0] for context in contexts]

    yield sit_down
    for context in contexts:
        context.close()
    assert not faults


def until(driver, page, selector):
    for _ in range(600):
        driver.step()
        if page.locator(selector).count():
            return page.locator(selector)
        page.wait_for_timeout(20)
    raise AssertionError(f"{selector} never showed")


WANTED = ".turn .open, .turn .buttons .primary"
FIND = """([selector, luck]) => {
    document.querySelector("dialog").close();
    const found = document.querySelectorAll(selector);
    const element = found[Math.floor(luck * found.length)];
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && [box.x + 18, box.y + Math.min(40, box.height / 2)];
}"""


def tap(page, selector, luck=0.0):
    """Near the left edge, which shows in a fan. Found in one go, as a new sheet replaces it."""
    if point := page.evaluate(FIND, [selector, luck]):
        page.touchscreen.tap(*point)


def photograph(driver, pages, name):
    if PICTURES:
        pygame.image.save(driver.picture(), Path(PICTURES, f"{name}-screen.png"))
        for number, page in enumerate(pages):
            page.wait_for_load_state("load")
            page.screenshot(path=Path(PICTURES, f"{name}-{number}.png"))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_reloads_and_offline_spells(driver, sit, game):
    people = max(2, GAMES[game].players[0])
    pages, rng, taps = sit(short_game(game, people), people), Random(0), 0
    for _ in range(3000):
        driver.wait()
        if isinstance(driver.top, VictoryScene):
            break
        for page in pages:
            if page.locator(WANTED).count():
                taps += 1
                if taps in (4, 5, 6, 14):
                    photograph(driver, pages, f"{game}-{taps}")
                if taps % 11 == 3:
                    page.reload()
                elif taps == 8:
                    page.context.set_offline(True)
                    until(driver, page, "#offline:visible")
                    page.context.set_offline(False)
                    until(driver, page, "#offline[hidden]")
                else:
                    tap(page, WANTED, rng.random())
                assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
                break
        pages[0].wait_for_timeout(40)
    assert driver.record.details.finished
    winner = driver.record.end().view(0).winners[0]
    until(driver, pages[0], f".line:has-text('{NAMES[winner]}'):has-text('win')")


def drag(page, element, up, seconds=0.0):
    box, touch = element.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + 12, box["y"] + 30

    def send(kind, *points):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    send("touchStart", {"x": x, "y": y})
    page.wait_for_timeout(1000 * seconds)
    for share in (0.3, 0.6, 1) if up else ():
        send("touchMove", {"x": x, "y": y - up * share})
    send("touchEnd")


def test_a_press_reads_a_card_a_wrong_one_says_why_and_a_flick_throws_the_die(driver, sit):
    (page,) = sit(dealt([None, Level.EASY], ["grow again", "again again"], rolls=[1]), 1)
    driver.wait()
    card = until(driver, page, ".turn .fan .thing").first
    drag(page, card, up=0, seconds=0.7)
    assert page.locator("dialog h2").inner_text() == card.get_attribute("aria-label")
    page.get_by_role("button", name="Close").tap()
    assert not page.locator("dialog[open]").count()
    tap(page, ".fan .thing")
    assert page.locator(".refused").inner_text() == card.get_attribute("aria-description")
    assert len(driver.record.steps) == 2
    drag(page, page.locator(".die"), up=90)
    until(driver, page, ".turn .fan .open")
    assert driver.record.steps[2:] == ("chop", "roll 1")
    assert page.evaluate("isSecureContext") == (HOST == "127.0.0.1")


def test_a_typed_code_and_a_name_that_looks_like_markup(browser, driver):
    link = invite(driver, short_game("awimbawe", 2), [], HOST)
    driver.app.routes.to_home()
    driver.app.routes.to_phones()
    with browser.new_context(viewport={"width": 320, "height": 568}, has_touch=True) as context:
        page = context.new_page()
        page.goto(f"http://{link.server.address}")
        for code, then in (("WRONG", ".notice"), (link.code.lower(), ".faces")):
            page.get_by_label("Code").fill(code)
            page.get_by_role("button", name="Join").tap()
            until(driver, page, then)
        page.get_by_label("Your name").fill("<img src=x>")
        page.get_by_role("button", name="Face 3", exact=True).tap()
        photograph(driver, [page], "door")
        page.get_by_role("button", name="Sit down").tap()
        assert "<img src=x>" in until(driver, page, ".bench h1").inner_text()
        photograph(driver, [page], "bench")


@pytest.mark.skipif(HOST != "127.0.0.1" or sys.platform != "linux", reason="needs Linux")
def test_a_game_outside_a_secure_context():
    """Browsers trust loopback, so this runs in a network namespace with an address of its own."""
    inner = 'ip link set lo up && ip address add 10.77.0.1/32 dev lo && exec "$@"'
    tests = [sys.executable, "-m", "pytest", "-m", "browser", "-k", "press or brunch", __file__]
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", inner, "sh", *tests]
    run = subprocess.run(
        command, env=os.environ | {"WILDTABLE_TEST_HOST": "10.77.0.1"}, capture_output=True
    )
    assert b"2 passed" in run.stdout, run.stdout.decode() + run.stderr.decode()
