"""The trainer's quick rounds and its net, against the rules and the net that the game uses."""

from random import Random

import pytest

from game.ai.awimbawe.model import trained_trick_solver
from game.ai.network import SCALE, read_weights
from game.rules.awimbawe.cards import DECK, TRICKS, crowns, hyenas
from tests.game.ai.positions import decisions

numpy = pytest.importorskip("numpy")


def column(side):
    def bits(cards):
        return sum(1 << DECK.index(card) for card in cards)

    held = [*side.hand, *(card for pile in side.piles for card in pile)]
    sets = map(bits, (side.hand, held, side.face_down, side.blocked))
    piles = (sum(DECK.index(c) + 1 << 5 * n for n, c in enumerate(p[::-1])) for p in side.piles)
    return [*sets, crowns(side.taken), hyenas(side.taken), *piles]


def test_the_trainer_values_a_trick_as_the_trick_solver_does():
    from build.train.awimbawe import Net, best_of
    from build.train.awimbawe_rounds import tricks

    random, compared = numpy.random.default_rng(0), 0
    net = Net(random)
    for name, weights in read_weights("game.ai.awimbawe").items():
        net.weights[name][:] = numpy.array(weights) / SCALE
    net.tabulate()
    for state in decisions(("awimbawe", 2, {}), range(4)):
        played, sides = (
            len(state.played) // 2,
            [state.sides[s] for s in (state.actor, 1 - state.actor)],
        )
        # Without piles to aim at, a snake picks at random. The solver plays an endgame out.
        sure = played < TRICKS - 3 and all(sum(map(bool, side.piles)) > 2 for side in sides)
        if sure and state.phase.name == "PLAY" and not state.trick:
            ways = tricks(numpy.array([column(side) for side in sides])[..., None], random)
            values = abs(ways.turned - net.chances(ways.after, played + 1))
            ours = values[best_of(-values, ways.lead_of_trick)].max()
            theirs, _ = trained_trick_solver().best(state.copy(), Random(0))
            assert ours == pytest.approx(abs(state.actor - theirs), abs=0.01)
            compared += 1
    assert compared > 30
