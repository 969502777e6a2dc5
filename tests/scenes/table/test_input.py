"""No key or click at a table does what was not meant."""

from itertools import islice
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.ai.levels import Level
from game.coach.advice import Opinion
from game.coach.words import ONLY_MOVE
from game.rules import GAMES
from scenes.table import words
from scenes.table.dialogs.pause import PauseScene
from tests.lumberjerks_deals import dealt
from tests.scenes.checks import truth

MODIFIERS = [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LGUI]
LOCKS = pygame.KMOD_NUM | pygame.KMOD_CAPS


@pytest.fixture
def table(driver):
    driver.sit_down("awimbawe", [None, Level.EASY])
    return driver


def steps(driver):
    return list(driver.scene.runner.record.steps)


def a_card(driver):
    return driver.grip(driver.legal_offers()[0].piece)


def give_hint(driver, step, done=True):
    """Presses H, with an Expert who advises this step."""
    job = SimpleNamespace(done=done, result=[Opinion(step, 0.5, ONLY_MOVE)], cancel=list)
    with patch.object(driver.app.worker, "submit", return_value=job):
        driver.key(pygame.K_h)
    return job


@pytest.mark.parametrize("modifier", MODIFIERS)
def test_no_chord_is_taken_for_its_plain_key(table, modifier):
    table.key(pygame.K_TAB)
    before = steps(table), table.top, table.top.focus.current(table.top.controls())
    for name in ("RETURN", "KP_ENTER", "SPACE", "TAB", "RIGHT", "ESCAPE", "F1", *"hlmz"):
        table.key(getattr(pygame, f"K_{name}"), modifier)
        assert (steps(table), table.top, table.top.focus.current(table.top.controls())) == before
    assert not table.scene.browsing
    assert not table.scene.runner.record.details.assisted


@pytest.mark.parametrize("enter", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_alt_enter_is_full_screen_once_however_long_it_is_held(driver, enter):
    for expected in (True, False):
        driver.key(enter, pygame.KMOD_LALT | LOCKS, held=30)
        assert driver.app.settings.full_screen is expected


@pytest.mark.parametrize(
    "press",
    [
        (pygame.K_z, pygame.KMOD_LCTRL),
        (pygame.K_z, pygame.KMOD_RGUI),
        (pygame.K_z, pygame.KMOD_LCTRL, pygame.KSCAN_Y),  # German
        (ord("я"), pygame.KMOD_LCTRL, pygame.KSCAN_Z),
        (ord("\N{CYRILLIC SMALL LETTER GHE}"), 0, pygame.KSCAN_U),
        (ord("θ"), LOCKS, pygame.KSCAN_U),
        (pygame.K_u, 0, pygame.KSCAN_F),  # Dvorak
    ],
)
def test_undo_goes_back_one_move_in_any_layout(table, press):
    for _ in range(2):
        before = steps(table)
        table.by_click(table.decisive_offers()[0])
        table.wait()
    table.key(*press, held=20)
    assert steps(table) == before


@pytest.mark.parametrize("press", [(pygame.K_KP2, LOCKS), (ord("é"), 0, pygame.KSCAN_2)])
def test_the_keypad_and_any_digit_row_call_jerk(driver, press):
    driver.open(dealt([None] * 4, ["again again"] * 4))
    driver.key(pygame.K_SPACE)
    driver.key(*press)
    driver.wait()
    assert driver.scene.presenter.curtain == 1


def test_a_held_arrow_repeats_until_it_is_released_or_the_window_is_left(table):
    for end in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
        with patch.object(table.scene, "handle") as heard:
            table.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
            table.step(6)
            assert heard.call_count == 1
            table.step(14)
            assert heard.call_count > 4
            table.post(end, key=pygame.K_RIGHT)
            heard.reset_mock()
            table.step(20)
            assert not heard.called


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE, pygame.K_h, pygame.K_ESCAPE])
def test_other_held_keys_count_once(table, key):
    with patch.object(table.scene, "handle") as heard:
        table.key(key, held=40)
    assert heard.call_count == 1


