"""Common sense in LumberJerks: hinder the leader, and keep Jerk cards for when they count."""

from functools import cache

from game.rules import Step
from game.rules.lumberjerks.cards import (
    AGAIN,
    BACK_AT_YA,
    BUTTERFINGERS,
    CHAINSAW,
    FERTILIZER,
    GROW,
    GROWTH,
    HIPPY,
    JERKS,
    RAIN_DANCE,
    RUBBER_AXE,
    STAMPEDE,
    SUPER_AXE,
    TREE,
    Card,
)
from game.rules.lumberjerks.odds import FACES, Swing
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.steps import SKIP, Play, Shoo
from game.rules.lumberjerks.turn import CARD, START

_NOW, _LATER = 3.0, -1.0
"""A Jerk card whose moment has come goes before the turn's one card, which would end the turn."""
_CLOSE = TREE - 2
"""From here one roll can fell a tree."""
_SETBACKS = (0.0, 0.6, 1.0, 1.4, 1.5)
"""The chops that a tree loses to wildlife, by its penalty."""


def rating(world: LumberJerksState, step: Step) -> float:
    """How much the acting seat likes a legal step, roughly in cards chopped."""
    if isinstance(step, Shoo):
        return _threat(world, step.target)
    if not isinstance(step, Play):
        return -0.5 if step == SKIP else 0.0
    card, target = step.card, step.target
    threat = 1.0 if target is None else _threat(world, target)
    if card in JERKS:
        return (_NOW if _is_time_for(world, card, target) else _LATER) + threat - 1
    if target is None:
        return _mean_chop(world.swing) * (2 if world.scores[world.actor] >= _CLOSE else 1)
    if card is GROW:
        return threat * min(world.scores[target], GROWTH[GROW] + world.hippies[target])
    if card is HIPPY:
        return threat
    before = world.ruleset.penalty(world.wildlife[target])
    return threat * (_setback(before + world.ruleset.penalty_of[card]) - _setback(before))


def _threat(world: LumberJerksState, rival: int) -> float:
    """How much it helps to hinder a rival: the more the nearer it is to winning."""
    return (0.6 + 0.1 * world.scores[rival] + 0.5 * (world.scores[rival] >= _CLOSE)) * (
        1.0 if world.players == 2 else 0.7
    )


def _is_time_for(world: LumberJerksState, card: Card, target: int | None) -> bool:
    seat, scores = world.actor, world.scores
    if card is SUPER_AXE:
        again = AGAIN in world.hands[seat]
        rolls = world.phase is START or (world.phase is CARD and again)
        helps = _mean_chop(world.swing._replace(super_axe=True)) > 0
        return rolls and helps and ((again and world.phase is START) or scores[seat] >= _CLOSE)
    if card is RUBBER_AXE:
        return scores[world.chopper] >= _CLOSE - 1 and _mean_chop(world.swing) > 0.4
    if card is BUTTERFINGERS:
        chopped = world.swing.chops(world.die)
        if seat == world.chopper:
            return not chopped and _mean_chop(world.swing) > 0.4
        return scores[world.chopper] + chopped >= TREE or (chopped > 1 and world.players == 2)
    if card is BACK_AT_YA:
        return world.aim is not None and (world.aim[0] is not GROW or scores[seat] > 0)
    if card is CHAINSAW:
        return scores[seat] >= _CLOSE - 2
    if card is RAIN_DANCE:
        return max(scores[:seat] + scores[seat + 1 :]) >= _CLOSE - 1
    if card is FERTILIZER:
        return target is not None and scores[target] >= _CLOSE - 1
    return (
        card is not STAMPEDE
        or world.phase is START
        or world.ruleset.penalty(world.wildlife[seat]) > 1
    )


def _setback(lost: int) -> float:
    return _SETBACKS[min(lost, len(_SETBACKS) - 1)]


@cache
def _mean_chop(swing: Swing) -> float:
    return sum(map(swing.chops, FACES)) / len(FACES)
