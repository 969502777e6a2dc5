"""What the last dialog says about a game of LumberJerks."""

from game.rules.lumberjerks.cards import TREE
from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks import words
from scenes.table.table import Results


class LumberJerksResults(Results[LumberJerksView]):
    """Gives each score as a part of the tree."""

    def score(self, view: LumberJerksView, seat: int) -> str:
        return words.RESULT.format(chopped=view.scores[seat], tree=TREE)
