"""True things about a finished game, read from its lunches."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.rules import Event
from game.rules.jungle_brunch.cards import Species
from game.rules.jungle_brunch.events import RoundEnded
from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch import words
from scenes.table.results import Feat


def highlights(
    log: Sequence[Event], view: JungleBrunchView, names: Sequence[str], consolable: Sequence[int]
) -> list[Feat]:
    """The winner's best lunch, the keenest hunter, and a word for the last of the `consolable`."""
    lunches = [event for event in log if isinstance(event, RoundEnded)]
    if not lunches:
        return []
    winner = view.winners[0]
    best = max(lunches, key=lambda lunch: lunch.points[winner])
    line = words.BEST_LUNCH.format(name=names[winner], count=best.points[winner], round=best.round)
    feats = [Feat(winner, line), *_keenest(lunches, names)]
    if consolable:
        last = min(consolable, key=view.scores.__getitem__)
        feats.append(_kind_word(lunches, last, names[last]))
    return feats


def _keenest(lunches: Sequence[RoundEnded], names: Sequence[str]) -> Iterator[Feat]:
    """Who caught the most rivals' animals, or if nobody caught two, who ate first most often."""
    catches = Counter(
        diner.place.seat
        for lunch in lunches
        for pair in lunch.diners
        for diner in pair
        if diner.prey and diner.prey.seat != diner.place.seat
    )
    firsts = Counter(lunch.fierce_hunter for lunch in lunches if lunch.fierce_hunter is not None)
    hunted = max(catches.values(), default=0) > 1
    tally, line = (catches, words.MOST_CATCHES) if hunted else (firsts, words.MOST_FIRSTS)
    for seat, count in tally.most_common(1):
        yield Feat(seat, line.format(name=names[seat], count=count))


def _kind_word(lunches: Sequence[RoundEnded], seat: int, name: str) -> Feat:
    won = [
        lunch
        for lunch in lunches
        if all(lunch.points[seat] > p for other, p in enumerate(lunch.points) if other != seat)
    ]
    if won:
        best = max(won, key=lambda lunch: lunch.points[seat])
        return Feat(seat, words.WON_A_LUNCH.format(name=name, round=best.round))
    brought = Counter[Species]()
    for diner in (diner for lunch in lunches for diner in lunch.diners[seat]):
        brought[diner.animal.species] += sum(food.points for food in diner.meal)
    ((species, points),) = brought.most_common(1)
    if not points:
        return Feat(seat, words.NEVER_GAVE_UP.format(name=name))
    return Feat(seat, words.BEST_ANIMALS[species].format(name=name, count=points))
