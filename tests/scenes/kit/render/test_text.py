"""Fitting text into its box."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.text import listed
from scenes.games.jalape_no.words import TRICK_IS_FREE
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.text import body, fit


@given(st.text(st.characters(categories=["L", "N", "P", "Zs"]), max_size=80), st.integers(60, 400))
def test_text_stays_in_its_box_and_readable(words, width):
    text = fit(words, body(24), width, 44)
    assert text.size[0] <= width
    assert text.size[1] <= 48
    assert text.style.size >= 15


@pytest.mark.parametrize("scale", [0.75, 0.8, 1, 1.5])
def test_text_is_no_wider_on_screen_than_it_was_measured(scale):
    text = fit("W" * 12 + ", answer the mountain cheetah if possible.", body(18))
    assert text.render(scale, PictureCache()).width <= text.w * scale + 3


@given(st.integers(15, 30), st.integers(40, 200))
def test_larger_text_is_never_fitted_smaller_than_the_usual(size, width):
    usual, larger = (fit("Round 1", body(size), width, 40, scale) for scale in (1, 1.35))
    assert larger.style.size >= usual.style.size


def test_larger_text_stays_larger_in_a_box_that_the_usual_just_fills():
    usual = fit("Play a card", body(15))
    larger = fit("Play a card", body(15), usual.w, usual.size[1], 1.35)
    assert (larger.style.size, larger.lines) == (20, usual.lines)


@pytest.mark.parametrize("name", ["Player 1", "Aunt Mary Lou", "やまだ たろう"])
def test_a_name_stays_whole_in_a_sentence_wherever_it_fits_a_line(name):
    sentence = TRICK_IS_FREE.format(name=listed(["Bo", name]))
    for width in range(round(fit(name, body(18)).w) + 1, 400, 3):
        assert any(name in line for line in fit(sentence, body(18), width).lines)


def test_a_name_that_is_wider_than_a_line_parts_at_its_spaces():
    text = fit(TRICK_IS_FREE.format(name="Wilhelmina Wolkenstein"), body(18), 110)
    assert ("Wolkenstein" in text.lines, text.style.size) == (True, 18)
