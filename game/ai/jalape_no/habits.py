"""What the characters' habits mean in Jalape-NO!"""

from types import MappingProxyType

from game.ai.habits import Habits, Weight
from game.ai.jalape_no.impulses import height, overtakes
from game.ai.levels import Habit
from game.rules import Step
from game.rules.jalape_no.cards import PEPPERS
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView


class JalapeNoHabits(Habits[JalapeNoView]):
    """Says how bold and how vengeful each step of Jalape-NO! is."""

    weights = MappingProxyType(
        {
            Habit.BOLD: Weight(impulse=1.0, prior=0.48, payoff=0.002),
            Habit.CAREFUL: Weight(impulse=0.7, prior=0.88, payoff=0.002),
            Habit.VENGEFUL: Weight(impulse=2.8, prior=2.8, payoff=0.045),
        }
    )

    def boldness(self, step: Step) -> float:
        """The higher the card, the bolder. A pepper is neither."""
        assert isinstance(step, Play)
        return 0.0 if step.card.is_pepper else 2 * height(self.view, step.card) - 1

    def spite(self, step: Step) -> float:
        """Peppers, and cards of their colours, are kept for the rival who last gave it a pepper."""
        assert isinstance(step, Play)
        card, view = step.card, self.view
        won = (laid for trick in view.tricks if trick.winner == view.viewer for laid in trick.laid)
        givers = [seat for seat, given in won if given.is_pepper and seat != view.viewer]
        if not givers or not view.winning or overtakes(view, card):
            return 0.0
        victim = view.winning.seat
        hurts = card.is_pepper or PEPPERS[card.colour] in view.peppers[victim]
        return hurts * (1.0 if victim == givers[-1] else -1.0)
