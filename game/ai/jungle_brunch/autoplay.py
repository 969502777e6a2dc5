"""The steps of Jungle Brunch that a person is not asked for."""

from collections.abc import Mapping, Sequence

from game.ai.autoplay import Autoplay
from game.rules import Step
from game.rules.jungle_brunch.steps import Eat
from game.rules.jungle_brunch.view import JungleBrunchView, Phase


class JungleBrunchAutoplay(Autoplay[JungleBrunchView]):
    """At lunch, takes the only step there is, and the best plant unless people pick their own."""

    def step_for(
        self,
        view: JungleBrunchView,
        legal: Sequence[Step],
        preferences: Mapping[str, str],
        shared: bool,
    ) -> Step | None:
        if view.phase is Phase.PLAY:
            return None
        meals = [step for step in legal if isinstance(step, Eat)]
        if meals and preferences.get("plants") != "pick":
            return max(meals, key=lambda meal: meal.plant.points)
        return legal[0] if len(legal) == 1 else None
