"""The family's records."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from game.ai.levels import Level
from game.family.standings import Standings
from game.play.seating import Seat


class Kind(StrEnum):
    """What a record is for."""

    STREAK = auto()
    GAMES = auto()
    LEVEL = auto()
    SCORE = auto()
    MARGIN = auto()


class Feat(NamedTuple):
    """A record, and all who hold it."""

    kind: Kind
    holders: dict[Seat, bool]
    """Each with whether they needed help for it."""
    value: int
    """For a level, its index."""
    game: str = ""


def feats(standings: Standings, better: Mapping[str, int]) -> list[Feat]:
    """`better` has the games that are played for points: 1 if more are better, -1 if fewer."""
    best: dict[tuple[str, Kind], tuple[int, Feat]] = {}
    for merit, feat in (*_of_people(standings), *_of_games(standings, better)):
        key = feat.game, feat.kind
        if key not in best or merit > best[key][0]:
            best[key] = merit, feat
        elif merit == best[key][0]:
            holders = best[key][1].holders
            for seat, helped in feat.holders.items():
                holders[seat] = helped and holders.get(seat, True)
    return [feat for _, (_, feat) in sorted(best.items())]


def _of_people(standings: Standings) -> Iterator[tuple[int, Feat]]:
    for each in standings.by_person.values():
        if each.seat.name and (played := each.total.played):
            yield played, Feat(Kind.GAMES, {each.seat: False}, played)
            if (run := each.best_streak).won > 1:
                yield run.won, Feat(Kind.STREAK, {each.seat: run.won_with_help > 0}, run.won)


def _of_games(standings: Standings, better: Mapping[str, int]) -> Iterator[tuple[int, Feat]]:
    for entry, (person, place, won, helped) in standings.results:
        if not won:
            continue
        holder = standings.by_person[person].seat
        beaten = [seat for number, seat in enumerate(entry.seats) if number not in entry.winners]
        for rank in (list(Level).index(seat.level) for seat in beaten if seat.level):
            yield rank, Feat(Kind.LEVEL, {holder: helped}, rank)
        # Points under house rules cannot be compared with others.
        if (sign := better.get(entry.game)) and not entry.options:
            score, others = entry.scores[place], entry.scores[:place] + entry.scores[place + 1 :]
            yield sign * score, Feat(Kind.SCORE, {holder: helped}, score, entry.game)
            if margin := min(abs(score - other) for other in others):
                yield margin, Feat(Kind.MARGIN, {holder: helped}, margin, entry.game)
