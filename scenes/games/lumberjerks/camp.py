"""What stands on the LumberJerks table besides its cards."""

from collections.abc import Mapping

from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Words
from scenes.games.lumberjerks.ending import Ending
from scenes.games.lumberjerks.lumberjack import Lumberjack
from scenes.kit.motion.die.toy import RollingDie
from scenes.table.context import TableContext


class Camp:
    """The die, the lumberjacks, the ending, and the figures of the rolls that no view holds."""

    def __init__(self, context: TableContext[LumberJerksView], view: LumberJerksView) -> None:
        self.jacks = [Lumberjack(context, seat) for seat in range(view.players)]
        self.die = RollingDie(
            context.map["rolling"], view.die or 1, lambda: context.sounds.play("bounce")
        )
        self.ending = Ending(context)
        self._sum: Words = ""
        self._roller: int | None = None
        self._roll_off: Mapping[int, int] = {}
        if view.phase is Phase.ROLL:
            self.die.wind_up(0)
            self.jacks[view.chopper].wind_up(0)

    @property
    def sum(self) -> Words:
        """The last roll's, kept while the wildlife that it counted leaves."""
        return self._sum

    @property
    def roller(self) -> int | None:
        """Who is rolling for the start."""
        return self._roller

    @property
    def roll_off(self) -> Mapping[int, int]:
        """What the seats have rolled for the start."""
        return self._roll_off

    @property
    def moving(self) -> bool:
        return self.die.moving or self.ending.moving or any(jack.moving for jack in self.jacks)

    def keep_sum(self, line: Words) -> None:
        self._sum = line

    def show_roll_off(self, roller: int | None, rolls: Mapping[int, int]) -> None:
        self._roller, self._roll_off = roller, dict(rolls)

    def update(self, seconds: float, real_seconds: float) -> None:
        self.die.update(seconds, real_seconds)
        self.ending.update(seconds)
        for jack in self.jacks:
            jack.update(seconds)
