"""The checks for Jungle Brunch."""

from build.bench.reason_checks.claim import Checks, Claim
from game.coach import words
from game.narration.jungle_brunch.narrator import animal_name
from game.rules import Step
from game.rules.jungle_brunch.cards import PREY, Animal
from game.rules.jungle_brunch.diners import Place
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import Bat, Hunt, Play

_Claim = Claim[JungleBrunchState]


def _named_in(c: _Claim, play: Play) -> list[Animal]:
    return [card for card in (play.up, play.down) if animal_name(card) == c["card"]]


def _victim(step: Step) -> Place:
    assert isinstance(step, Bat | Hunt)
    return step.host if isinstance(step, Bat) else step.prey


def _is_weakened(c: _Claim) -> bool:
    state, host = c.state.copy(), c.better.host
    lunch = state.lunch
    state.advance(c.better)
    return host.seat == c.named and lunch.strengths[host] < c.state.lunch.strengths[host]


CHECKS: Checks[JungleBrunchState] = {
    words.SAFE_HERD: lambda c: (
        c.better.up.species is c.better.down.species
        and c.worse.up.species is not c.worse.down.species
        and _named_in(c, c.worse)[0].species in PREY
    ),
    words.WORTH_MORE: lambda c: (
        c.after(c.better).scores[c.me] - c.after(c.worse).scores[c.me] == c["count"]
    ),
    words.SAVES: lambda c: _named_in(c, c.worse)[0] in c.after(c.better).hands[c.me],
    words.SPARES_OWN: lambda c: _victim(c.worse).seat == c.me != _victim(c.better).seat,
    words.WEAKENS: _is_weakened,
    words.CLOSER_TO_WINNING: lambda c: (
        c.state.scores[c.named] > c.state.scores[c.other_named]
        and _victim(c.better).seat == c.named
    ),
}
