"""Thousands of rounds of Awimbawé at once, with all cards open, for the trainer alone.

It takes the steps that `TrickSolver` would try, but on numpy's arrays, which is a hundred times
quicker than the rules. A card is its place in the deck, and a set of cards has a bit for each.
"""

from typing import Any, NamedTuple

import numpy

from build.train.fitting import Array
from game.rules.awimbawe.cards import (
    CHEETAH,
    DECK,
    HAND_SIZE,
    HYENA,
    PILES,
    RHINOCEROS,
    SKY,
    SNAKE,
    TRICKS,
    Suit,
    beats,
)

HAND, HELD, FACE_DOWN, BLOCKED, CROWNS, HYENAS, FIRST_PILE = range(7)
"""The rows of a side, which has a column for each round. Two sides, the leader's first, are an
array of rounds. A pile has `_WIDTH` bits for each card plus one, the top card lowest."""

_WIDTH = 5
_TOP = (1 << _WIDTH) - 1
_DEPTHS = 1 << _WIDTH * numpy.arange(2 * PILES)
_OTHERWISE = 32
"""Added to a card for its second use: an eagle flees, and a cheetah lets the follower lead."""

_RANKS = numpy.array([card.rank for card in DECK])
_CROWNS = numpy.array([card.crowns for card in DECK])
_SUITS = numpy.array([list(Suit).index(card.suit) for card in DECK])
_BEATS = numpy.array([[beats(answer, led) for led in DECK] for answer in DECK])
_SAME_SUIT = (_SUITS[:, None] == _SUITS) @ (1 << numpy.arange(len(DECK)))
_EAGLES = sum(1 << place for place, card in enumerate(DECK) if card.suit is SKY)
_CHEETAHS = sum(1 << place for place, card in enumerate(DECK) if card.rank == CHEETAH)


class Tricks(NamedTuple):
    """Every way in which the next trick of each round can go."""

    round_of_lead: Array
    lead_of_trick: Array
    after: Array
    """For each trick, the round after it, with the side that leads next first."""
    turned: Array
    """For each trick, whether the lead has changed sides."""


def deal(decks: Array) -> Array:
    """From a column of shuffled cards for each round."""
    rounds = numpy.zeros((2, FIRST_PILE + PILES, decks.shape[1]), "int64")
    for side, cards in zip(rounds, (decks[:TRICKS], decks[TRICKS:]), strict=True):
        hand, under, over = numpy.split(cards, [HAND_SIZE, HAND_SIZE + PILES])
        side[HAND], side[FACE_DOWN], side[HELD] = ((1 << c).sum(0) for c in (hand, under, cards))
        side[FIRST_PILE:] = (under + 1 << _WIDTH) + over + 1
    return rounds


def tricks(rounds: Array, random: Any) -> Tricks:
    free = usable(rounds[0])
    round_of_lead, led, lets_lead = _uses(free, _CHEETAHS)
    rounds = rounds.take(round_of_lead, axis=-1)
    _play(rounds[0], rounds[1], led, _SUITS[led], random)

    free = usable(rounds[1])
    follows = _either(free & _SAME_SUIT[led], _either(free & _EAGLES, free))
    lead_of_trick, answer, otherwise = _uses(follows, _CHEETAHS | _EAGLES & ~_SAME_SUIT[led])
    rounds = rounds.take(lead_of_trick, axis=-1)
    led, lets_lead = led[lead_of_trick], lets_lead[lead_of_trick]
    _play(rounds[1], rounds[0], answer, numpy.full_like(answer, -1), random)

    fled = otherwise & (_RANKS[answer] != CHEETAH)
    won = _BEATS[answer, led] & ~fled
    for card, to_follower in ((led, won), (answer, won | fled)):
        for side, takes in zip(rounds, (~to_follower, to_follower), strict=True):
            side[CROWNS] += takes * _CROWNS[card]
            side[HYENAS] += takes & (_RANKS[card] == HYENA)
    for side in rounds:
        side[FACE_DOWN] &= ~_tops(side).sum(0)
    turned = numpy.where(_RANKS[led] == CHEETAH, lets_lead, won)
    turned = numpy.where(_RANKS[answer] == CHEETAH, otherwise, turned)
    return Tricks(round_of_lead, lead_of_trick, numpy.where(turned, rounds[::-1], rounds), turned)


def usable(side: Array) -> Array:
    reach = _in_reach(side)
    return _either(reach & ~side[BLOCKED], reach)


def covering(side: Array) -> Array:
    """The cards that lie on top of another."""
    return (_tops(side) * (side[FIRST_PILE:] > _TOP)).sum(0)


def members(sets: Array) -> Array:
    """A row of 64 noughts and ones for each set."""
    return numpy.unpackbits(sets.astype("<i8")[:, None].view("uint8"), axis=1, bitorder="little")


def _tops(side: Array) -> Array:
    return 1 << (side[FIRST_PILE:] & _TOP) >> 1


def _in_reach(side: Array) -> Array:
    return (side[HAND] | _tops(side).sum(0)) & ~side[FACE_DOWN]


def _either(cards: Array, failing_that: Array) -> Array:
    return numpy.where(cards, cards, failing_that)


def _uses(cards: Array, twofold: Array) -> tuple[Array, Array, Array]:
    """For each use of each card: its round, the card, and whether it is the second use."""
    found = numpy.flatnonzero(members(cards | (cards & twofold) << _OTHERWISE).view(bool))
    return found // (2 * _OTHERWISE), found % _OTHERWISE, found & _OTHERWISE > 0


def _play(side: Array, rival: Array, card: Array, to_follow: Array, random: Any) -> None:
    side[[HAND, HELD]] &= ~(1 << card)
    side[BLOCKED] = 0
    side[FIRST_PILE:] >>= _WIDTH * (side[FIRST_PILE:] & _TOP == card + 1)
    snakes, rhinos = (numpy.flatnonzero(_RANKS[card] == rank) for rank in (SNAKE, RHINOCEROS))
    rival[BLOCKED, snakes] |= _blocked(rival[:, snakes], to_follow[snakes], random)
    rival[FIRST_PILE:, rhinos] = _pushed(rival[:, rhinos], to_follow[rhinos])


def _target(side: Array, to_follow: Array) -> Array:
    """True for the pile that `plausible` would aim at, if any."""
    top = (side[FIRST_PILE:] & _TOP) - 1
    merit = (100 * (_SUITS[top] == to_follow) + _RANKS[top]) * PILES + numpy.arange(PILES)[:, None]
    merit *= _tops(side) & ~side[FACE_DOWN] & ~side[BLOCKED] > 0
    return (merit == merit.max(0)) & (merit > 0)


def _blocked(side: Array, to_follow: Array, random: Any) -> Array:
    free = _in_reach(side) & ~side[BLOCKED]
    picked = 1 << (members(free)[:, : len(DECK)] * random.random((len(free), len(DECK)))).argmax(1)
    return _either((_tops(side) * _target(side, to_follow)).sum(0), picked) * (free & free - 1 > 0)


def _pushed(side: Array, to_follow: Array) -> Array:
    piles = side[FIRST_PILE:]
    depths = _DEPTHS.searchsorted(piles, side="right")
    source = _target(side, to_follow) & (depths.sum(0) > 1)
    deepest = numpy.where(source, -1, depths).argmax(0) == numpy.arange(PILES)[:, None]
    return (piles >> _WIDTH * source) + deepest * ((piles & _TOP) * source).sum(0) * _DEPTHS[depths]
