"""Bad moments and odd machines."""

import os
import subprocess
import sys
from pathlib import Path

import pygame

from game.ai.levels import Level
from game.storage.settings import Speed
from tests.lumberjerks_deals import dealt
from tests.scenes.checks import assert_table_equals_its_view

ROOT = Path(__file__).parents[3]
HANDS = ["again again"] * 2


def test_resizing_during_a_roll_leaves_the_die_on_its_number(driver):
    driver.open(dealt([None, Level.EASY], HANDS, rolls=[5]))
    driver.app.speed_override = Speed.NORMAL
    driver.key(pygame.K_SPACE)
    for size in [(960, 540), (1024, 768), (1500, 700)] * 3:
        driver.step(3)
        driver.resize(size)
        driver.loop.paint()
    driver.wait()
    assert driver.scene.table.layout._camp.die.face == 5
    assert_table_equals_its_view(driver.scene)


def test_a_stalled_window_does_not_use_up_the_time_to_call(driver):
    driver.open(dealt([None, None], HANDS))
    driver.key(pygame.K_SPACE)
    driver.step(2)
    driver.step(seconds=30)
    assert driver.scene.table.stage.view.die is None
    assert driver.scene.presenter.feed.window.time_left > 0.5


def test_a_locale_that_is_not_utf_8_reads_and_tells_a_save_with_a_cyrillic_name():
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "scenes", "replay", "tests/fixtures/save-format-1.json"]
    told = subprocess.run(command, cwd=ROOT, env=os.environ | plain, capture_output=True)
    assert (told.returncode, told.stderr) == (0, b"")
    assert b"Sable goes first." in told.stdout
