"""Every reason is true of its position, and comes from the seat's view."""

from itertools import islice, permutations
from pathlib import Path
from random import Random

import pytest

from build.bench.reason_checks.claim import NAMES, Claim
from build.bench.reasons import check_of, holds, positions
from game.coach import words
from game.coach.advice import advise, objections, rough_chance
from game.coach.catalogue import reasoner_for
from game.play.record_file import open_record
from game.rules import GAMES
from scenes.cli import main

STOLEN = Path(__file__).parents[2] / "fixtures" / "stolen-rain-dance.json"
WARNING = "Cy stole your Rain Dance and can spoil this roll with it, so keep Chop Again."
AGAIN = GAMES["lumberjerks"].parse("play again")


def stolen_view():
    state = open_record(str(STOLEN)).end()
    return state.view(state.actor)


def test_passing_up_the_win_is_explained_by_the_stolen_rain_dance():
    best, *others = advise("lumberjerks", stolen_view(), NAMES, seed=1)
    assert str(best.step).startswith("play squirrel")
    assert str(best.reason) == WARNING
    assert [str(each.reason) for each in others if each.step == AGAIN] == [WARNING]
    assert all(each.chance <= best.chance for each in others)


def test_advise_prints_the_reason_above_its_last_line(capsys):
    assert main(["advise", str(STOLEN), "--seed", "1"]) == 0
    reason, step = capsys.readouterr().out.splitlines()
    assert reason == WARNING.replace("Cy", "Player 3")
    assert step.startswith("play squirrel")


def test_expert_objects_to_letting_a_winning_roll_stand_and_to_nothing_else():
    rules, rng = GAMES["lumberjerks"], Random(1)
    decline, reroll = map(rules.parse, ("pass", "play butterfingers"))
    state = rules.start(2)

    def can_save_a_close_game():
        if reroll not in state.legal() or state.actor == state.chopper:
            return False
        return state.view(state.actor).fells(state.die) and state.scores[state.actor] >= 5

    while not can_save_a_close_game():
        state.advance(rng.choice(state.legal()) if state.legal() else state.draw(rng))
        state = rules.start(2) if state.winners else state
    found = objections("lumberjerks", state.view(state.actor), NAMES, seed=1)
    assert {step: each.better for step, each in found.items()} == {decline: reroll}
    assert holds("lumberjerks", Claim(state, reroll, decline, found[decline].reason))


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_about_any_two_steps_follows_from_the_rules(game):
    rng, said = Random(1), set()
    for state in islice(
        positions(game, seed=1), 250 if game in ("lumberjerks", "jungle-brunch") else 70
    ):
        reasoner = reasoner_for(game, state.view(state.actor), NAMES, seed=0)
        pairs = list(permutations(state.legal(), 2))
        for pair in rng.sample(pairs, min(6, len(pairs))):
            for sentence in (*reasoner.plain_facts(*pair), *reasoner.lesser_facts(*pair)):
                claim = Claim(state, *pair, sentence)
                assert check_of(game, claim)(claim), (pair, sentence)
                said.add(sentence.english)
    assert len(said) >= 4


@pytest.mark.parametrize("game", ["awimbawe", "jalape-no", "jungle-brunch"])
def test_what_the_trials_find_shows_again_and_never_the_other_way_round(game):
    for state in positions(game, seed=2):
        reasoner = reasoner_for(game, state.view(state.actor), NAMES, seed=0)
        pair = state.legal()[0], state.legal()[-1]
        if finding := next(reasoner.findings(*pair), None):
            break
    sentence = finding.format(better="", worse="")
    assert holds(game, Claim(state, *pair, sentence))
    assert not holds(game, Claim(state, *reversed(pair), sentence))


def test_a_forced_step_is_called_the_only_move():
    state = next(positions("lumberjerks", seed=1))
    rng = Random(1)
    while len(state.legal()) != 1:
        state.advance(rng.choice(state.legal()) if state.legal() else state.draw(rng))
    (opinion,) = advise("lumberjerks", state.view(state.actor), NAMES, seed=1)
    assert opinion.reason == words.ONLY_MOVE


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (0, "under 1%"),
        (0.004, "under 1%"),
        (0.47, "about 47%"),
        (0.996, "over 99%"),
        (1, "over 99%"),
    ],
)
def test_a_chance_is_never_none_or_all(chance, said):
    assert str(rough_chance(chance)) == said
