"""The list of games above the rules: how each is searched, told and paced."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from game.ai.autoplay import Autoplay
from game.ai.habits import Habits
from game.ai.model import SearchModel
from game.deeds import DeedFinder
from game.narration.narrator import Narrator
from game.rules import View

ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True)
class GameDefinition(Generic[ViewT]):
    """All that a game needs to be played without a screen, beside its rules."""

    model: type[SearchModel[ViewT, Any]]
    habits: type[Habits[ViewT]]
    narrator: type[Narrator[ViewT]]
    autoplay: Autoplay[ViewT]
    deeds: DeedFinder


@cache
def definition_of(game: str) -> GameDefinition[Any]:
    """Imports the game on first use, so that no game slows the launch."""
    return _DEFINITIONS[game]()


def _awimbawe() -> GameDefinition[Any]:
    from game.ai.awimbawe.habits import AwimbaweHabits
    from game.ai.awimbawe.model import AwimbaweModel
    from game.deeds.awimbawe import deeds
    from game.narration.awimbawe.narrator import AwimbaweNarrator

    return GameDefinition(AwimbaweModel, AwimbaweHabits, AwimbaweNarrator, Autoplay(), deeds)


def _jungle_brunch() -> GameDefinition[Any]:
    from game.ai.jungle_brunch.autoplay import JungleBrunchAutoplay
    from game.ai.jungle_brunch.habits import JungleBrunchHabits
    from game.ai.jungle_brunch.model import JungleBrunchModel
    from game.deeds.jungle_brunch import deeds
    from game.narration.jungle_brunch.narrator import JungleBrunchNarrator

    return GameDefinition(
        JungleBrunchModel, JungleBrunchHabits, JungleBrunchNarrator, JungleBrunchAutoplay(), deeds
    )


def _lumberjerks() -> GameDefinition[Any]:
    from game.ai.lumberjerks.autoplay import LumberJerksAutoplay
    from game.ai.lumberjerks.habits import LumberJerksHabits
    from game.ai.lumberjerks.model import LumberJerksModel
    from game.deeds.lumberjerks import deeds
    from game.narration.lumberjerks.narrator import LumberJerksNarrator

    return GameDefinition(
        LumberJerksModel, LumberJerksHabits, LumberJerksNarrator, LumberJerksAutoplay(), deeds
    )


def _jalape_no() -> GameDefinition[Any]:
    from game.ai.jalape_no.autoplay import JalapeNoAutoplay
    from game.ai.jalape_no.habits import JalapeNoHabits
    from game.ai.jalape_no.model import JalapeNoModel
    from game.deeds.jalape_no import deeds
    from game.narration.jalape_no.narrator import JalapeNoNarrator

    return GameDefinition(
        JalapeNoModel, JalapeNoHabits, JalapeNoNarrator, JalapeNoAutoplay(), deeds
    )


_DEFINITIONS: dict[str, Callable[[], GameDefinition[Any]]] = {
    "awimbawe": _awimbawe,
    "jungle-brunch": _jungle_brunch,
    "lumberjerks": _lumberjerks,
    "jalape-no": _jalape_no,
}
