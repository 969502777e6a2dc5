"""Wherever games are looked back on, a figure is heard after what it counts."""

import re

from msgspec.structs import replace
from pygame import K_F4, K_RETURN, K_h

from game.ai.levels import Level
from game.family.night import Night, NightGame
from game.play.match import Match
from game.play.seating import Seat
from game.rules import ONLOOKER
from tests.histories import finished, shelve
from tests.nights import play
from tests.scenes.history.test_review import begin, finish


def test_a_name_comes_before_its_score_and_wins_are_called_wins(ear, home):
    record = finished("lumberjerks")
    shelve(home, record)
    end = Match(record).view(ONLOOKER)
    ear.app.routes.to_history()
    ear.wait()
    row = ear.hear()[-1]
    assert f"Robin, {end.scores[0]}, Pip, {end.scores[1]}" in row
    assert "Deal" not in row
    ear.app.routes.to_scoreboard()
    ear.wait()
    won = int(0 in end.winners)
    assert ear.hear()[1].startswith(f"Robin, Wins, {won}, in 1 game")
    ear.choose("Computers")
    assert f"Robin, Easy, {won} of 1" in ear.hear()
    ear.choose("LumberJerks")
    ear.choose("All rolls")
    assert any(re.match(r"Robin, Rolls: \d+, a 1 came up \d+ time", line) for line in ear.hear())


def test_an_ending_says_every_total(ear):
    whole = finished("jalape-no")
    seats = (Seat(level=Level.EASY),) * 3
    ear.open(replace(whole, steps=whole.steps[:-1]).with_details(seats=seats, finished=None))
    totals = zip(ear.scene.table.context.names, whole.end().scores, strict=True)
    assert " ".join(f"{name}: Points: {total}." for name, total in totals) in ear.hear()


def test_a_review_has_no_bare_figures_and_the_hint_key_shows_the_better_move(ear):
    finish(ear, begin(ear), mistakes=1, unveil=False)
    said = ear.hear(K_F4)
    assert "Chance to win, chart" in said
    assert "1" not in said
    ear.hear(K_RETURN)
    assert any(line.startswith("Tuck would do this") for line in ear.hear(K_h))


def test_a_night_gives_each_name_its_points_with_the_best_first(ear):
    seats = tuple(map(Seat, ("Ada", "Ben", "Cy")))
    ear.app.night.keep(Night(seats=seats, games=(NightGame("jalape-no", {"rounds": 1}),) * 2))
    for number, then in enumerate((r"\+\d", r"\w")):
        play(ear.app.night, ear.app.saves, [number])
        ear.app.routes.to_night()
        ear.wait()
        told = filter(None, (re.match(rf"(\w+), (\d+) points?, {then}", s) for s in ear.hear()))
        totals = zip((seat.name for seat in seats), ear.top.score.totals, strict=True)
        assert [(m[1], int(m[2])) for m in told] == sorted(totals, key=lambda each: -each[1])
