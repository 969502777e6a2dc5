"""True things to tell of a finished game."""

from collections import Counter
from collections.abc import Sequence

from game.rules import Event
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import JERKS, TREE, WILDLIFE
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.view import LumberJerksView
from game.text import Message
from scenes.games.lumberjerks import words
from scenes.table.results import Feat

_WORTH_TELLING = 2
"""The least of anything that makes a highlight."""
_CLOSE = 2

_Praise = tuple[int, Message, int]
"""A seat, a sentence about it, and the count for that sentence."""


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


def highlights(
    log: Sequence[Event], view: LumberJerksView, names: Sequence[str], consolable: Sequence[int]
) -> list[Feat]:
    """How the winner did it, who made mischief, and a word for one of the `consolable`."""
    tally, (winner,) = Tally(log, view.players), view.winners
    consoled = max(consolable, key=tally.most_chopped.__getitem__)
    others = [seat for seat in range(view.players) if seat not in (winner, consoled)]
    mischief = _mischief(tally, others) or _mischief(tally, [consoled, winner])
    return [
        Feat(seat, sentence.format(name=names[seat], count=count))
        for seat, sentence, count in (_triumph(tally, winner), *mischief, _comfort(tally, consoled))
    ]


def _triumph(tally: Tally, seat: int) -> _Praise:
    if tally.most_behind[seat] >= _WORTH_TELLING:
        return seat, words.CAME_BACK, tally.most_behind[seat]
    if not tally.misses[seat]:
        return seat, words.NEVER_MISSED, tally.swings[seat]
    if tally.criticals[seat] >= _WORTH_TELLING:
        return seat, words.CRITICALS, tally.criticals[seat]
    return seat, words.SWINGS, tally.swings[seat]


def _mischief(tally: Tally, seats: Sequence[int]) -> list[_Praise]:
    kinds = (words.JERK_CARDS, tally.jerk_cards), (words.ANIMALS_SENT, tally.animals_sent)
    for sentence, counts in kinds:
        seat = max(seats, key=counts.__getitem__, default=None)
        if seat is not None and counts[seat] >= _WORTH_TELLING:
            return [(seat, sentence, counts[seat])]
    return []


def _comfort(tally: Tally, seat: int) -> _Praise:
    if (left := TREE - tally.most_chopped[seat]) <= _CLOSE:
        return seat, words.CAME_CLOSE, left
    if tally.animals_hosted[seat] >= _WORTH_TELLING or not tally.swings[seat]:
        return seat, words.ANIMALS_HOSTED, tally.animals_hosted[seat]
    return seat, words.KEPT_SWINGING, tally.swings[seat]
