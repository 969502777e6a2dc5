"""What the characters' habits mean in Jungle Brunch."""

from types import MappingProxyType

from game.ai.habits import Habits, Weight
from game.ai.levels import Habit
from game.rules import Step
from game.rules.jungle_brunch.cards import BAT, PREY, SNAKE, TIGER, VULTURE, is_herd
from game.rules.jungle_brunch.steps import Bat, Hunt, Play
from game.rules.jungle_brunch.view import JungleBrunchView

_SPOILERS = (TIGER, VULTURE, SNAKE, BAT)


class JungleBrunchHabits(Habits[JungleBrunchView]):
    """Says how bold and how vengeful each step of Jungle Brunch is."""

    weights = MappingProxyType(
        {
            Habit.BOLD: Weight(impulse=0.07, prior=0.55, payoff=0.003),
            Habit.CAREFUL: Weight(impulse=3.55, prior=1.1, payoff=0.012),
            Habit.VENGEFUL: Weight(impulse=3.7, prior=1.1, payoff=0.014),
        }
    )

    def boldness(self, step: Step) -> float:
        """A herd is safe, while each lone buffalo or monkey can be eaten."""
        if not isinstance(step, Play):
            return 0.0
        if is_herd(step.up, step.down):
            return -1.0
        return (step.up.species in PREY) + (step.down.species in PREY) - 1.0

    def spite(self, step: Step) -> float:
        """Against its last attacker: an animal that could spoil that one's lunch, and its aim."""
        rival = self.view.attackers[self.view.viewer]
        match step:
            case Bat(place) | Hunt(place):
                return 1.0 if place.seat == rival else -1.0
            case Play(up, down) if rival is not None:
                pair = self.view.pairs[rival]
                spoilers = (SNAKE, BAT) if pair and pair.up.species not in PREY else _SPOILERS
                spoils = up.species in spoilers or down.species in spoilers
                return 1.0 if spoils and not is_herd(up, down) else -1.0
        return 0.0
