"""One entry in the list of games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType, ModuleType
from typing import Any, NamedTuple

from game.rules.errors import Refusal, SetupError, quoted
from game.rules.events import Event, GameEnded, StarterChosen
from game.rules.options import COMMON_OPTIONS, OPEN_HANDS, Option, Options, Ruleset
from game.rules.state import State, View
from game.rules.steps import Step


class Die(NamedTuple):
    """A game's die, for those who count its rolls."""

    faces: range
    throw: Callable[[Any, Step], tuple[int, int] | None]
    """Given a state and the step that it is about to take: who rolls and what, if it is a roll."""


class Rules(NamedTuple):
    """How a game starts, how its steps are read, and what it shows."""

    settle: Callable[[Options], Ruleset]
    """Makes the ruleset from a sound value for every option."""
    new_state: Callable[[int, Any], State]
    """Takes the player count and the ruleset."""
    parse: Callable[[str], Step]
    view: type[View]
    events: ModuleType
    """The module that defines the game's own events."""
    die: Die | None = None
    card_options: Mapping[str, Option] = MappingProxyType({})
    """The numbers on the cards that are ours, which an owner of the box may put right."""


@dataclass(frozen=True)
class Game:
    """A game as menus list it. Its rules are imported on first use, to keep the launch short."""

    key: str
    """The name in records and on the command line."""
    title: str
    players: range
    load_rules: Callable[[], Rules]
    options: Mapping[str, Option] = field(default_factory=dict)
    """What a table chooses when it sits down, such as the length."""

    @property
    def package(self) -> str:
        """What the game's modules are called, in the rules and in every layer above them."""
        return self.key.replace("-", "_")

    @property
    def die(self) -> Die | None:
        return self._rules.die

    @property
    def card_options(self) -> Mapping[str, Option]:
        return self._rules.card_options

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

    @property
    def short(self) -> dict[str, int]:
        """The options that make a short game."""
        return {name: each.short for name, each in self.options.items() if each.short}

    def option(self, name: str) -> Option | None:
        """One of the `options`, the common ones or the `card_options`."""
        return self.options.get(name) or COMMON_OPTIONS.get(name) or self.card_options.get(name)

    def house_rules(self, wishes: Options, players: int) -> dict[str, bool | int]:
        """The wishes that differ from the standard and are possible at this table."""
        return {
            name: value
            for name, value in wishes.items()
            if (option := self.option(name))
            and option.allows(value)
            and value != option.standard
            and players >= option.players
        }

    def ruleset(self, options: Options | None = None) -> Ruleset:
        """The rules that these options make. Raises SetupError for an impossible value."""
        for name, value in (options or {}).items():
            self._check(name, value)
        known = {**COMMON_OPTIONS, **self.options, **self.card_options}
        values = {name: option.standard for name, option in known.items()} | dict(options or {})
        return replace(self._rules.settle(values), open_hands=bool(values[OPEN_HANDS]))

    def start(self, players: int, options: Options | None = None) -> State:
        """The position before the first step. Raises SetupError for an impossible table."""
        if players not in self.players:
            fewest, most = self.players[0], self.players[-1]
            reason = Refusal.EXACT_PLAYER_COUNT if fewest == most else Refusal.PLAYER_COUNT
            raise SetupError(reason, title=self.title, fewest=fewest, count=most, players=players)
        ruleset = self.ruleset(options)
        for name, value in (options or {}).items():
            if players < (count := self.fewest_players({name: value})):
                raise SetupError(Refusal.OPTION_NEEDS_PLAYERS, option=quoted(name), count=count)
        return self._rules.new_state(players, ruleset)

    def fewest_players(self, options: Options) -> int:
        needs = (
            option.players
            for name, option in self.options.items()
            if options.get(name, option.standard) != option.standard
        )
        return max([self.players[0], *needs])

    def _check(self, name: str, value: bool | int) -> None:
        if (option := self.option(name)) is None:
            raise SetupError(Refusal.UNKNOWN_OPTION, title=self.title, option=quoted(name))
        if not option.allows(value):
            raise SetupError(
                Refusal.OPTION_IS_A_SWITCH if option.is_switch else Refusal.OPTION_OUT_OF_RANGE,
                option=quoted(name),
                least=option.values[0],
                most=option.values[-1],
                value=quoted(str(value).lower()),
            )

    @cached_property
    def _rules(self) -> Rules:
        return self.load_rules()
