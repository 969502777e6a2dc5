import json
from functools import partial

import pytest

from game.ai.arena import Contest, LevelPlayer, at_random, shares
from game.ai.levels import Level
from scenes.cli import main
from tests.game.ai import jobs
from tests.games import random_record
from tests.processes import posix_only


def test_each_deal_is_played_once_from_every_seat():
    def seat_and_hand(number, player):
        """Where a player sits in a game, and its hand in the second round."""
        hands = []

        def watcher(game, view, seed):
            if view.round == 2:
                played = [laid for trick in view.tricks for laid in trick.laid]
                mine = [card for seat, card in played if seat == view.viewer and card.rank > 1]
                hands.append((view.viewer, {*view.hands[view.viewer], *mine}))
            return at_random(game, view, seed)

        players = [watcher if each == player else at_random for each in range(3)]
        Contest("jalape-no", players, seed=1).play(number)
        return hands[0]

    for number in range(3):
        assert seat_and_hand(number, player=0) == seat_and_hand(0, player=number)
    assert seat_and_hand(3, player=0) != seat_and_hand(0, player=0)


def test_a_win_goes_to_the_player_and_not_to_the_seat():
    contest = Contest("awimbawe", [at_random, LevelPlayer(Level.MEDIUM)], seed=1)
    assert shares(list(contest.run(6, processes=1)))[1].wins > 0.8


def test_several_processes_play_the_same_games_as_one():
    contest = Contest("lumberjerks", [LevelPlayer(Level.EASY), at_random], seed=1)
    assert list(contest.run(70, processes=2)) == list(contest.run(70, processes=1))


@pytest.mark.parametrize("mishap", [jobs.die_once, pytest.param(jobs.stop_once, marks=posix_only)])
def test_a_game_whose_process_is_lost_is_played_again(mishap, tmp_path):
    unlucky = partial(jobs.play_after, partial(mishap, tmp_path / "happened"))
    results = list(Contest("awimbawe", [unlucky, at_random], seed=1).run(6, processes=2))
    assert (tmp_path / "happened").exists()
    assert results == list(Contest("awimbawe", [at_random] * 2, seed=1).run(6, processes=1))


def test_the_interval_is_wilson_s_and_a_shared_win_is_split():
    first, second = shares([[1, 0]] * 7 + [[0.5, 0.5]] * 2 + [[0, 1]])
    assert first == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert second == pytest.approx((0.2, 0.0567, 0.5098), abs=1e-4)


def test_the_arena_prints_its_result_and_shows_progress_apart(capsys):
    command = (
        "arena lumberjerks --seats easy,random,expert --games 3 --think 0.001 --hippies --json"
    )
    assert main(command.split()) == 0
    output, progress = capsys.readouterr()
    result = json.loads(output)
    assert list(result) == ["games", "wins", "interval"]
    assert (result["games"], sum(result["wins"])) == (3, pytest.approx(1))
    for wins, (low, high) in zip(result["wins"], result["interval"], strict=True):
        assert 0 <= low <= wins <= high <= 1
    assert progress.endswith("Played 3 of 3 games.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seats easy", "for 2 players, not 1"),
        ("--seats easy,genius", "'genius' is not a computer player"),
        ("--seats easy,easy --games 0", "at least one game"),
        ("--seats easy,easy --think 0", "more than 0 seconds"),
        ("--seats easy,easy --think nan", "more than 0 seconds"),
        ("--seats easy,easy --hippies", "no option 'hippies'"),
    ],
)
def test_the_arena_refuses_bad_arguments_in_one_line(arguments, cause, capsys):
    assert main(["arena", "awimbawe", *arguments.split()]) == 2
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert cause in error


def advise(tmp_path, length, *arguments):
    record, path = random_record(("awimbawe", 2, {}), 1, length), tmp_path / "game.json"
    path.write_bytes(record.encode())
    return main(["advise", str(path), *arguments]), record.end()


def test_advice_is_a_legal_step_that_repeats_for_a_seed(tmp_path, capsys):
    for _ in range(2):
        status, state = advise(tmp_path, 6, "--level", "hard", "--seed", "4")
        assert status == 0
    reason, first, *again = capsys.readouterr().out.splitlines()
    assert again == [reason, first]
    assert first in map(str, state.legal())


@pytest.mark.parametrize(("length", "cause"), [(None, "game is over"), (0, "Chance acts next")])
def test_there_is_no_advice_unless_a_seat_is_to_act(length, cause, tmp_path, capsys):
    assert advise(tmp_path, length)[0] == 2
    assert cause in capsys.readouterr().err
