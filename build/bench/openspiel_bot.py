"""OpenSpiel's Python ISMCTSBot as a player in our arena.

The bot sees our rules through `Adapter`, which has the methods of a `pyspiel.State` that it calls.
Being no subclass spares each call a trip through C++, which only makes the bot quicker.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from time import process_time
from types import SimpleNamespace
from typing import Any

import numpy
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from game.ai.catalogue import definition_of
from game.ai.model import SearchModel
from game.rules import CHANCE, NOBODY, State, Step, View

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_EXPLORATION = 0.7
_ENDLESS = 10**9

Horizon = Callable[[Any, Any], bool]
"""Given the view at the root and a world: whether a simulation stops here."""


def _next_deal(view: View, world: State) -> bool:
    return world.actor == CHANCE and world.chance_kind == "deal"


_HORIZONS: dict[str, Horizon] = {
    "awimbawe": _next_deal,
    "jalape-no": _next_deal,
    "jungle-brunch": lambda view, world: world.round != view.round,
    "lumberjerks": lambda view, world: world.chopper != view.chopper,
}
"""Where our own simulations stop at the latest."""


@dataclass(frozen=True)
class Search:
    """What all the worlds of one search share."""

    model: SearchModel[Any, Any]
    rng: Random
    horizon: Horizon | None
    """With none, the bot plays on to the end of the game."""
    actions: dict[Step, int] = field(default_factory=dict)
    """Numbers the steps."""


class Adapter:
    """One world of a search."""

    def __init__(self, world: State, search: Search) -> None:
        self.world = world
        self.search = search
        self._steps: dict[int, Step] = {}
        self._key = ""

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def clone(self) -> "Adapter":
        return Adapter(self.world.copy(), self.search)

    def current_player(self) -> int:
        return self.world.actor

    def is_terminal(self) -> bool:
        world, horizon = self.world, self.search.horizon
        return world.actor == NOBODY or bool(horizon and horizon(self.search.model.view, world))

    def is_chance_node(self) -> bool:
        return self.world.actor == CHANCE

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """No list could hold every shuffle, so the one outcome stands for a fair draw."""
        return [(0, 1.0)]

    def legal_actions(self, player: int | None = None) -> list[int]:
        actions = self.search.actions
        self._steps = {actions.setdefault(s, len(actions)): s for s in self.world.legal()}
        return list(self._steps)

    def step(self, action: int) -> Step:
        return self.world.draw(self.search.rng) if self.is_chance_node() else self._steps[action]

    def apply_action(self, action: int) -> None:
        self.world.advance(self.step(action))
        self._key = ""

    def information_state_string(self) -> str:
        self._key = self._key or str(hash(self.world.view(self.world.actor)))
        return self._key

    def returns(self) -> list[float]:
        if self.search.horizon:  # With nothing left to play, our model only judges the standing.
            return list(self.search.model.simulate(self.world, self.search.rng).payoffs)
        winners = self.world.winners
        return [(seat in winners) / len(winners) for seat in range(self.world.players)]


class EngineRollouts(RandomRolloutEvaluator):  # type: ignore[misc]
    """The same random rollouts, straight on our engine."""

    def evaluate(self, state: Adapter) -> Any:
        world, rng = state.world, state.search.rng
        while not state.is_terminal():
            world.advance(world.draw(rng) if world.actor == CHANCE else rng.choice(world.legal()))
        return state.returns()


def think(
    model: SearchModel[Any, Any],
    evaluator: Any,
    seed: int,
    seconds: float,
    horizon: Horizon | None = None,
) -> tuple[Step, int]:
    """The bot's step and the number of its simulations. Its worlds come from our sampler."""
    deadline, rng, simulations = process_time() + seconds, Random(seed), 0
    root = Adapter(model.guess(rng), Search(model, rng, horizon))

    def resample(state: Adapter, player: int) -> Adapter:
        # The bot knows no time limit. Its first simulation only sets up the root.
        nonlocal simulations
        if simulations > 1 and process_time() > deadline:
            raise TimeoutError
        simulations += 1
        return Adapter(model.guess(rng), root.search)

    chance = numpy.random.RandomState(seed)
    bot = ISMCTSBot(_GAME, evaluator, _EXPLORATION, _ENDLESS, random_state=chance)
    bot.set_resampler(resample)
    try:
        policy = bot.run_search(root)
    except TimeoutError:
        policy = bot.get_final_policy(root, bot.lookup_node(root))
    actions, weights = zip(*policy, strict=True)
    return root.step(rng.choices(actions, weights)[0]), simulations


@dataclass(frozen=True)
class OpenSpiel:
    seconds: float

    def __call__(self, game: str, view: View, seed: int) -> Step:
        model = definition_of(game).model(view)
        return think(model, EngineRollouts(), seed, self.seconds, _HORIZONS[game])[0]
