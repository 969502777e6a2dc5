"""Keys and buttons are changed in the settings, and nobody can be locked out."""

import json
import re

import pygame
from hypothesis import given
from hypothesis import strategies as st

from build.driver import Driver
from build.generate.messages import marked_messages
from scenes.family.person import PersonDialog
from scenes.kit.ui import signs
from scenes.kit.ui.actions import ARROWS, Action
from scenes.kit.ui.bindings import Bindings, read_bindings
from scenes.kit.ui.inputs import Key, PadButton
from scenes.menus import words as menus
from scenes.menus.controls import words
from scenes.menus.controls.capture import CaptureDialog
from scenes.menus.settings import SettingsScene
from tests.saves import load_settings

KEY_IN_WORDS = re.compile(r"\(([A-Z]|F\d+|Esc|Space|Enter|Page \w+)\)|[Pp]ress (Esc|Space|Enter)")


def change(driver, action, on_pad=False):
    if not isinstance(driver.top, SettingsScene):
        driver.choose(menus.SETTINGS)
        driver.choose(menus.CONTROLS_TAB)
    driver.choose(next(name for name, group in words.GROUPS.items() if action in group))
    sign = signs.sign_for(driver.app.bindings.of(on_pad).press_for(action))
    label = words.BUTTON_IS if on_pad else words.KEY_IS
    driver.choose(label.format(action=words.ACTIONS[action], sign=sign))


def saved(driver):
    driver.app.finish_writing()
    settings = load_settings(driver.app.folder)
    return settings.keys, settings.buttons


def test_every_action_can_be_rebound():
    assert set(words.ACTIONS) == set(Action)


def test_reading_aloud_can_be_turned_on_while_a_key_is_awaited(driver):
    change(driver, Action.HINT)
    driver.key(pygame.K_F2)
    assert driver.app.settings.read_aloud
    assert isinstance(driver.top, CaptureDialog)


def test_no_label_names_a_key_of_its_own():
    assert [each for each in marked_messages() if KEY_IN_WORDS.search(each.english)] == []


def test_a_clash_is_named_and_swapped_and_all_can_be_reset(driver):
    change(driver, Action.HINT)
    driver.key(pygame.K_u)
    assert str(driver.top.note) == "U is for “Undo”. If you take it, “Undo” gets H instead."
    driver.wait()
    driver.choose(words.TAKE)
    assert saved(driver) == ({"hint": "u", "undo": "h"}, {})
    assert signs.sign_of(Action.HINT) == "U"
    driver.choose(words.RESET)
    driver.choose(words.RESET)
    assert saved(driver) == ({}, {})


def test_a_and_b_can_be_swapped_but_not_given_away(driver, pad):
    change(driver, Action.LOG, on_pad=True)
    for needed in (PadButton.A, PadButton.B, PadButton.UP):
        pad.press(needed)
        assert str(driver.top.refusal).startswith(f"{signs.sign_for(needed)} is needed for")
    pad.press(PadButton.DOWN)
    driver.wait()
    change(driver, Action.CONFIRM, on_pad=True)
    pad.press(PadButton.B)
    driver.wait()
    pad.choose(driver.control(words.TAKE).box)
    assert saved(driver) == ({}, {"confirm": "b", "back": "a"})
    pad.press(PadButton.A)
    assert not isinstance(driver.top, SettingsScene)


def test_enter_keeps_its_job_and_escape_changes_nothing(driver):
    change(driver, Action.CONFIRM)
    driver.key(pygame.K_k)
    driver.wait()
    change(driver, Action.MUTE)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_c, pygame.KMOD_CTRL)
    assert isinstance(driver.top, CaptureDialog)
    driver.key(pygame.K_ESCAPE)
    assert saved(driver) == ({"confirm": "k"}, {})
    for code in (pygame.K_k, pygame.K_RETURN):
        assert driver.app.bindings.action_for(Key(code)) is Action.CONFIRM


def test_a_letter_that_works_everywhere_is_still_typed_in_a_text_box(driver):
    driver.app.rebind(read_bindings({"full_screen": "f"}, {})[0])
    driver.app.scenes.push(PersonDialog(driver.app))
    driver.key(pygame.K_f, text="f")
    assert (driver.top.name, driver.app.settings.full_screen) == ("f", False)


def test_bad_entries_are_named_and_the_rest_is_kept(home):
    keys = {"HINT": " PageUp", "undo": "pageup", "log": "no such key", "fly": "x", "pass": "É"}
    buttons = {"Hint": "LB", "log": "a", "undo": 3}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": keys, "buttons": buttons}))
    driver = Driver()
    try:
        notices = " ".join(map(str, driver.app.folder.notices))
        for path in ("keys.undo", "keys.log", "keys.fly", "buttons.log", "buttons.undo"):
            assert path in notices
        driver.app.rebind(driver.app.bindings)
        assert saved(driver) == (
            {"hint": "pageup", "page_up": "none", "pass": "é"},
            {"hint": "lb", "page_up": "none"},
        )
    finally:
        driver.close()


@given(
    st.dictionaries(
        st.sampled_from(["confirm", "BACK", "back", "up", "hint", "log"]),
        st.sampled_from(["a", "b", "y", "up", "none", ""]),
    )
)
def test_no_file_locks_a_pad_out(stored):
    keymap, _ = Bindings().buttons.read(stored)
    for action in (Action.CONFIRM, Action.BACK, *ARROWS):
        assert keymap.action_for(keymap.press_for(action)) is action
    assert Bindings().buttons.read(keymap.stored) == (keymap, [])
