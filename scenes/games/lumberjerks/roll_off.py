"""The rolls for the start. Chance has named the starter, and they are made to agree with it."""

from collections.abc import Mapping

from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks import words
from scenes.kit.motion import timing
from scenes.kit.motion.die.toy import RollingDie
from scenes.kit.motion.effects import shout
from scenes.kit.motion.script import Script
from scenes.table.context import TableContext
from scenes.table.stage import Stage


class RollOff:
    """Has each seat roll in turn, and says meanwhile who is rolling and what has been rolled."""

    def __init__(self, context: TableContext[LumberJerksView], die: RollingDie) -> None:
        self._context, self._die = context, die
        self.roller: int | None = None
        self.rolls: Mapping[int, int] = {}

    def perform(self, stage: Stage[LumberJerksView], starter: int) -> Script:
        if not self._context.starter_chosen:
            yield from self._roll_in_turn(stage, starter)
        self.roller = starter
        stage.say("")
        stage.sound("trick")
        stage.add(shout(words.STARTS, self._context.spot("tree", starter).center, 40))
        yield timing.READ
        self.roller, self.rolls = None, {}
        self._die.put_back(FACES[0])

    def _roll_in_turn(self, stage: Stage[LumberJerksView], starter: int) -> Script:
        die, best = self._die, self._die.rng.choice(FACES[3:])
        for seat, name in enumerate(self._context.names):
            number = best if seat == starter else die.rng.randrange(FACES[0], best)
            self.roller = seat
            stage.say(words.ROLLS_OFF.format(name=name))
            die.wind_up(timing.MOVE, reduced_motion=True)
            yield timing.MOVE
            die.roll(number, stage.board.reduced_motion)
            yield lambda: not die.moving
            self.rolls = {**self.rolls, seat: number}  # A new one, since the paint key holds it.
            yield timing.BEAT
