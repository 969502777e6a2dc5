"""Each game's reasoner."""

from collections.abc import Callable, Sequence
from typing import Any

from game.ai.catalogue import definition_of
from game.coach.reasoner import WORLDS, Reasoner
from game.rules import View


def reasoner_for(
    game: str, view: View, names: Sequence[str], seed: int, worlds: int = WORLDS
) -> Reasoner[Any, Any]:
    """Imports the game on first use, so that no game slows the launch."""
    return _REASONERS[game]()(definition_of(game).model(view), names, seed, worlds)


def _awimbawe() -> type[Reasoner[Any, Any]]:
    from game.coach.awimbawe import AwimbaweReasoner

    return AwimbaweReasoner


def _jungle_brunch() -> type[Reasoner[Any, Any]]:
    from game.coach.jungle_brunch import JungleBrunchReasoner

    return JungleBrunchReasoner


def _lumberjerks() -> type[Reasoner[Any, Any]]:
    from game.coach.lumberjerks import LumberJerksReasoner

    return LumberJerksReasoner


def _jalape_no() -> type[Reasoner[Any, Any]]:
    from game.coach.jalape_no import JalapeNoReasoner

    return JalapeNoReasoner


_REASONERS: dict[str, Callable[[], type[Reasoner[Any, Any]]]] = {
    "awimbawe": _awimbawe,
    "jungle-brunch": _jungle_brunch,
    "lumberjerks": _lumberjerks,
    "jalape-no": _jalape_no,
}
