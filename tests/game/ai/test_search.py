"""The search, on a game small enough to solve by eye."""

from random import Random
from types import SimpleNamespace

from game.ai.model import Verdict
from game.ai.search import Budget, search


class Path(list):
    """The steps taken so far. Seat 0 takes the first, and seat 1 the second."""

    def __init__(self, steps=(), luck=0.0):
        super().__init__(steps)
        self.luck = luck

    actor = property(len)
    advance = list.append

    def copy(self):
        return Path(self, self.luck)


def ranking(payoffs, priors, simulations=200, answers=(), luck=0.0):
    """`payoffs` has seat 0's for each path. Each world adds up to `luck` to all of them."""

    def simulate(world, rng):
        if answers and len(world) == 1:
            world.append(rng.choice(answers))
        payoff = payoffs["".join(world)] + world.luck
        return Verdict((payoff, 1 - payoff), payoff)

    model = SimpleNamespace(
        seat=0,
        prior_weight=0.1,
        exploration=0.3,
        patience=1,
        guess=lambda rng: Path(luck=luck * rng.random()),
        branches=lambda world: answers if len(world) == 1 else (),
        simulate=simulate,
    )
    return search(model, priors, Budget(simulations), Random(0))


def steps(candidates):
    return "".join(candidate.step for candidate in candidates)


def test_a_small_edge_shows_through_great_luck_because_all_steps_meet_the_same_worlds():
    payoffs = {"a": 0.50, "b": 0.52, "c": 0.49, "d": 0.51}
    assert steps(ranking(payoffs, dict.fromkeys("abcd", 0), luck=5)) == "bdac"


def test_the_worse_steps_drop_out_and_leave_their_time_to_the_better():
    best, second, *rest = ranking(
        {"a": 0.1, "b": 0.2, "c": 0.3, "d": 0.4}, dict.fromkeys("abcd", 0)
    )
    assert [len(each.chances) for each in (best, second, *rest)] == [75, 75, 25, 25]


def test_the_rival_in_the_tree_plays_for_its_own_payoff():
    payoffs = {"ax": 1.0, "ay": 0.2, "bx": 0.5, "by": 0.45}
    assert steps(ranking(payoffs, dict.fromkeys("ab", 0), answers="xy")) == "ba"


def test_priors_break_a_tie_but_yield_to_evidence():
    assert steps(ranking({"a": 0.5, "b": 0.5}, {"a": 0, "b": 1})) == "ba"
    assert steps(ranking({"a": 0.52, "b": 0.5}, {"a": 0, "b": 1})) == "ab"
