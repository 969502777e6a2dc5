"""Game nights whose first games were played at random."""

from random import Random

from msgspec.structs import replace

from game.family.night import Night, NightGame, run_for
from game.family.people import People
from game.play.match import Match
from game.rules import GAMES
from tests.games import random_step


def plan(seats, games=()):
    seats = tuple(seats)
    run = run_for(len(seats), games)
    return Night(seats=seats, games=tuple(NightGame(g, GAMES[g].short) for g in run))


def played_out(record, seed=0):
    """The same seed gives the same game."""
    state, rng, steps = record.end(), Random(seed), list(record.steps)
    while not state.winners:
        step = random_step(state, rng)
        steps.append(str(step))
        state.advance(step)
    return Match(replace(record, steps=tuple(steps))).record


def play(night, saves, numbers):
    for number in numbers:
        saves.keep(played_out(night.deal(number, People()), number))
    saves.finish_writing()
    night.finish_writing()
