"""The checks for LumberJerks, most of which roll every face of the die."""

from build.bench.reason_checks.claim import Checks, Claim
from game.coach import words
from game.narration.lumberjerks.narrator import card_name
from game.rules import Step
from game.rules.lumberjerks.cards import AGAIN, BUTTERFINGERS, GROW, JERKS, TREE, Card
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.steps import PLAYS, Roll
from game.rules.lumberjerks.view import RESPONSE_PHASES, Phase
from game.rules.steps import PASS

_Claim = Claim[LumberJerksState]


def _unanswered(state: LumberJerksState, step: Step) -> LumberJerksState:
    """After the step, if nobody answers it."""
    state = state.copy()
    state.advance(step)
    while state.actor >= 0 and state.phase in RESPONSE_PHASES:
        state.advance(PASS)
    return state


def _chopped(state: LumberJerksState, seat: int) -> list[int]:
    """By face: how far the seat's tree would be chopped, if the seat rolled now."""
    state = state.copy()
    if seat != state.chopper:
        state.chopper, state.super_axe, state.rubber_axe = seat, False, False
    return [_unanswered(state, Roll(die)).scores[seat] for die in FACES]


def _hits(state: LumberJerksState, seat: int) -> int:
    return sum(score > state.scores[seat] for score in _chopped(state, seat))


def _done(c: _Claim) -> LumberJerksState:
    return _unanswered(c.state, c.better)


def _card(c: _Claim) -> Card:
    return next(card for card in Card if card_name(card) == c["card"])


def _does_nothing(c: _Claim) -> bool:
    state = c.after(c.worse)
    if c.worse.card is GROW:
        return _unanswered(c.state, c.worse).scores == c.state.scores
    no_roll = state.phase is Phase.CARD and AGAIN not in state.hands[c.me]
    return no_roll or not _hits(state, c.me)


def _roll_hits(c: _Claim) -> bool:
    chopper = c.state.chopper
    return _unanswered(c.state, PASS).scores[chopper] > c.state.scores[chopper]


def _turns_until(c: _Claim, seat: int) -> int:
    return (seat - c.state.chopper) % c.state.players


def _is_single(c: _Claim) -> bool:
    return c.worse.card in JERKS and c.worse.card in c.after(c.better).hands[c.me]


CHECKS: Checks[LumberJerksState] = {
    words.STOLEN_ANSWER: lambda c: c.worse == PLAYS[AGAIN] and _card(c) in c.state.hands[c.named],
    words.DOES_NOTHING: _does_nothing,
    words.COULD_FELL: lambda c: FACES[_chopped(c.state, c.me).index(TREE)] == c["needs"],
    words.YOUR_ODDS: lambda c: _hits(c.state, c.me) == c["count"] > 0,
    words.POOR_ODDS: lambda c: c.state.wildlife[c.me] and _hits(c.state, c.me) == c["count"] > 0,
    words.RIVALS_ODDS: lambda c: _hits(_done(c), c.named) == c["count"],
    words.CANNOT_HIT: lambda c: not _hits(_done(c), c.named),
    words.CLOSER_TO_WINNING: lambda c: c.state.scores[c.named] > c.state.scores[c.other_named],
    words.CHOPS_SOONER: lambda c: _turns_until(c, c.named) < _turns_until(c, c.other_named),
    words.SETS_BACK: lambda c: (
        c.state.scores[c.named] == c["before"] > c["after"] == _done(c).scores[c.named]
    ),
    words.HELPS_ROLL: lambda c: _done(c).swing.bonus == c["bonus"],
    words.CUTS_FOR_SURE: lambda c: _done(c).scores[c.me] == c.state.scores[c.me] + 1,
    words.CLEARS_WILDLIFE: lambda c: c.state.wildlife[c.me] and not _done(c).wildlife[c.me],
    words.STEALS: lambda c: (theft := _done(c).theft) and theft[:2] == (c.me, c.named),
    words.SENDS_BACK: lambda c: c.state.aim == (_card(c), c.me) and c.named == c.state.chopper,
    words.HIPPY_HELPS: lambda c: _done(c).hippies[c.named],
    words.SECOND_TRY: lambda c: (
        max(_chopped(c.state, c.me)) > _unanswered(c.state, PASS).scores[c.me]
    ),
    words.UNDOES_HIT: lambda c: c.better.card is BUTTERFINGERS and _roll_hits(c),
    words.ROLL_SUITS_YOU: lambda c: _roll_hits(c) == (c.state.chopper == c.me),
    words.TOO_EARLY: lambda c: _is_single(c) and max(c.state.scores) < TREE - 2,
    words.KEEPS_JERK: _is_single,
    words.SAVES: lambda c: c.worse.card is _card(c) and _card(c) in _done(c).hands[c.me],
}
