"""Menus and dialogs are heard without any code of their own."""

import subprocess
import sys

from pygame import (
    K_2,
    K_4,
    K_BACKSPACE,
    K_ESCAPE,
    K_F1,
    K_F2,
    K_F4,
    K_F6,
    K_RETURN,
    K_RIGHT,
    K_TAB,
)

from game.play.seating import GUEST, Seat
from scenes.aloud import words
from scenes.aloud.voices.background import BackgroundVoice
from scenes.aloud.voices.voice import SpeechError
from scenes.family.person import PersonDialog
from scenes.menus.settings import SettingsScene
from tests.saves import load_settings
from tests.trails import starred


def test_it_is_off_and_not_even_imported_until_its_key_is_pressed():
    script = (
        "import sys; from build.driver import Driver; app = Driver((640, 360)); app.frame();"
        "print(app.voice.take(), [m for m in sys.modules if 'aloud' in m]); app.close()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "[] []"


def test_one_key_turns_it_off_and_on_and_that_is_remembered(ear):
    assert ear.hear(K_F2) == ["Reading aloud is off."]
    assert ear.hear(K_TAB, K_F4) == []
    said = ear.hear(K_F2)
    assert said[0].startswith("Reading aloud is on. Tab moves")
    assert said[1] == "Wildtable"
    assert said[-1].startswith("Jungle Brunch, button, Send your animals")
    assert load_settings(ear.app.folder).read_aloud


def test_a_choice_is_said_with_its_setting_its_role_and_its_state(ear):
    ear.app.routes.to_settings()
    ear.wait()
    assert ear.hear()[:2] == ["Settings", "Speed"]
    said = ear.hear(K_2, K_F4)
    assert {"Read aloud, On, button, chosen", "Read aloud, Off, button"} < set(said)
    assert "Sound, tab, chosen, press 2" in said
    ear.app.routes.to_seats("lumberjerks")
    ear.wait()
    ear.choose("Guest")
    ear.tab_to(ear.control("Open hands").box)
    assert ear.hear()[-1].startswith("Open hands, tick box, ticked")
    assert ear.hear(K_RETURN)[-1].startswith("Open hands, tick box, not ticked")


def test_a_change_of_seats_or_of_length_is_said(ear):
    ear.app.routes.to_seats("awimbawe")
    ear.wait()
    assert ear.hear()[1] == "Players: Player 1, Momo (Medium)."
    assert ear.hear(K_TAB, K_TAB)[-1] == "First to 2 wins, Shorter game, button"
    spent, focused = ear.hear(K_RETURN)
    assert spent == "First to 1 win, Shorter game, button, not available"
    assert focused.startswith("Play, button")
    ear.choose("Take Momo off the chair")
    assert "Players: Player 1." in ear.hear()


def test_after_a_dialog_a_screen_is_named_but_not_read_again(ear):
    ear.app.routes.to_seats("jalape-no")
    ear.wait()
    whole = ear.hear()
    assert ear.hear(K_F1, K_ESCAPE)[-2:] == ["Jalape-NO!", whole[-1]]
    assert ear.hear(K_F6) == whole


def test_a_turned_page_of_the_rules_is_read_and_can_be_had_again(ear):
    ear.app.routes.to_rules("jalape-no")
    ear.wait()
    assert ear.hear()[:2] == ["Jalape-NO!", "The goal"]
    said = ear.hear(K_RIGHT)
    assert said[0] == "The deal"
    assert [str(entry.text) for entry in ear.top.page.entries] == said[2:7:2]
    assert ear.hear(K_F6)[1:-1] == said


def test_typed_letters_are_said_and_the_key_works_in_a_text_box(ear):
    ear.app.scenes.push(PersonDialog(ear.app))
    ear.wait()
    assert ear.hear()[-1] == "Type a name, text box"
    for letter in "A n":
        ear.type(letter)
    assert ear.hear(K_BACKSPACE) == ["A", "space", "n", "n deleted"]
    assert ear.hear(K_F2) == ["Reading aloud is off."]


def test_what_the_pointer_rests_on_is_said_once_even_if_it_is_disabled(ear):
    ear.app.routes.to_rules("awimbawe")
    ear.wait()
    ear.hear()
    x, y = ear.control("Back").box.center
    ear.move(ear.control("Next").box.center)
    assert ear.rest_on((x, y)) == ["Back, button, not available"]
    assert ear.rest_on((x + 3, y)) == []


def test_it_speaks_the_language_of_the_app(ear):
    ear.app.choose_language("de")
    ear.app.routes.to_settings()
    ear.wait()
    assert "Einstellungen" in ear.hear()
    assert ear.voice.language == "de"


def test_a_notice_is_said_once(ear):
    ear.app.notify("The disk is full.")
    ear.step(5)
    assert ear.hear(K_TAB).count("The disk is full.") == 1


def test_with_no_speech_service_it_says_so_once_and_all_else_works(driver):
    def missing():
        raise SpeechError

    voice = BackgroundVoice(missing)
    voice.close()  # Waits for the attempt.
    driver.app.routes = type(driver.app.routes)(driver.app, voice)
    driver.key(K_F2)
    driver.choose("Settings")
    assert isinstance(driver.top, SettingsScene)
    driver.key(K_ESCAPE)
    assert driver.app.folder.notices == [words.NO_SPEECH]
    assert not (driver.app.settings.read_aloud or driver.app.is_reading)


def test_a_notice_stays_by_its_length_and_can_be_called_back(driver):
    short, long = "Saved.", "A word. " * 12
    driver.app.notify(short)
    driver.app.notify(long)
    driver.step(20 * 14)
    assert driver.app.notices.on_show == [long]
    driver.step(20 * 4)
    assert driver.app.notices.on_show == []
    driver.key(K_F6)
    assert driver.app.notices.on_show == [long]


def test_the_controls_are_said_with_their_keys_and_no_tooltip_strays(ear):
    ear.app.routes.to_settings()
    ear.wait()
    ear.hear()
    said = ear.hear(K_4)
    keys = [str(each.label) for each in ear.top.controls() if hasattr(each, "sign")][::2]
    assert keys and said[: len(keys)] == keys
    ear.top.focus.move_to(ear.control("Close").id)
    ear.top.focus.show()
    assert "Controls, tab, chosen, press 4" in ear.hear(K_F4)


def test_a_stop_is_said_with_its_rivals(ear):
    ear.app.routes.to_trail()
    ear.wait()
    assert ear.hear()[-1].endswith("against Pip, 0 stars of 3")


def test_the_trail_says_what_it_is_until_the_first_star(ear):
    def is_explained():
        ear.app.routes.to_home()
        ear.wait()
        ear.choose("The trail")
        return any("Choose a stop" in line for line in ear.hear())

    assert is_explained()
    ear.app.saves.keep(starred("awimbawe", 1, Seat(person=GUEST)))
    ear.app.finish_writing()
    assert not is_explained()
