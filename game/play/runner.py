"""Runs a game with people in it, without a screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from game.ai.catalogue import definition_of
from game.ai.worker import Worker
from game.play import words
from game.play.computers import Advice, Thought, answer_at_once
from game.play.feed import Feed, Hint, Question, Story
from game.play.match import Match
from game.play.record import Record
from game.play.responses import Responses
from game.rules import CHANCE, ONLOOKER, Event, IllegalStepError, State, Step
from game.rules.errors import Refusal
from game.text import ExplainedError


class NotAskedError(ExplainedError, ValueError):
    """An answer that is stale or out of turn."""


class MatchRunner:
    """Takes each step from chance, a computer or a person, saves it, and feeds every audience.

    The match runs a little ahead of what has been shown, so that a computer thinks while cards
    still fly. No step is taken past a response window, because how far the match got would tell
    who holds what. Nothing happens between calls: time is handed to `update`.
    """

    def __init__(
        self,
        record: Record,
        worker: Worker,
        save: Callable[[Record], object],
        preferences: Mapping[str, str],
        phones: frozenset[int] = frozenset(),
    ) -> None:
        """`preferences` are the game's own settings, and may change at any time.

        Only their own feeds ask the seats on `phones`.
        """
        self.phones = phones
        self._worker = worker
        self._save = save
        self._preferences = preferences
        self._autoplay = definition_of(record.game).autoplay
        self._position = 0
        self._hasty = False
        self._thought: Thought | None = None
        self._advice: Advice | None = None
        match = Match(record)
        self._shared = len(match.people) > 1 or bool(phones)
        self._take_up(match, match.resume_point())
        if not match.over:
            self._responses.open(self._story.window)

    @property
    def record(self) -> Record:
        """It holds every secret, and is for saving and for a game that is over."""
        return self._match.record

    @property
    def position(self) -> int:
        """It changes whenever the story moves, forwards or back."""
        return self._position

    @property
    def advising(self) -> bool:
        """Whether Expert is working out a hint."""
        return self._advice is not None and self._advice.hint == Hint()

    def feed(self, audience: int) -> Feed:
        match, story, window = self._match, self._story, self._responses.window
        at_rest, question = story.caught_up and not window, self._question(audience)
        view = story.cut(match.view, audience) if at_rest else story.view(audience)
        asked = question is not None and question.seat == audience
        calls, undo = self._responses.calls, self._open_undo
        return Feed(
            view=replace(view, actor=audience) if asked else view,
            news=None if window else story.news(audience),
            question=question,
            window=window,
            calls=calls if self._shared else calls & {audience},
            undo=None if undo is None else match.actor_before(undo),
            hint=self._advice.hint if self._advice and asked else None,
            over=match.over and at_rest,
            awaited=self._responses.awaited_phones | (self.phones & {self._asked}),
        )

    def log(self, audience: int) -> list[Event]:
        return self._story.log(audience)

    def refusal(self, seat: int, step: Step) -> IllegalStepError | None:
        """Why the seat, which is being asked, may not take the step, or None if they may."""
        if not self._responses.window:
            return self._match.refusal(step)
        if state := self._as_if_asked(seat):
            return state.refusal(step)
        return None if step == self._decline else IllegalStepError(Refusal.NOT_NOW)

    def update(self, seconds: float, hasty: bool = False) -> None:
        """Lets time pass. `hasty` shortens thoughts that somebody would have to sit through."""
        self._hasty = hasty
        if self._thought:
            self._thought.run(seconds)
        self._responses.run(seconds)
        self._go_on()

    def mark_shown(self) -> None:
        self._story.advance()
        self._position += 1
        self._responses.open(self._story.window)
        self._go_on()

    def submit(self, seat: int, step: Step, position: int) -> None:
        """Takes a person's answer, or raises NotAskedError or IllegalStepError."""
        question = self._question(seat)
        if question is None or question.seat != seat:
            raise NotAskedError(words.OUT_OF_TURN)
        if question.position != position:
            raise NotAskedError(words.STALE)
        if error := self.refusal(seat, step):
            raise error
        if self._responses.window:
            self._responses.answer(seat, step)
        else:
            self._take(step)
        self._go_on()

    def call(self, seat: int) -> None:
        """The person wants to be asked, in the open response window or in their next one."""
        self._responses.call(seat)

    def carry_on(self) -> None:
        """Closes the response window, since nobody wants to call."""
        self._responses.carry_on()
        self._go_on()

    def ask_hint(self, seat: int) -> None:
        """Has Expert think for the seat, if it is being asked. The record marks it as helped."""
        if self._asked != seat:
            return
        if self._advice and not self._advice.hint.failure:
            self._advice.ask_again()
        else:
            self._advice = Advice(self._match, self._worker)
            self._match.mark_helped(seat)
            self._save(self.record)

    def undo(self) -> None:
        """Takes back the move that the feeds name. What is left of the story counts as shown."""
        if (length := self._open_undo) is not None:
            earlier = self._match.rewound(length)
            self.close()
            self._position += 1
            self._take_up(earlier, len(earlier.moments))
            self._save(self.record)

    def close(self) -> None:
        """Stops whatever the worker is doing for this game."""
        for job in (self._thought, self._advice):
            if job:
                job.cancel()
        self._thought = self._advice = None

    def _take_up(self, match: Match, shown: int) -> None:
        self._match = match
        self._story = Story(match.record.start().view(ONLOOKER), match.moments, shown, match.people)
        self._responses = Responses(match.people, self._preferences, self.phones)
        self._asked: int | None = None
        self._undo = match.undo_point(self._was_asked)
        self._save_is_held = False

    def _go_on(self) -> None:
        """Takes every step that is due and needs nobody."""
        while not self._at_window:
            if self._save_is_held:
                self._save_is_held = False
                self._save(self.record)
            if not (step := self._due_step()):
                return
            self._take(step)

    def _due_step(self) -> Step | None:
        match = self._match
        if match.over or self._asked is not None:
            return None
        if match.actor == CHANCE:
            return match.chance()
        if not (level := match.seats[match.actor].level):
            return self._step_unless_asked(match.actor) if self._story.caught_up else None
        if not self._thought:
            if match.asks_in_secret:
                return answer_at_once(match, level)
            self._thought = Thought(match, level, self._worker, self._autoplay, self._hasty)
        return self._thought.step if self._story.caught_up else None

    def _step_unless_asked(self, seat: int) -> Step | None:
        match, secret = self._match, self._match.asks_in_secret
        if secret and self._shared:
            choice = self._responses.take_choice(seat)
            return choice if choice and choice in match.legal() else self._decline
        step = self._autoplay.step_for(
            match.view(seat), match.legal(), self._preferences, self._shared
        )
        if (secret and self._responses.take_call(seat)) or step is None:
            self._asked = seat
            return None
        return step

    def _take(self, step: Step) -> None:
        match, by_chance = self._match, self._match.actor == CHANCE
        if not (by_chance or match.asks_in_secret):
            self._responses.forget_choices()
        windows = [moment.window for moment in match.take(step) if moment.window]
        self.close()
        self._asked, self._undo = None, match.undo_point(self._was_asked)
        # A game that left the saves during its last window would tell that nobody could respond.
        self._save_is_held = self._shared and by_chance and any(w.decisive for w in windows)
        if not self._save_is_held:
            self._save(self.record)

    def _question(self, audience: int) -> Question | None:
        match, window = self._match, self._responses.window
        seat = window.caller if window else self._asked
        if audience in self._responses.asked_phones:
            seat = audience
        if seat is None:
            return None
        legal: Sequence[Step]
        if audience != seat:
            if seat in self.phones or (not window and match.asks_in_secret):
                return None
            legal = () if window else match.open_steps()
        elif window:
            state = self._as_if_asked(seat)
            legal = state.legal() if state else [self._decline]
        else:
            legal = match.legal()
        return Question(seat, tuple(legal), self._position)

    def _as_if_asked(self, seat: int) -> State | None:
        return self._match.as_if_asked(seat, self._decline) if self._story.caught_up else None

    @property
    def _at_window(self) -> bool:
        """Whether a response window is open, or waits to be shown."""
        return bool(self._responses.window) or self._story.window_ahead

    @property
    def _open_undo(self) -> int | None:
        """How many steps an undo would leave. Around a response window there is none."""
        return None if self._at_window else self._undo

    @property
    def _decline(self) -> Step:
        assert self._story.window, "The rules ask in secret only in a response window."
        return self._story.window.decline

    def _was_asked(self, state: State) -> bool:
        if self._shared and state.asks_in_secret:
            return False
        view, legal = state.view(state.actor), state.legal()
        return self._autoplay.step_for(view, legal, self._preferences, self._shared) is None
