"""What the characters' habits mean in Awimbawé."""

from types import MappingProxyType

from game.ai.habits import Habits, Weight
from game.ai.levels import Habit
from game.rules import Step
from game.rules.awimbawe.cards import ELEPHANT, RHINOCEROS, SNAKE
from game.rules.awimbawe.steps import FIGHT, FLEE, Block, Play, Push
from game.rules.awimbawe.view import AwimbaweView


class AwimbaweHabits(Habits[AwimbaweView]):
    """Says how bold and how vengeful each step of Awimbawé is."""

    weights = MappingProxyType(
        {
            Habit.BOLD: Weight(impulse=0.75, prior=0.3, payoff=0.008),
            # Its impulse sits on a step: at Easy, 1.95 wins 55% of games and 2.15 wins 45%.
            Habit.CAREFUL: Weight(impulse=2.0, prior=0.8, payoff=0.006),
            Habit.VENGEFUL: Weight(impulse=3.8, prior=2.2, payoff=0.01),
        }
    )

    def boldness(self, step: Step) -> float:
        """It is bold to spend a strong card, and to fight."""
        if isinstance(step, Play):
            return 2 * min(step.card.rank, ELEPHANT) / ELEPHANT - 1
        return float((step == FIGHT) - (step == FLEE))

    def spite(self, step: Step) -> float:
        """After a lost trick: the snake and the rhinoceros, and their powers."""
        if self.view.last_winner != 1 - self.view.viewer:
            return 0.0
        if isinstance(step, Play):
            return 1.0 if step.card.rank in (SNAKE, RHINOCEROS) else -1.0
        return 1.0 if isinstance(step, Block | Push) else -1.0
