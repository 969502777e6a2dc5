"""Each game's trail, as its `trail.toml` lays it out."""

import tomllib
from functools import cache

import msgspec

from assets import folder_of
from game.deeds import Deed
from game.rules import GAMES
from game.trail import words
from game.trail.challenge import Challenge, Goal


class _Stop(msgspec.Struct, forbid_unknown_fields=True):
    rivals: tuple[str, ...]
    deal: int
    stars: tuple[tuple[Deed, int], ...]
    options: dict[str, bool | int] = {}


@cache
def trail(game: str) -> tuple[Challenge, ...]:
    text = (folder_of(GAMES[game].package) / "trail.toml").read_text("utf-8")
    stops = msgspec.convert(tomllib.loads(text)["stop"], list[_Stop])
    return tuple(
        Challenge(
            f"stop {number}",
            words.STOP.format(number=number),
            game,
            stop.rivals,
            stop.options,
            stop.deal,
            tuple(Goal(*star) for star in stop.stars),
        )
        for number, stop in enumerate(stops, start=1)
    )
