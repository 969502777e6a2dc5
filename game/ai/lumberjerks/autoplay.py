"""The steps of LumberJerks that a person is not asked for."""

from collections.abc import Mapping, Sequence

from game.ai.autoplay import Autoplay
from game.rules import Step
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.steps import CHOP, Play
from game.rules.lumberjerks.view import RESPONSE_PHASES, LumberJerksView, Phase
from game.rules.steps import PASS


class LumberJerksAutoplay(Autoplay[LumberJerksView]):
    """Passes on responses that matter little, and takes a forced step that needs no card or die."""

    even_pace = True

    def think_seconds(self, players: int) -> float:
        return 0.25

    def step_for(
        self,
        view: LumberJerksView,
        legal: Sequence[Step],
        preferences: Mapping[str, str],
        shared: bool,
    ) -> Step | None:
        if view.phase in RESPONSE_PHASES:
            return None if preferences.get("ask") == "always" or _matters(view) else PASS
        # At a shared screen, not being asked would tell that there was no Jerk card to play.
        public = view.phase is Phase.SHOO or not shared
        only = legal[0] if len(legal) == 1 and public else None
        return None if only == CHOP or isinstance(only, Play) else only


def _matters(view: LumberJerksView) -> bool:
    """Whether the seat that may respond is likely to care."""
    if view.phase is not Phase.ROLLED:
        return view.phase is Phase.AIMED or view.fells(FACES[-1])
    die = view.die or 0
    if view.actor == view.chopper:
        return not view.swing.chops(die) and view.needs is not None
    return view.swing.chops(die) > 1 or view.fells(die)
