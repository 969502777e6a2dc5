"""Names in ten scripts, and the lines of other languages."""

import subprocess
import sys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.kit.render.fonts import PLAIN, Face, code_points, missing_letters
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.runs import caret_x, ems, runs_of
from scenes.kit.render.text import body, fit, title

NAMES = {
    "Dvořák": Face.BODY,
    "Жанна": Face.BODY,
    "Ελένη": Face.BODY,
    "张伟": Face.CJK,
    "さくら": Face.CJK,
    "김민준": Face.CJK,
    "علی\u200cرضا": Face.ARABIC,  # noqa: RUF001
    "שרה": Face.HEBREW,
    "क्षितिज": Face.DEVANAGARI,
    "น้ำผึ้ง": Face.THAI,
}
JAPANESE = "いちばん強いカードを出した人が、トリックを取ります。「ワシ」は2回まで、にげられます。"


def picture(words, style=None):
    return fit(words, style or body(40)).render(1, PictureCache())


def shown(line, face=Face.BODY):
    return [run.text for run in runs_of(line, face)]


@pytest.mark.parametrize(("name", "face"), NAMES.items())
def test_a_name_is_one_run_in_a_face_that_has_it(name, face):
    assert [(run.text, run.face) for run in runs_of(name, Face.BODY)] == [(name, face)]
    assert not missing_letters(name)


@pytest.mark.parametrize("name", [*NAMES, "عبير", "ปิ๊ก", "हूँ"])
def test_no_name_is_cut_off_or_moves_the_baseline(name):
    def ink_of_h(surface):
        ink = surface.subsurface(0, 0, 20, surface.height).get_bounding_rect()
        return ink.top - surface.height / 2, ink.height

    mixed = picture(f"H {name}")
    assert ink_of_h(mixed) == ink_of_h(picture("H"))
    assert 0 < mixed.get_bounding_rect().top < mixed.get_bounding_rect().bottom < mixed.height


def test_letters_are_joined():
    assert len(pygame.mask.from_surface(picture("محمد")).connected_components()) == 1
    assert ems("क्ष", Face.BODY) < 1.2 * ems("क", Face.BODY)


def test_the_first_letter_of_a_hebrew_name_is_drawn_at_the_right():
    name = picture("לממממ")  # Only the first is tall.
    tip = name.subsurface(0, name.get_bounding_rect().top, name.width, 2).get_bounding_rect()
    assert tip.left > name.width * 0.7


def test_a_right_to_left_name_is_turned_round_by_itself():
    assert shown("To عبد الله, שרה 12!") == ["To ", "الله", " ", "عبد", ", ", "שרה", " 12!"]
    digits, *_ = runs_of("علی۱۲", Face.BODY)
    assert (digits.text, digits.backwards) == ("۱۲", False)


def test_a_right_to_left_name_stays_on_one_line():
    for width in range(90, 200, 10):
        assert any("عبد الله" in line for line in fit("It is عبد الله now", body(), width).lines)


def test_the_caret_goes_the_way_of_the_letters():
    arabic, thai = ([caret_x(n, Face.BOLD, 20, i) for i in range(5)] for n in ("محمد", "กมลา"))
    assert arabic == sorted(set(arabic), reverse=True)
    assert thai == sorted(set(thai))
    assert arabic[-1] == thai[0] == 0


@pytest.mark.parametrize(
    ("words", "face"),
    [
        ("Größe, cœur\u202f! ¡Sí, città!", Face.TITLE),
        ("Zażółć", Face.ROUNDED),
        ("Hra: příliš", Face.ROUNDED),
        ("Раунд 2", Face.ROUNDED),
    ],
)
def test_a_title_is_in_one_face(words, face):
    chosen = fit(words, title(30)).style.face
    assert {run.face for run in runs_of(words, chosen)} == {face}


def test_a_word_is_not_shared_between_faces():
    assert shown("Ωμέγα", Face.ROUNDED) == ["Ωμέγα"]


def test_a_letter_that_no_font_has_is_named_and_leaves_a_box():
    assert missing_letters("Ann 🦊 অ🦊\u200d\n") == "🦊অ"
    assert picture("🦊", title(30)).get_bounding_rect().width > 5


def test_the_plain_letters_are_in_every_face_that_a_text_is_set_in():
    plain = [code for code in range(0x20, 0x3000) if PLAIN.fullmatch(chr(code))]
    for face in (Face.TITLE, Face.ROUNDED, Face.BOLD, Face.BODY):
        assert [chr(code) for code in plain if code not in code_points(face)] == []


def test_english_opens_no_other_font():
    script = """
import sys, pygame
from scenes.kit.render.text import body, fit, title
pygame.font.init()
for style in (body(), title(30)):
    fit("Jalape-NO! Awimbawé’s −3 × 2…", style, 90).render(1, None)
print([name for name in sys.modules if name.startswith(("uharf", "budoux", "fontpkg", "noto"))])
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert output.splitlines()[-1] == b"[]"


@pytest.mark.parametrize("width", range(50, 400, 35))
def test_japanese_lines_begin_and_end_where_they_may(width):
    text = fit(JAPANESE, body(18), width)
    assert "".join(text.lines) == JAPANESE
    assert max(ems(line, Face.BODY) for line in text.lines) * text.style.size <= width
    assert not [line for line in text.lines if line[0] in "。、」ッー" or line[-1] in "「2"]


def test_japanese_is_cut_between_phrases_or_at_its_own_spaces():
    assert fit("強いカードを出してください。", body(20), 170).lines[0] == "強いカードを"
    spaced = fit("ワシは 2かいまで にげられます。", body(20), 210)
    assert spaced.lines == ("ワシは 2かいまで", "にげられます。")


def test_a_no_break_space_never_breaks():
    for width in range(70, 200, 10):
        lines = fit("Elle dit «\xa0oui\xa0» et gagne\u202f!", body(), width).lines
        assert "«\xa0oui\xa0»" in "\n".join(lines)
        assert lines[-1].endswith("gagne\u202f!")


def test_a_long_word_is_cut_rather_than_shortened():
    text = fit("Geschwindigkeitsbegrenzung", body(), 90, 80)
    assert "".join(line.removesuffix("-") for line in text.lines) == "Geschwindigkeitsbegrenzung"
    assert text.w <= 90


def test_a_soft_hyphen_shows_only_where_it_is_used():
    assert fit("Spiel\xadanleitung", body()).lines == ("Spielanleitung",)
    assert fit("Spiel\xadanleitung", body(), 90).lines == ("Spiel-", "anleitung")


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"".join(NAMES), *" \n\xad\u200d\u0301(.'。🦊"])).map("".join))
def test_any_mixture_is_drawn_within_its_box(words):
    assert sorted("".join(shown(words))) == sorted(words)
    surface = fit(words, title(20, outline="#000000"), 80, 50).render(1, PictureCache())
    assert isinstance(surface, pygame.Surface)
    assert surface.width <= 86
