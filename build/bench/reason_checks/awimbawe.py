"""The checks for Awimbawé, most of which play out every way in which the trick can end."""

from collections.abc import Iterator
from random import Random

from build.bench.reason_checks.claim import Checks, Claim
from game.coach import words
from game.narration.awimbawe.narrator import card_name
from game.rules import CHANCE, Step
from game.rules.awimbawe.cards import DECK, FATAL_HYENAS, Card, crowns, hyenas
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import FLEE, PLAYS

_Claim = Claim[AwimbaweState]


def _ends(state: AwimbaweState, tricks: int) -> Iterator[AwimbaweState]:
    """Every end of the trick. An eagle that may choose fights."""
    if len(state.played) > tricks:
        yield state
        return
    for step in [state.draw(Random(0))] if state.actor == CHANCE else state.legal():
        if step != FLEE:
            after = state.copy()
            after.advance(step)
            yield from _ends(after, tricks)


def _gains(c: _Claim, step: Step, seat: int) -> tuple[Card, ...] | None:
    """What the seat takes, if it wins the trick however that ends."""
    ends = list(_ends(c.after(step), len(c.state.played)))
    if any(end.last_winner != seat for end in ends):
        return None
    return ends[0].sides[seat].taken[len(c.state.sides[seat].taken) :]


def _crowns(c: _Claim, step: Step, seat: int) -> int:
    gains = _gains(c, step, seat)
    assert gains is not None
    return crowns(gains)


def _is_fatal(c: _Claim, step: Step, seat: int) -> bool:
    return hyenas(c.state.sides[seat].taken + (_gains(c, step, seat) or ())) == FATAL_HYENAS


def _card(c: _Claim) -> Card:
    return next(card for card in DECK if card_name(card) == c["card"])


def _can_beat(c: _Claim, step: Step) -> bool:
    """Whether, after the step, the rival can win the trick with the card that is named."""
    ends = _ends(c.after(step), len(c.state.played))
    return any(end.last_winner != c.me and end.played[-1].card == _card(c) for end in ends)


def _reach(state: AwimbaweState, seat: int) -> list[Card]:
    return state.sides[seat].available()


def _is_turned_up(c: _Claim) -> bool:
    hidden = c.state.sides[c.named].piles[c.better.source][-2]
    ends = _ends(c.after(c.better), len(c.state.played))
    shown = any(hidden not in end.sides[c.named].face_down for end in ends)
    return shown and hidden in c.state.sides[c.named].face_down


def _next_leader(c: _Claim) -> int:
    after = c.after(c.better)
    return after.actor if after.next_leader is None else after.next_leader


CHECKS: Checks[AwimbaweState] = {
    words.TAKES_FOURTH_HYENA: lambda c: _is_fatal(c, c.worse, c.me),
    words.GIVES_FOURTH_HYENA: lambda c: _is_fatal(c, c.better, c.named),
    words.TAKES_HYENA: lambda c: hyenas(_gains(c, c.worse, c.me) or ()),
    words.WINS_CROWNS: lambda c: (
        _crowns(c, c.better, c.me) == c["count"] and _gains(c, c.worse, 1 - c.me)
    ),
    words.BRINGS_MORE_CROWNS: lambda c: _crowns(c, c.better, c.me) > _crowns(c, c.worse, c.me),
    words.GIVES_FEWER_CROWNS: lambda c: (
        _crowns(c, c.better, c.named) < _crowns(c, c.worse, c.named)
    ),
    words.LIES_READY: lambda c: _can_beat(c, c.worse),
    words.STOPS_THREAT: lambda c: (
        not _can_beat(c, c.better) and _card(c) in _reach(c.state, c.named)
    ),
    words.OUT_OF_REACH: lambda c: _card(c) not in _reach(c.after(c.better), c.named),
    words.BARES: _is_turned_up,
    words.BLOCKS_HAND: lambda c: c.after(c.better).chance_kind == "pick",
    words.YOU_LEAD: lambda c: _next_leader(c) == c.me,
    words.RIVAL_LEADS: lambda c: _next_leader(c) == c.named,
    words.UNCOVERS: lambda c: any(c.better.card in pile[1:] for pile in c.state.sides[c.me].piles),
    words.RISKS_FEWER_CROWNS: lambda c: c.better.card.crowns < c.worse.card.crowns,
    words.SAVES: lambda c: PLAYS[_card(c)] == c.worse != c.better,
}
