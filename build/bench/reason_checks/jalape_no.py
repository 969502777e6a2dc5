"""The checks for Jalape-NO!"""

from random import Random
from statistics import median_high, median_low

from build.bench.reason_checks.claim import Checks, Claim
from game.coach import words
from game.narration.jalape_no.narrator import card_name
from game.rules import Step
from game.rules.jalape_no.cards import PEPPERS, Card, points
from game.rules.jalape_no.state import JalapeNoState

_Claim = Claim[JalapeNoState]
_ENDINGS = 8


def _takes(c: _Claim, step: Step) -> set[bool]:
    """Whether the seat takes the trick, in some random endings of it."""
    rng, found, number = Random(0), set(), len(c.state.tricks)
    for _ in range(_ENDINGS):
        state = c.after(step)
        while len(state.tricks) == number:
            state.advance(rng.choice(state.legal()))
        found.add(state.tricks[number][2] == c.me)
    return found


def _ducks(c: _Claim, step: Step) -> bool:
    return _takes(c, step) == {False}


def _ducks_alone(c: _Claim) -> bool:
    return _ducks(c, c.better) and c.after(c.worse).winner == c.me


def _has_pepper(c: _Claim) -> bool:
    return any(card.is_pepper for card in c.state.trick)


def _owns(c: _Claim, seat: int, card: Card) -> bool:
    """Whether the seat has the pepper that is named, and it is of the card's colour."""
    pepper = PEPPERS[card.colour]
    return pepper in c.state.peppers[seat] and card_name(pepper) == c["card"]


def _held(c: _Claim, card: Card, mine: bool = False) -> list[int]:
    hands = (hand for seat, hand in enumerate(c.state.hands) if (seat == c.me) == mine)
    return [each.rank for hand in hands for each in hand if each.colour is card.colour]


def _cost(state: JalapeNoState, seat: int) -> int:
    return points(state.peppers[seat], state.piles[seat])


def _is_free(c: _Claim) -> bool:
    state, cards = c.state, (*c.state.trick, c.better.card)
    peppers = [*state.peppers[c.me], *(card for card in cards if card.is_pepper)]
    same = points(peppers, state.piles[c.me] + cards) == _cost(state, c.me)
    return same and len(cards) == state.players


CHECKS: Checks[JalapeNoState] = {
    words.WOULD_TAKE_PEPPER: lambda c: (
        _has_pepper(c) and _ducks(c, c.better) and _takes(c, c.worse) == {True}
    ),
    words.COULD_TAKE_PEPPER: lambda c: _has_pepper(c) and _ducks_alone(c),
    words.PEPPER_MAY_COME: lambda c: (
        _ducks_alone(c)
        and _owns(c, c.named, c.worse.card)
        and (c.named - c.state.leader) % c.state.players > len(c.state.trick)
    ),
    words.FEEDS_OWN_PEPPER: lambda c: _ducks_alone(c) and _owns(c, c.me, c.worse.card),
    words.SHEDS_PEPPER: lambda c: c.better.card.is_pepper and _ducks(c, c.better),
    words.HOTTER_PEPPER: lambda c: (
        points([c.better.card], c.state.piles[c.me]) > points([c.worse.card], c.state.piles[c.me])
    ),
    words.NOBODY_FOLLOWS: lambda c: not _held(c, c.worse.card) and _takes(c, c.worse) == {True},
    words.SHEDS_HIGHER: lambda c: (
        _ducks(c, c.better) and _ducks(c, c.worse) and c.better.card.rank > c.worse.card.rank
    ),
    words.TAKES_SAFELY: _is_free,
    words.LOWEST_LEFT: lambda c: min(_held(c, c.better.card)) > c.better.card.rank,
    words.DUCKS: _ducks_alone,
    words.LAST_OF_COLOUR: lambda c: _held(c, c.better.card, mine=True) == [c.better.card.rank],
    words.FEEDS_RIVALS_PEPPER: lambda c: _owns(c, c.named, c.better.card),
    words.SHEDS_HIGH_CARD: lambda c: (
        c.better.card.rank > max(c.worse.card.rank, median_high(_held(c, c.better.card)))
    ),
    words.KEEPS_LOW_CARD: lambda c: (
        0 < c.worse.card.rank < min(c.better.card.rank, median_low(_held(c, c.worse.card)))
    ),
    words.STAYS_LOW: lambda c: any(
        c.better.card.rank < rank < c.worse.card.rank for rank in _held(c, c.better.card)
    ),
}
