"""What the last dialog says about a game of LumberJerks."""

from game.rules.lumberjerks.cards import TREE
from game.rules.lumberjerks.view import LumberJerksView
from game.text import Words
from scenes.games.lumberjerks import words
from scenes.table.table import Results


class LumberJerksResults(Results[LumberJerksView]):
    """Gives each score as a part of the tree."""

    def score(self, view: LumberJerksView, seat: int) -> Words:
        return words.RESULT.format(count=view.scores[seat], tree=TREE)
