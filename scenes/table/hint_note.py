"""A hint at the table: its reason, the runner-up, and "Why not…?"."""

from collections.abc import Callable, Sequence

from game.coach.advice import chance_line
from game.coach.reasoner import EXPERT
from game.play.feed import Hint
from game.rules import Step
from game.text import Words, sentences
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.widgets import Button
from scenes.table import words
from scenes.table.advice import advice_line
from scenes.table.note import Note, Reply
from scenes.table.presenter import Presenter


class HintNote:
    """Shows the reason of the hint that is in the feed, or of a step that is asked about."""

    def __init__(
        self, presenter: Presenter, ask_again: Callable[[], None], toggle: Callable[[], None]
    ) -> None:
        """The note's buttons call `ask_again` for the runner-up, and `toggle` for "Why not…?"."""
        self.listening = False
        """Whether a step is taken as a question, and not played."""
        self._presenter = presenter
        self._ask_again, self._toggle = ask_again, toggle
        self._asked: Step | None = None
        self._note: Note | None = None

    @property
    def box(self) -> Box | None:
        return self._note.box if self._note and self._is_due else None

    @property
    def line(self) -> Words:
        """For the table's prompt, while the feed has a hint."""
        narrator, feed = self._presenter.table.context.narrator, self._presenter.feed
        if feed.hint and len(feed.hint.opinions) == 1:
            return sentences([advice_line(narrator, feed), feed.hint.opinions[0].reason])
        if not self.listening:
            return advice_line(narrator, feed)
        if self._asked:
            return words.ASKED_ABOUT.format(advice=narrator.suggest(self._asked, feed.view))
        return words.WHICH_MOVE

    @property
    def text(self) -> tuple[Words, Words]:
        """The reason, and the line with the chance."""
        hint = self._presenter.feed.hint
        step = self._asked if self.listening else hint and hint.step
        if not (hint and hint.opinions and step):
            return words.LISTENING.format(expert=EXPERT), ""
        opinion, best = hint.opinion(step), hint.opinions[0]
        reason = opinion.reason
        if self.listening and opinion == best:
            reason = words.SAME_CHOICE.format(expert=EXPERT, reason=reason)
        return reason, chance_line(opinion, best)

    def swallows(self, event: Input) -> bool:
        return bool(self._note and self._note.swallows(event, self.buttons()))

    def listen(self, listening: bool) -> None:
        self.listening, self._asked = listening, None

    def ask_about(self, step: Step) -> None:
        self._asked = step

    def update(self, buttons: Callable[[], Sequence[Box]]) -> None:
        presenter = self._presenter
        if not self._is_due:
            self._note = None
        elif self._note:
            self._note.make_way(presenter.offers)
        elif not presenter.table.stage.busy:
            self._note = Note(presenter.table, presenter.offers, buttons())
        if not self._is_due and presenter.feed.hint != Hint():
            self.listen(False)

    def buttons(self) -> list[Button]:
        hint = self._presenter.feed.hint
        if not (self._note and hint and self._is_due):
            return []
        if self.listening:
            return self._note.buttons([Reply(words.STOP_ASKING, self._toggle, (Action.WHY_NOT,))])
        other = words.SECOND_CHOICE if hint.step == hint.opinions[0].step else words.FIRST_CHOICE
        why_not = Reply(words.WHY_NOT, self._toggle, (Action.WHY_NOT,))
        return self._note.buttons([why_not, Reply(other, self._ask_again, (Action.HINT,))])

    def paint(self, canvas: Canvas) -> None:
        if self._note and self._is_due:
            self._note.paint(canvas, *self.text)

    @property
    def _is_due(self) -> bool:
        """The only move needs no note."""
        hint = self._presenter.feed.hint
        return bool(hint and hint.opinions[1:])
