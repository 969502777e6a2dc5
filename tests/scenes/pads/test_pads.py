"""Sticks, plugs, signs, letters and each person's own pad."""

import pygame
import pytest

from build.virtual_pad import VirtualPad
from game.ai.levels import Level
from game.play.seating import MAX_NAME_LENGTH
from game.text import language_codes
from scenes.family.person import PersonDialog
from scenes.kit.render.fonts import missing_letters
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import PadButton
from scenes.menus.deal_dialog import DealDialog
from scenes.shell import words as shell
from scenes.shell.letters import LettersDialog, pages_for
from scenes.table import words as table
from scenes.table.dialogs.pad_owner import PadOwnerDialog
from scenes.table.dialogs.pause import PauseScene


@pytest.fixture
def heard(driver, monkeypatch):
    events = []
    monkeypatch.setattr(driver.top, "handle", events.append)
    return events


def test_a_stick_has_a_dead_zone_and_presses_once_however_it_trembles(pad, heard):
    for x, y in ((0.3, -0.2), (0.6, 0.1), (0.5, 0.5), (0.7, 0), (0.1, 0), (0, -1)):
        pad.tilt(x, y)
    assert heard == [Action.RIGHT, Action.UP]


def test_only_a_direction_repeats_and_it_stops_when_the_pad_is_pulled_out(driver, pad, heard):
    pad.hold(PadButton.Y)
    driver.step(20)
    assert heard == [Action.HINT]
    pad.hold(PadButton.LEFT)
    driver.step(20)
    assert (repeats := heard.count(Action.LEFT)) > 3
    pad.unplug()
    driver.step(20)
    assert heard.count(Action.LEFT) == repeats
    assert driver.app.folder.notices == [shell.PAD_OUT]


def test_jitter_wakes_neither_the_loop_nor_the_scenery(driver, pad, monkeypatch):
    stirred = []
    monkeypatch.setattr(driver.app.ambience, "stir", lambda: stirred.append(True))
    pad.tilt(0.2, 0.1)
    pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, -0.2)
    assert not driver.loop.pacer.has_input()
    assert not stirred
    pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, -0.9)
    assert driver.loop.pacer.has_input()


def test_the_game_waits_when_its_pad_is_pulled_out_and_goes_on_with_another(driver, pad):
    driver.sit_down("awimbawe", [None, Level.EASY])
    pad.press(PadButton.RIGHT)
    with VirtualPad(driver):
        assert driver.app.folder.notices == [shell.PAD_IN]
    assert driver.top is driver.scene  # Nobody was playing with that one.
    pad.unplug()
    assert isinstance(driver.top, PauseScene)
    with VirtualPad(driver) as other:
        other.press(PadButton.START)
        assert driver.top is driver.scene


def test_signs_follow_the_device_and_the_mouse_has_none_on_its_buttons(driver, pad, monkeypatch):
    driver.sit_down("awimbawe", [None, Level.EASY])

    def painted():
        shown = set()
        monkeypatch.setattr(signs, "paint_sign", lambda _, press, __: shown.add(press))
        driver.top.focus.paint(driver.app.screen, driver.top.controls())
        return {str(signs.sign_for(press)) for press in shown}

    pad.press(PadButton.RIGHT)
    assert (painted(), str(signs.sign_of(Action.BACK))) == ({"Y", "Start"}, "B")
    driver.key(pygame.K_LEFT)
    assert (painted(), str(signs.sign_of(Action.BACK))) == ({"H", "M"}, "Esc")
    driver.move((5, 5))
    assert not painted()


def spell(driver, pad, letters):
    driver.wait()
    for letter in letters:
        driver.top.focus.move_to(driver.control(letter).id)
        pad.press(PadButton.A)


@pytest.mark.parametrize(
    ("language", "name"), [("fr", "Zoé"), ("de", "Süß"), ("ru", "Пётр"), ("ja", "きょうこ")]
)
def test_a_name_is_spelled_with_the_first_page_of_its_language(driver, pad, language, name):
    driver.app.choose_language(language)
    driver.app.scenes.push(PersonDialog(driver.app))
    driver.wait()
    pad.press(PadButton.A)
    spell(driver, pad, name + name[-1])
    pad.press(PadButton.X, PadButton.START)
    driver.wait()
    pad.choose(driver.top.controls()[-2].box)
    people = driver.app.family.people
    assert [people.seat_of(person).name for person in people.present] == [name]


def test_letters_stop_at_a_full_box_and_a_key_brings_the_box_back(driver, pad):
    driver.app.scenes.push(dialog := PersonDialog(driver.app))
    driver.wait()
    pad.press(PadButton.A)
    spell(driver, pad, "A")
    pad.press(PadButton.Y, PadButton.LT, *[PadButton.A] * MAX_NAME_LENGTH)
    driver.key(pygame.K_x)
    assert driver.top is dialog
    assert dialog.name == "A ".ljust(MAX_NAME_LENGTH, "a")


def test_a_deal_number_is_entered_by_pad(driver, pad):
    chosen = []
    driver.app.scenes.push(DealDialog(driver.app, None, chosen.append))
    driver.wait()
    pad.press(PadButton.A)
    assert isinstance(driver.top, LettersDialog)
    driver.wait()
    assert len(pad.walk()) == len(driver.top.controls())
    spell(driver, pad, "42")
    pad.press(PadButton.B)
    driver.wait()
    pad.press(PadButton.RIGHT, PadButton.A)
    assert chosen == [42]


def test_the_fonts_have_every_letter(driver):
    letters = "".join(row for code in language_codes() for p in pages_for(code) for row in p.rows)
    assert not missing_letters(letters + letters.upper())


def test_each_pad_calls_for_whoever_has_claimed_it(driver, pad, monkeypatch):
    driver.sit_down("lumberjerks", [None] * 3)
    while driver.scene.presenter.curtain is not None or driver.scene.presenter.looker is not None:
        pad.press(PadButton.X)
        driver.wait()
    calls = []
    monkeypatch.setattr(driver.scene.runner, "call", calls.append)
    names = driver.scene.table.context.names
    first, second = sorted({0, 1, 2} - {driver.scene.presenter.feed.view.actor})
    with VirtualPad(driver) as other:
        for each, seat in ((pad, first), (other, second)):
            each.press(PadButton.RT)
            assert isinstance(driver.top, PadOwnerDialog)
            # Everybody is listed, whatever they hold.
            assert [control.label for control in driver.top.controls()[:-1]] == list(names)
            driver.wait()
            each.choose(driver.control(names[seat]).box)
        other.press(PadButton.RT)
        pad.press(PadButton.RT)
    assert calls == [first, second, second, first]
    pad.press(PadButton.START)
    for label in (table.MY_PAD, names[second]):
        driver.wait()
        pad.choose(driver.control(label).box)
    pad.press(PadButton.RT)
    assert calls[4:] == [second]
