"""What stands on the LumberJerks table besides its cards."""

from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Words
from scenes.games.lumberjerks.ending import Ending
from scenes.games.lumberjerks.lumberjack import Lumberjack
from scenes.games.lumberjerks.roll_off import RollOff
from scenes.kit.motion.die.toy import RollingDie
from scenes.table.context import TableContext


class Camp:
    """Holds what moves but is no piece: the die, the lumberjacks, the roll-off and the ending."""

    def __init__(self, context: TableContext[LumberJerksView], view: LumberJerksView) -> None:
        self.jacks = [Lumberjack(context, seat) for seat in range(view.players)]
        self.die = RollingDie(
            context.map["rolling"], view.die or 1, lambda: context.sounds.play("bounce")
        )
        self.roll_off = RollOff(context, self.die)
        self.ending = Ending(context)
        self._sum: Words = ""
        if view.phase is Phase.ROLL:
            self.die.wind_up(0)
            self.jacks[view.chopper].wind_up(0)

    @property
    def sum(self) -> Words:
        """How the last roll added up. The view cannot say once the wildlife has left."""
        return self._sum

    @property
    def moving(self) -> bool:
        swinging = any(jack.moving for jack in self.jacks)
        return self.die.moving or self.ending.playhead.running or swinging

    def keep_sum(self, line: Words) -> None:
        self._sum = line

    def update(self, seconds: float, real_seconds: float) -> None:
        self.die.update(seconds, real_seconds)
        self.ending.playhead.update(seconds)
        for jack in self.jacks:
            jack.update(seconds)
