"""A pad alone reaches every control of every screen, and plays every game."""

from functools import partial
from random import Random

import pytest

from game.ai.levels import Level
from game.phones.addresses import Address
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.trail.stops import trail as stops
from scenes.family import words as family
from scenes.history import words as history
from scenes.kit.motion import timing
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import PadButton
from scenes.menus import words as menus
from scenes.night import words as night
from scenes.phones.link import PhoneLink
from scenes.table import words as table
from scenes.table.dialogs.victory import VictoryScene
from scenes.trail import words as trail
from tests import nights
from tests.histories import finished, given_up, shelve
from tests.scenes.history.test_review import begin, finish
from tests.scenes.learning.learner import begin as begin_lesson
from tests.scenes.learning.learner import tucks_choice
from tests.trails import starred

PAGE_TURNS = {Action.PAGE_UP, Action.PAGE_DOWN}
"""LB and RB. In the log, Up and Down scroll, and do not lead to these buttons."""


class Tour:
    """Goes from screen to screen by pad, and notes each control that it cannot get to."""

    def __init__(self, driver, pad):
        self.driver, self.pad, self.missed = driver, pad, []

    def check(self):
        driver = self.driver
        driver.wait()
        enabled = [control for control in driver.top.controls() if control.enabled]
        reached = {control.id for control in self.pad.walk()}
        self.missed += [
            (type(driver.top).__name__, str(control.label))
            for control in enabled
            if control.id not in reached and not PAGE_TURNS & set(control.shortcuts)
        ]

    def enter(self, *labels):
        for label in labels:
            self.driver.wait()
            self.pad.choose(self.driver.control(label).box)
            self.check()

    def press(self, *buttons):
        for button in buttons:
            self.driver.wait()
            self.pad.press(button)
            self.check()

    def visit(self, *labels):
        """B must close whatever each button opens."""
        for label in labels:
            before = self.driver.top
            self.enter(label)
            if self.driver.top is not before:
                self.pad.press(PadButton.B)
                assert self.driver.top is before, label


@pytest.fixture
def tour(driver, pad, monkeypatch):
    # Long frames and no waiting for the disk, for speed.
    monkeypatch.setattr(timing, "LONGEST_FRAME", 1)
    monkeypatch.setattr(driver, "step", partial(driver.step, seconds=1))
    return Tour(driver, pad)


def test_the_menus(driver, tour):
    for seed in range(6):
        driver.app.saves.keep(Match.new("awimbawe", [Seat("Ada"), Seat()], seed=seed).record)
    driver.app.routes.to_home()
    tour.check()
    tour.visit(menus.LANGUAGE, menus.ALL_UNFINISHED.format(count=6))
    tour.press(PadButton.START, PadButton.RB, PadButton.RB, PadButton.RB)
    tour.press(PadButton.START)
    tour.enter(menus.PEOPLE, family.NEW_PERSON)
    driver.app.routes.to_seats("jalape-no")
    tour.check()
    tour.visit(menus.DEAL, "Tuck", family.GUEST)
    driver.app.routes.to_phones()
    tour.check()
    tour.press(PadButton.B)
    driver.app.use_phones(PhoneLink(driver.app, Address("127.0.0.1")))
    driver.app.routes.to_phones()
    tour.check()
    assert not tour.missed


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_and_the_house_rules(driver, tour, game):
    driver.app.routes.to_rules(game)
    tour.press(PadButton.RB)
    driver.app.routes.to_house_rules(game)
    tour.check()
    tour.press(PadButton.RB)
    assert not tour.missed


def test_the_history_the_playback_the_review_and_the_scoreboard(driver, tour, home):
    shelve(home, given_up(finished("awimbawe", day=3)))
    shelve(home, finished("lumberjerks", day=3))
    tour.enter(menus.SCOREBOARD)
    tour.visit(family.HEAD_TO_HEAD, family.LEVELS, family.RECORDS, family.AFRESH)
    tour.press(PadButton.B)
    tour.enter(menus.HISTORY)
    tour.visit(history.DELETE)
    tour.enter(history.ABANDONED)
    tour.visit(history.STEP_ON, history.VIEW, table.LOG)
    finish(driver, begin(driver, "awimbawe"), mistakes=2)
    tour.check()
    assert not tour.missed


def test_the_trail_and_a_game_night(driver, tour):
    app = driver.app
    tour.enter(menus.TRAIL)
    tour.visit(family.GUEST, trail.DAILY, trail.BADGES, stops("awimbawe")[0].title)
    driver.open(starred("jalape-no", 1, Seat("Ada")))
    tour.enter(trail.SEE_STARS)
    app.routes.to_home()
    tour.enter(menus.GAME_NIGHT)
    tour.visit(night.ADD_GAME)
    app.night.keep(nights.plan(map(Seat, ("Robin", "Ada", "Ben"))))
    for numbers in ([0], [1, 2]):
        nights.play(app.night, app.saves, numbers)
        app.routes.to_night()
        tour.check()
    assert not tour.missed


def test_a_curtain_and_a_question_at_a_shared_table(driver, tour):
    driver.sit_down("jungle-brunch", [None] * 5)
    assert driver.scene.presenter.curtain is not None
    tour.check()
    tour.press(PadButton.X, PadButton.START)
    assert not tour.missed


def test_a_lesson(driver, tour):
    lesson = begin_lesson(driver, "awimbawe")
    for _ in range(4 * len(lesson.course.lesson.cues)):
        if lesson not in driver.app.scenes.stack:
            break
        way_on = tour.pad.focused
        tour.check()
        if lesson.presenter.offers:
            tour.pad.take(tucks_choice(driver))
        else:
            tour.pad.choose(way_on.box)
        driver.wait()
    assert lesson not in driver.app.scenes.stack
    assert not tour.missed


@pytest.mark.parametrize(
    ("game", "people"),
    [("awimbawe", 1), ("jalape-no", 1), ("jungle-brunch", 1), ("lumberjerks", 2)],
)
def test_a_whole_game(driver, tour, monkeypatch, game, people):
    monkeypatch.setattr(driver.app.saves, "keep", lambda _: None)
    pad = tour.pad
    driver.sit_down(game, [None] * people + [Level.EASY] * (GAMES[game].players[0] - people))
    for turn, _ in enumerate(driver.play_on(pad.take, Random(0), press=pad.choose)):
        if turn % 20 == 0:
            tour.check()
        if turn == 1 and people == 1:
            tour.press(PadButton.Y, PadButton.LT, PadButton.B, PadButton.START, PadButton.START)
    assert isinstance(driver.top, VictoryScene)
    tour.check()
    tour.visit(table.SCORES)
    assert not tour.missed
