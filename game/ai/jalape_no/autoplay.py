"""The pace of Jalape-NO! at a table."""

from game.ai.autoplay import Autoplay
from game.rules.jalape_no.view import JalapeNoView

_SECONDS_A_TRICK = 2.7


class JalapeNoAutoplay(Autoplay[JalapeNoView]):
    """Shares a trick's thinking time among the seats, so that a large table is not a slow one."""

    def think_seconds(self, players: int) -> float:
        return min(super().think_seconds(players), _SECONDS_A_TRICK / players)
