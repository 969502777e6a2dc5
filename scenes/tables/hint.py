"""The expert's advice, from the view of the person who asks for it."""

from game.ai.levels import Level
from game.ai.player import LONGEST_THOUGHT, Estimate, assess
from game.ai.worker import Job, Worker
from game.match import Match
from game.rules import Step
from game.words.common import CHARACTERS
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.pieces import Piece
from scenes.tables.offers import Choice, Offer, pieces_of
from scenes.words import table as words

_EXPERT = CHARACTERS[Level.EXPERT]


class Hint:
    """Holds for one position only."""

    def __init__(self, worker: Worker, match: Match) -> None:
        self._match = match
        self._position = len(match.record.steps)
        self._view = match.view(match.actor)
        self._job: Job[list[Estimate]] = worker.submit(
            assess, match.game.key, self._view, self._position, LONGEST_THOUGHT
        )

    @property
    def stale(self) -> bool:
        return len(self._match.record.steps) != self._position

    @property
    def step(self) -> Step | None:
        return self._job.result[0].step if self._job.done else None

    @property
    def line(self) -> str:
        if not self._job.done:
            return words.HINT_COMING.format(expert=_EXPERT)
        best, *others = self._job.result
        advice = self._match.narrator.suggest(best.step, self._view)
        sentence = words.HINT_GIVEN if others else words.ONLY_MOVE
        return sentence.format(advice=advice, expert=_EXPERT, chance=best.chance)

    def cancel(self) -> None:
        self._job.cancel()

    def pieces(self, offers: list[Offer]) -> list[Piece]:
        return pieces_of(step, offers) if (step := self.step) else []

    def paint(self, canvas: Canvas, offers: list[Offer]) -> None:
        """Outlines the advised target or button."""
        for offer in offers:
            box = offer.box.inset(-6) if isinstance(offer, Choice) else offer.target
            if box and offer.act == self.step:
                canvas.panel(box, None, 18, theme.ADVICE, 4)
