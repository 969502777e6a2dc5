"""What is said at the end of a game of LumberJerks."""

from collections import Counter
from collections.abc import Sequence

from game.rules import Event
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import JERKS, TREE, WILDLIFE
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.view import LumberJerksView
from game.text import Message, Words
from scenes.games.lumberjerks import words
from scenes.table.results import Feat
from scenes.table.table import Results

_WORTH_TELLING = 2
"""The least of anything that makes a highlight."""
_CLOSE = 2


class Tally:
    """What each seat did and put up with in one game."""

    def __init__(self, log: Sequence[Event], players: int) -> None:
        self.swings: Counter[int] = Counter()
        self.misses: Counter[int] = Counter()
        self.criticals: Counter[int] = Counter()
        self.jerk_cards: Counter[int] = Counter()
        self.animals_sent: Counter[int] = Counter()
        self.animals_hosted: Counter[int] = Counter()
        self.most_chopped, self.most_behind = [0] * players, [0] * players
        self._scores = [0] * players
        for event in log:
            self._count(event)

    def _count(self, event: Event) -> None:
        match event:
            case events.ChopSettled(seat, outcome=outcome):
                self.swings[seat] += 1
                self.misses[seat] += outcome in (Outcome.MISS, Outcome.BOUNCED)
                self.criticals[seat] += outcome is Outcome.CRITICAL
            case events.Played(seat, card) if card in JERKS:
                self.jerk_cards[seat] += 1
            case events.Landed(seat, card, target) if card in WILDLIFE:
                self.animals_sent[seat] += seat != target
                self.animals_hosted[target] += 1
            case events.Stampeded(seat, target, cards):
                self.animals_sent[seat] += len(cards)
                self.animals_hosted[target] += len(cards)
            case events.TreeChanged(seat, after=after):
                self._scores[seat] = after
                self.most_chopped[seat] = max(self.most_chopped[seat], after)
                for each, score in enumerate(self._scores):
                    self.most_behind[each] = max(self.most_behind[each], max(self._scores) - score)


class LumberJerksResults(Results[LumberJerksView]):
    """Gives each score as a part of the tree, and finds the game's highlights."""

    def score(self, view: LumberJerksView, seat: int) -> Words:
        return words.RESULT.format(count=view.scores[seat], tree=TREE)

    def highlights(self, log: Sequence[Event], view: LumberJerksView) -> Sequence[Feat]:
        """How the winner did it, who made mischief, and a kind word, for a person if one lost."""
        tally, (winner,) = Tally(log, view.players), view.winners
        losers = [seat for seat in range(view.players) if seat != winner]
        people = [seat for seat in losers if seat in self.context.people]
        consoled = max(people or losers, key=tally.most_chopped.__getitem__)
        others = [seat for seat in losers if seat != consoled]
        mischief = self._mischief(tally, others) or self._mischief(tally, [consoled, winner])
        return [self._triumph(tally, winner), *mischief, self._comfort(tally, consoled)]

    def _triumph(self, tally: Tally, seat: int) -> Feat:
        if tally.most_behind[seat] >= _WORTH_TELLING:
            return self._feat(seat, words.CAME_BACK, tally.most_behind[seat])
        if not tally.misses[seat]:
            return self._feat(seat, words.NEVER_MISSED, tally.swings[seat])
        if tally.criticals[seat] >= _WORTH_TELLING:
            return self._feat(seat, words.CRITICALS, tally.criticals[seat])
        return self._feat(seat, words.SWINGS, tally.swings[seat])

    def _mischief(self, tally: Tally, seats: Sequence[int]) -> list[Feat]:
        kinds = (words.JERK_CARDS, tally.jerk_cards), (words.ANIMALS_SENT, tally.animals_sent)
        for sentence, counts in kinds:
            seat = max(seats, key=counts.__getitem__, default=None)
            if seat is not None and counts[seat] >= _WORTH_TELLING:
                return [self._feat(seat, sentence, counts[seat])]
        return []

    def _comfort(self, tally: Tally, seat: int) -> Feat:
        if (left := TREE - tally.most_chopped[seat]) <= _CLOSE:
            return self._feat(seat, words.CAME_CLOSE, left)
        if tally.animals_hosted[seat] >= _WORTH_TELLING or not tally.swings[seat]:
            return self._feat(seat, words.ANIMALS_HOSTED, tally.animals_hosted[seat])
        return self._feat(seat, words.KEPT_SWINGING, tally.swings[seat])

    def _feat(self, seat: int, sentence: Message, count: int) -> Feat:
        return Feat(seat, sentence.format(name=self.context.names[seat], count=count))
