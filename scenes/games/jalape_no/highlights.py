"""What is worth telling about a finished game of Jalape-NO!"""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.rules import Event
from game.rules.jalape_no import events
from game.rules.jalape_no.cards import Card
from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.table.results import Feat


def highlights(
    log: Sequence[Event], view: JalapeNoView, names: Sequence[str], consolable: Sequence[int]
) -> list[Feat]:
    """The winner's, the game's most striking, and one for the last of the `consolable`."""
    winner, last = view.winners[0], max(consolable, key=view.scores.__getitem__, default=None)
    told = [
        _best_rounds(view, winner, names[winner]),
        *_most_striking(log, names),
        *([] if last is None else [_comfort(log, view, last, names[last])]),
    ]
    return list(dict.fromkeys(told))


def _best_rounds(view: JalapeNoView, seat: int, name: str) -> Feat:
    rounds = [points[seat] for points in view.sheet]
    if clean := rounds.count(0):
        return Feat(seat, words.CLEAN_ROUNDS.format(name=name, count=clean))
    best = min(rounds)
    return Feat(seat, words.BEST_ROUND.format(name=name, round=rounds.index(best) + 1, count=best))


def _most_striking(log: Sequence[Event], names: Sequence[str]) -> Iterator[Feat]:
    """Several peppers in one trick, or else the most peppers passed on."""
    won = [event for event in log if isinstance(event, events.PeppersWon)]
    most = max(won, key=lambda event: len(event.peppers), default=None)
    if most and len(most.peppers) > 1:
        name = names[most.winner]
        yield Feat(most.winner, words.MOUTHFUL.format(name=name, count=len(most.peppers)))
        return
    for seat, count in Counter(giver for giver, _ in _passes(log)).most_common(1):
        yield Feat(seat, words.PASSED_ON.format(name=names[seat], count=count))


def _comfort(log: Sequence[Event], view: JalapeNoView, seat: int, name: str) -> Feat:
    swallowed = sum(taker == seat for _, taker in _passes(log))
    if swallowed and all(points[seat] for points in view.sheet):
        return Feat(seat, words.BRAVE.format(name=name, count=swallowed))
    best = min(view.sheet, key=lambda points: points[seat])
    dodged = sum(isinstance(event, events.TrickDecided) and event.winner != seat for event in log)
    if dodged and 0 < best[seat] == max(best):  # Praise for a round's worst score would mock.
        return Feat(seat, words.DODGED.format(name=name, count=dodged))
    return _best_rounds(view, seat, name)


def _passes(log: Sequence[Event]) -> Iterator[tuple[int, int]]:
    """Who gave and who took each pepper that changed hands."""
    played_by: dict[Card, int] = {}
    for event in log:
        match event:
            case events.Played(seat, card):
                played_by[card] = seat
            case events.PeppersWon(winner, peppers):
                yield from ((played_by[p], winner) for p in peppers if played_by[p] != winner)
