"""Typing a name."""

from unittest.mock import patch

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT

from scenes.family.person import PersonDialog
from scenes.kit import theme
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui.words import CANNOT_DRAW

CTRL, SHIFT, ALT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT


@pytest.fixture
def box(driver):
    driver.choose("People")
    driver.choose("New person")
    driver.type("Ann Lee")
    return driver


def name(driver):
    return driver.top.name


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ([(K_LEFT,), (K_LEFT,)], "Ann L*ee"),
        ([(K_HOME,), (K_LEFT,), (K_RIGHT,)], "A*nn Lee"),
        ([(K_HOME,), (K_END,), (K_RIGHT,), (K_DELETE,)], "Ann Lee*"),
        ([(K_HOME,), (K_BACKSPACE,), (K_DELETE,)], "*nn Lee"),
        ([(K_LEFT,), (K_BACKSPACE,)], "Ann L*e"),
        ([(K_LEFT, CTRL)], "Ann *Lee"),
        ([(K_BACKSPACE, CTRL)], "Ann *"),
        ([(K_LEFT,), (K_HOME, SHIFT)], "*e"),
        ([(pygame.K_a, CTRL)], "*"),
        ([(pygame.K_a, pygame.KMOD_LGUI), (K_LEFT,)], "*Ann Lee"),
        ([(pygame.K_a, CTRL), (pygame.K_x, CTRL), *[(pygame.K_v, CTRL)] * 2], "Ann LeeAnn Lee*"),
        (
            [(K_LEFT, SHIFT), (pygame.K_c, CTRL), (K_HOME,), (ord("м"), CTRL, pygame.KSCAN_V, "м")],
            "e*Ann Lee",
        ),
        ([(pygame.K_a, ALT, 0, "a")], "Ann Lee*"),
        ([(pygame.K_a, pygame.KMOD_RALT, 0, "ą")], "Ann Leeą*"),
        ([(pygame.K_a, CTRL | ALT, 0, "ą")], "Ann Leeą*"),
    ],
)
def test_editing_keys(box, keys, expected):
    with patch("scenes.kit.ui.inputs.sys.platform", "linux"):
        for key in keys:
            box.key(*key)
    box.type("*")
    assert name(box) == expected


def test_a_held_backspace_empties_the_box(box):
    box.key(K_BACKSPACE, held=30)
    assert name(box) == ""


def test_the_pointer_places_the_caret_and_selects(box):
    line = box.control("Type a name").line
    box.click(line.at(0, 0.5))
    box.type("*")
    assert name(box) == "*Ann Lee"
    box.drag(line.at(0, 0.5), line.at(1, 0.5))
    box.type("Bo")
    assert name(box) == "Bo"


def test_a_full_box_says_so_and_keeps_what_it_has(box):
    def says_so():
        above = box.app.screen.to_pixel(box.control("Type a name").box.moved(0, -24).at(0.5, 0))
        return box.picture().get_at(above) == pygame.Color(theme.GOLD)

    assert not says_so()
    box.key(K_HOME)
    box.type("0123456789" * 1000)
    box.type("x")
    assert name(box) == "0123456789012Ann Lee"
    assert says_so()


def test_a_composition_shows_and_owns_the_keys_until_it_is_typed(box):
    before = pygame.image.tobytes(box.picture(), "RGB")
    box.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    assert pygame.image.tobytes(box.picture(), "RGB") != before
    for key in (K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        box.key(key)
    assert isinstance(box.top, PersonDialog)
    assert name(box) == "Ann Lee"
    box.type("你")
    box.key(K_LEFT)
    box.key(K_BACKSPACE)
    assert name(box) == "Ann Le你"


def test_text_input_is_on_only_while_a_box_has_the_focus(driver):
    calls = []
    with (
        patch("pygame.key.start_text_input", lambda: calls.append("on")),
        patch("pygame.key.stop_text_input", lambda: calls.append("off")),
    ):
        driver.choose("People")
        assert calls == []
        for leave in (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB):
            driver.choose("New person")
            assert calls == ["on"]
            driver.type("Ann")
            driver.key(leave)
            driver.wait()
            assert calls == ["on", "off"]
            calls.clear()


def test_a_busy_clipboard_loses_nothing(box):
    with (
        patch("pygame.scrap.get_text", side_effect=pygame.error),
        patch("pygame.scrap.put_text", side_effect=pygame.error),
    ):
        for key in (pygame.K_a, pygame.K_x, pygame.K_v):
            box.key(key, CTRL)
    assert name(box) == "Ann Lee"


@pytest.mark.parametrize("pasted", [False, True])
def test_a_letter_that_no_font_has_is_refused_in_a_sentence(box, pasted):
    def said():
        with patch.object(Canvas, "pill") as pill:
            box.picture()
        return [call.args[0] for call in pill.call_args_list]

    with patch("pygame.scrap.get_text", return_value="🦊明"):
        box.key(pygame.K_v, CTRL) if pasted else box.type("🦊明")
    assert name(box) == "Ann Lee明"
    assert CANNOT_DRAW in said()
    box.type("!")
    assert CANNOT_DRAW not in said()


def test_a_stored_letter_that_no_font_has_outlasts_an_edit(driver):
    driver.app.family.change(lambda people: people.with_person("fox", "Fox🦊", ""))
    driver.choose("People")
    driver.choose("Fox🦊")
    driver.type("y")
    driver.choose("Done")
    assert driver.app.family.people.seat_of("fox").name == "Fox🦊y"


@pytest.mark.parametrize(
    ("typed", "keys", "expected"),
    [
        (["e", "\u0308", "\u3000"], [], "ë *"),
        (["می", "\u200c", "نا\u202e"], [], "می\u200cنا*"),  # noqa: RUF001
        (["\u200d"], [], "*"),
        (["שרה"], [K_RIGHT], "שר*ה"),
        (["क्षिति"], [K_LEFT], "क्षि*ति"),
        (["क्षिति"], [K_BACKSPACE], "क्षित*"),
        (["क्षिति"], [K_HOME, K_DELETE], "*ति"),
    ],
)
def test_typing_in_other_scripts(box, typed, keys, expected):
    box.key(pygame.K_a, CTRL)
    for text in typed:
        box.type(text)
    for key in keys:
        box.key(key)
    box.type("*")
    assert name(box) == expected
