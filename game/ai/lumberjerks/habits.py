"""What the characters' habits mean in LumberJerks."""

from types import MappingProxyType

from game.ai.habits import Habits, Weight
from game.ai.levels import Habit
from game.rules import Step
from game.rules.lumberjerks.cards import AGAIN, GROW, WILDLIFE
from game.rules.lumberjerks.steps import SKIP, Play, Shoo
from game.rules.lumberjerks.view import LumberJerksView


class LumberJerksHabits(Habits[LumberJerksView]):
    """Says how bold and how vengeful each step of LumberJerks is."""

    weights = MappingProxyType(
        {
            Habit.BOLD: Weight(impulse=0.3, prior=0.3, payoff=0.011),
            Habit.CAREFUL: Weight(impulse=1.0, prior=0.3, payoff=0.011),
            Habit.VENGEFUL: Weight(impulse=0.2, prior=0.2, payoff=0.011),
        }
    )

    def boldness(self, step: Step) -> float:
        """Chop Again and wildlife are bets on the die, while Grow and a skip are sure."""
        if not isinstance(step, Play):
            return -float(step == SKIP)
        if step.card is AGAIN:
            return 1.0 if self.view.wildlife[self.view.viewer] else 0.5
        return float((step.card in WILDLIFE) - (step.card is GROW))

    def spite(self, step: Step) -> float:
        """It aims at the rival who last aimed at it, and eagerly with wildlife in its own tree."""
        rival = self.view.attackers[self.view.viewer]
        if rival is None or not isinstance(step, Play | Shoo) or step.target is None:
            return 0.0
        if step.target != rival:
            return -1.0
        return float(bool(self.view.wildlife[self.view.viewer]))
