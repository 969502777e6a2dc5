"""In the history and on the scoreboard, a figure is heard after what it counts."""

from game.play.match import Match
from game.rules import ONLOOKER
from tests.histories import finished, shelve


def test_a_name_comes_before_its_score_and_wins_are_called_wins(ear, home):
    record = finished("lumberjerks")
    shelve(home, record)
    end = Match(record).view(ONLOOKER)
    ear.app.routes.to_history()
    ear.wait()
    assert f"Robin, {end.scores[0]}, Pip, {end.scores[1]}" in ear.hear()[-1]
    ear.app.routes.to_scoreboard()
    ear.wait()
    said = ear.hear()
    assert said[said.index("Robin") + 1] == f"Wins, {int(0 in end.winners)}"
