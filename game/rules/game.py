"""One entry in the list of games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

from game.rules.errors import Refusal, SetupError, quoted
from game.rules.events import Event, GameEnded, StarterChosen
from game.rules.state import State, View
from game.rules.steps import Step


class Die(NamedTuple):
    """A game's die, for those who count its rolls."""

    faces: range
    throw: Callable[[Any, Step], tuple[int, int] | None]
    """Given a state and the step that it is about to take: who rolls and what, if it is a roll."""


class Rules(NamedTuple):
    """How a game starts, how its steps are read, and what it shows."""

    new_state: Callable[..., State]
    """Takes the player count, and each option as a keyword."""
    parse: Callable[[str], Step]
    view: type[View]
    events: ModuleType
    """The module that defines the game's own events."""
    die: Die | None = None


@dataclass(frozen=True)
class Game:
    """A game as menus list it. Its rules are imported on first use, to keep the launch short."""

    key: str
    """The name in records and on the command line."""
    title: str
    players: range
    load_rules: Callable[[], Rules]
    options: Mapping[str, int] = field(default_factory=dict)
    """Each switch that the game has, with the fewest players that it needs."""

    @property
    def package(self) -> str:
        """What the game's modules are called, in the rules and in every layer above them."""
        return self.key.replace("-", "_")

    @property
    def die(self) -> Die | None:
        return self._rules.die

    @property
    def view_type(self) -> type[View]:
        return self._rules.view

    @property
    def event_types(self) -> list[type[Event]]:
        """Every kind of event that can happen in this game."""
        own = [each for each in vars(self._rules.events).values() if isinstance(each, type)]
        return [StarterChosen, GameEnded, *(each for each in own if Event in each.__bases__)]

    def parse(self, text: str) -> Step:
        """Reads a step's notation, or raises MalformedStepError."""
        return self._rules.parse(text)

    def start(self, players: int, options: Mapping[str, bool] | None = None) -> State:
        """The position before the first step. Raises SetupError for an impossible table."""
        options = options or {}
        if players not in self.players:
            fewest, most = self.players[0], self.players[-1]
            reason = Refusal.EXACT_PLAYER_COUNT if fewest == most else Refusal.PLAYER_COUNT
            raise SetupError(reason, title=self.title, fewest=fewest, count=most, players=players)
        for option, chosen in options.items():
            if option not in self.options:
                raise SetupError(Refusal.UNKNOWN_OPTION, title=self.title, option=quoted(option))
            if chosen and players < self.options[option]:
                raise SetupError(
                    Refusal.OPTION_NEEDS_PLAYERS, option=quoted(option), count=self.options[option]
                )
        return self._rules.new_state(players, **options)

    @cached_property
    def _rules(self) -> Rules:
        return self.load_rules()
