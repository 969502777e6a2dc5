"""What makes a run cheap and repeatable, and keeps its server on loopback."""

from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import count
from random import Random
from unittest.mock import patch

from game.coach.catalogue import reasoner_for
from game.phones.limits import Allowance
from game.phones.switchboard import Switchboard
from tests.scenes.phones.tables import on_loopback

SIMULATIONS, WORLDS = 24, 4


@contextmanager
def stand_ins(rng, clock):
    """Puts the seed in place of all other luck, and counting in place of the app's clocks."""
    ticks = count()

    def spent(budget, simulations):
        return min(1, simulations / max(1, min(budget.simulations, SIMULATIONS)))

    replacements = {
        "game.play.deals.SystemRandom": lambda: rng,
        "scenes.kit.motion.die.toy.Random": lambda: Random(rng.random()),
        "game.ai.search.Budget.spent": spent,
        "game.coach.advice.reasoner_for": partial(reasoner_for, worlds=WORLDS),
        "game.analysis.review._GLANCE_WORLDS": 2,
        "game.analysis.review._DUEL_WORLDS": WORLDS,
        "game.analysis.review.perf_counter": lambda: 0,
        "game.storage.history.perf_counter": lambda: 0,
        "game.play.match.now": lambda: datetime.fromtimestamp(2e9 + next(ticks), UTC),
        "game.phones.limits.POLL_SECONDS": 0,
        "game.phones.site.Allowance": partial(Allowance, clock=clock),
        "scenes.phones.link.Switchboard": partial(Switchboard, clock=clock),
        "scenes.phones.link.monotonic": clock,
        "scenes.phones.joining.monotonic": clock,
    }
    with on_loopback(), ExitStack() as patches:
        for target, replacement in replacements.items():
            patches.enter_context(patch(target, replacement))
        yield
