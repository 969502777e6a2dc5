"""The scoreboard's sheets: what each one lists, and how it is painted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from game.analysis.rolls import rolls
from game.family.feats import feats
from game.family.people import People
from game.family.standings import Standings
from game.text import Words, sentences
from scenes.family import words
from scenes.family.scoreboard.levels import MOST_ROWS, paint_levels
from scenes.family.scoreboard.plaques import MOST_PLAQUES, paint_plaques
from scenes.family.scoreboard.rivalries import MOST_RIVALRIES, paint_rivalries
from scenes.family.scoreboard.rolls import MOST_CHARTS, paint_rolls
from scenes.family.scoreboard.wins import MOST_PILLARS, paint_wins
from scenes.games.catalogue import LISTINGS
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas

T = TypeVar("T")


@dataclass(frozen=True)
class Sheet(Generic[T]):
    """One way to look at the standings."""

    label: Words
    items: Sequence[T]
    per_page: int
    paint: Callable[[Canvas, Box, Sequence[T]], None]
    foot: Words
    if_empty: Words


def sheets(standings: Standings, people: People, game: str | None) -> list[Sheet[Any]]:
    """For one game, or with None for all."""
    ranking, sign = standings.ranking, words.HELP_SIGN
    most = max((each.total.won for each in ranking if each.seat.name), default=0)
    wins = partial(paint_wins, most=most, games=() if game else tuple(LISTINGS))
    challengers = [each for each in ranking if each.by_level]
    records = feats(standings, {key: each.better_scores for key, each in LISTINGS.items()})
    ahead_note, levels_note, records_note = (
        sentences((n, sign)) for n in (words.AHEAD_NOTE, words.LEVELS_NOTE, words.RECORDS_NOTE)
    )
    found: list[Sheet[Any]] = [
        Sheet(words.WINS, ranking, MOST_PILLARS, wins, sign, words.NO_RESULTS_NOTE),
        Sheet(
            words.HEAD_TO_HEAD,
            standings.rivalries,
            MOST_RIVALRIES,
            paint_rivalries,
            ahead_note,
            words.NO_RIVALRIES,
        ),
        Sheet(words.LEVELS, challengers, MOST_ROWS, paint_levels, levels_note, words.NO_LEVELS),
        Sheet(words.RECORDS, records, MOST_PLAQUES, paint_plaques, records_note, words.NO_RECORDS),
    ]
    if game and (die := LISTINGS[game].rules.die):
        chart = partial(paint_rolls, faces=die.faces)
        # A replayed deal repeats its rolls, which would make the die look unfair.
        counted = [entry for entry in standings.entries if not entry.practice]
        found += [
            Sheet(label, rolls(games, people), MOST_CHARTS, chart, words.FAIR_DIE, words.NO_ROLLS)
            for label, games in (
                (words.ALL_ROLLS, counted),
                (words.LATEST_ROLLS, standings.entries[:1]),
            )
        ]
    return found
