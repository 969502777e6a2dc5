"""Common sense in Awimbawé: win crowns with cheap cards, and beware of a third hyena."""

from game.ai.awimbawe.trick_solver import plausible
from game.rules import Step
from game.rules.awimbawe.cards import ELEPHANT, HYENA, SKY, Card, beats, hyenas
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import FIGHT, FLEE, LEADS, Play
from game.rules.steps import PASS

_HYENA_DREAD = (0.0, 1.0, 5.0, 30.0)
"""What one more hyena takes off a trick's worth, by how many the taker already has."""


def rating(world: AwimbaweState, step: Step) -> float:
    """How much the acting seat likes a legal step, roughly in crowns, going by open cards alone."""
    seat = world.actor
    if isinstance(step, Play):
        return _answer(world, step.card) if world.trick else _lead(world, step.card)
    if step in (FIGHT, FLEE):
        led = world.trick[0].card
        return _prize(world, seat, led) if step == FIGHT else -_prize(world, 1 - seat, led)
    if step in LEADS:
        return float(step == LEADS[seat])
    return 2.0 * (step in plausible(world)) - (step == PASS)


def _lead(world: AwimbaweState, card: Card) -> float:
    """A high card will probably come home, and a low one go to the rival."""
    seat, comes_home = world.actor, min(card.rank, ELEPHANT) / ELEPHANT
    if card.suit is SKY:
        return card.crowns - 1
    return comes_home * _prize(world, seat, card) - (1 - comes_home) * _prize(world, 1 - seat, card)


def _answer(world: AwimbaweState, card: Card) -> float:
    seat, led, thrift = world.actor, world.trick[0].card, -card.rank / 4
    lost = -_prize(world, 1 - seat, led) - _prize(world, 1 - seat, card)
    if not beats(card, led):
        return thrift + lost
    won = _prize(world, seat, led) + _prize(world, seat, card)
    may_flee = card.suit is not led.suit
    return thrift + (max(won, card.crowns - _prize(world, 1 - seat, led)) if may_flee else won)


def _prize(world: AwimbaweState, taker: int, card: Card) -> float:
    if card.rank != HYENA or hyenas(world.sides[1 - taker].taken):
        return card.crowns
    return card.crowns - _HYENA_DREAD[hyenas(world.sides[taker].taken)]
