"""What is said at the end of a game of LumberJerks."""

from collections.abc import Sequence

from game.rules import Event
from game.rules.lumberjerks.cards import TREE
from game.rules.lumberjerks.view import LumberJerksView
from game.text import Words
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.highlights import highlights
from scenes.table.results import Feat
from scenes.table.table import Results


class LumberJerksResults(Results[LumberJerksView]):
    """Gives each score as a part of the tree, and finds the game's highlights."""

    def score(self, view: LumberJerksView, seat: int) -> Words:
        return words.RESULT.format(count=view.scores[seat], tree=TREE)

    def highlights(self, log: Sequence[Event], view: LumberJerksView) -> Sequence[Feat]:
        return highlights(log, view, self.context.names, self.consolable(view))
