"""LumberJerks by ear: a choice comes with its odds, its other way out and its targets' trees."""

from pygame import K_RETURN, K_SPACE, K_TAB, K_j

from game.ai.levels import Level
from tests.lumberjerks_deals import dealt

TWO, THREE = [None, Level.EASY], [None, Level.EASY, Level.EASY]


def test_wildlife_brings_the_odds_and_the_key_that_skips(ear):
    ear.open(dealt(TWO, ["grow grow", "fox again"], "chop, roll 1, play fox 0", first=1))
    assert ear.hear()[-3:-1] == ["The roll needs 5 or more: 33%", "Skip, press S"]


def test_each_target_is_said_with_its_tree(ear):
    steps = "chop, roll 6, play fox 1, chop, roll 1"
    ear.open(
        dealt(THREE, ["owl owl", "again again", "fox again"], steps, draws="again owl", first=2)
    )
    one, other = ear.hear(K_RETURN, K_TAB)[-2:]
    assert one.endswith("place, 0 of 7 chopped, Fox, −2 on their rolls")
    assert other.endswith("place, 2 of 7 chopped")


def test_the_tick_box_answers_its_key_and_a_question_names_the_key_that_passes(ear):
    ear.open(dealt(TWO, ["rubber-axe owl", "again again"], draws="owl", rolls=[1]))
    assert not any("press S" in line for line in ear.hear()[:-1])
    ear.hear(K_SPACE)
    assert "Stop for my Jerk card, tick box, ticked, press J" in ear.hear(K_j)
    said = ear.hear(K_RETURN)
    assert "play a Jerk card before" in said[-3]
    assert said[-2] == "Pass, press P"
    assert ear.hear(K_SPACE) == said[-1:]