@pytest.mark.parametrize("slip", [(10, 0), (0, -10), (-14, 14)])
def test_a_click_that_slips_plays_its_card(table, slip):
    before, (x, y) = steps(table), a_card(table)
    table.press((x, y))
    table.move(end := (x + slip[0], y + slip[1]))
    table.release(end)
    assert len(steps(table)) > len(before)


def test_a_card_that_is_dragged_out_and_put_back_is_neither_played_nor_refused(table):
    before, (x, y) = steps(table), a_card(table)
    table.press((x, y))
    table.move((x, y - 200))
    table.move((x, y))
    table.release((x, y))
    assert (steps(table), table.scene.piece_input.notice) == (before, "")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("by_key", [False, True])
def test_a_slow_double_press_makes_one_move(driver, game, by_key):
    driver.sit_down(game, [None] + [Level.EASY] * (GAMES[game].players[0] - 1))
    next(driver.play_on(driver.by_click, Random(1)))
    (driver.by_keyboard if by_key else driver.by_click)(driver.decisive_offers()[0])
    driver.step(8)
    with patch.object(driver.top, "handle") as heard:
        if by_key:
            driver.key(pygame.K_RETURN)
        else:
            driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pointer, button=1)
    assert not heard.called


def test_a_slow_double_click_on_the_die_rolls_once(driver):
    driver.sit_down("lumberjerks", [None, Level.EASY])
    die = driver.scene.table.layout._camp.die
    driver.click(at := die.box.center)
    driver.step(7)
    with patch.object(driver.scene, "handle") as heard:
        driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.app.screen.to_pixel(at), button=1)
    assert not heard.called


def test_a_quick_click_elsewhere_counts(table):
    table.click(a_card(table))
    table.step(6)
    table.click(table.control(words.MENU).box.center)
    assert isinstance(table.top, PauseScene)


@pytest.mark.parametrize("game", GAMES)
def test_after_a_hint_enter_makes_the_hinted_move(driver, game):
    def follow_a_hint(_):
        made, step = len(steps(driver)), rng.choice(truth(driver.scene).legal())
        give_hint(driver, step)
        for _ in range(6):
            if len(steps(driver)) == made:
                driver.key(pygame.K_RETURN)
                driver.wait()
        assert steps(driver)[made] == str(step)

    rng = Random(2)
    driver.sit_down(game, [None] + [Level.EASY] * (GAMES[game].players[0] - 1))
    assert list(islice(driver.play_on(follow_a_hint, rng), 16))


def test_enter_waits_for_a_hint_that_is_coming(table):
    table.key(pygame.K_TAB)
    before, step = steps(table), table.legal_offers()[-1].act
    job = give_hint(table, step, done=False)
    table.key(pygame.K_RETURN)
    assert steps(table) == before
    job.done = True
    table.wait()
    table.key(pygame.K_RETURN)
    assert steps(table)[len(before)] == str(step)


@pytest.mark.parametrize("opened_by_key", [False, True])
@pytest.mark.parametrize("closed_beside", [False, True])
@pytest.mark.parametrize("then", [None, words.LOG])
def test_enter_does_not_reopen_what_the_mouse_closed(table, then, opened_by_key, closed_beside):
    box = table.control(words.MENU).box
    table.tab_to(box) if opened_by_key else table.click(box.center)
    table.wait()
    if then:
        table.choose(then)
    assert table.top is not table.scene
    table.click(
        (5, 700) if closed_beside else table.top.focus.current(table.top.controls()).box.center
    )
    table.wait()
    table.key(pygame.K_RETURN)
    assert table.top is table.scene


def test_looking_at_the_cards_stops_only_on_the_top_one_of_a_heap(driver):
    played = "chop, roll 1, play again, roll 1, chop, roll 1, play again, roll 1"
    driver.open(dealt([None, Level.EASY], ["again again"] * 2, played))
    driver.key(pygame.K_z)
    heap = [piece for piece in driver.scene.table.stage.board.pieces if piece.zone == "discards"]
    assert len(heap) > 1
    assert [spot.piece for spot in driver.top.controls() if spot.piece in heap] == heap[-1:]
