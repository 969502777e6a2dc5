"""A lesson is a scripted game with a sentence at each stop. A course is one run through it."""

from functools import cache

import msgspec

from assets import folder_of
from game.ai.levels import Level
from game.play.encoding import tag_of
from game.play.feed import Feed, Question, Story
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES, Event, Step
from game.text import Message

LEARNER = 0
"""The learner's seat."""


class LessonError(ValueError):
    """A lesson whose script does not fit its game."""


class Lay(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a move that is made in several parts: a card put on a box of the table's map."""

    card: str
    on: str


class Cue(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One sentence, with what happens before it and what the learner does after it."""

    unseen: tuple[str, ...] = ()
    """Steps that the table jumps over."""
    steps: tuple[str, ...] = ()
    """Steps that are played out on the table."""
    until: str = ""
    """The table stops just after the next event with this tag, instead of catching up."""
    say: str
    """May name the rivals as {rival1}, {rival2} and so on."""
    light: tuple[str, ...] = ()
    """Each is a box of the table's map ("trick"), a zone or its first words ("pile 0"), a card
    ("G5"), or a card within a zone ("hand 0: G5"). A move lights its own card and target."""
    move: str = ""
    """The step that the learner must take."""
    lay: Lay | None = None

    @property
    def sentence(self) -> Message:
        return Message(self.say)

    @property
    def asks(self) -> bool:
        """Whether the learner has more to do than read."""
        return bool(self.move or self.lay)


class Lesson(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A lesson's script, as read from its file."""

    game: str
    rivals: tuple[Level, ...]
    options: dict[str, bool | int] = {}
    cues: tuple[Cue, ...] = msgspec.field(name="cue")


@cache
def lesson(game: str) -> Lesson:
    file = folder_of(GAMES[game].package) / "lesson.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Lesson)


class Course:
    """One run through a lesson. Its match holds every step up to the cue, where its feed stops."""

    def __init__(self, lesson: Lesson, learner: str) -> None:
        seats = [Seat(learner), *(Seat(level=level) for level in lesson.rivals)]
        # With a starter named, no table stages a contest for the start that the script has won.
        self.match = Match.new(lesson.game, seats, lesson.options, starter=LEARNER)
        self.cues = lesson.cues
        self.number = 0
        self._story = Story(self.match.view(LEARNER), self.match.moments, 0)
        self.stop = 0
        """How many of the match's moments have happened when the cue is spoken."""
        self._begin_cue()

    @property
    def cue(self) -> Cue:
        return self.cues[self.number]

    @property
    def sentence(self) -> Message:
        rivals = enumerate(self.match.seats[1:], 1)
        return self.cue.sentence.format(**{f"rival{seat}": rival.name for seat, rival in rivals})

    @property
    def move(self) -> Step | None:
        return self.match.game.parse(self.cue.move) if self.cue.move else None

    @property
    def at_last_cue(self) -> bool:
        return self.number == len(self.cues) - 1

    def feed(self, audience: int) -> Feed:
        """It asks for every move of the script, even one that a game would make by itself."""
        match, story = self.match, self._story
        if story.shown < self.stop:
            return Feed(story.view(audience), story.news(audience))
        question = Question(LEARNER, tuple(match.legal()), self.number) if self.cue.asks else None
        view = match.view(audience) if story.caught_up else story.view(audience)
        return Feed(view, question=question)

    def log(self, audience: int) -> list[Event]:
        return self._story.log(audience)

    def mark_shown(self) -> None:
        self._story.advance()

    def advance(self) -> None:
        """Makes the cue's move, if it has one, and goes on to the next cue."""
        if move := self.move:
            self.match.take(move)
        self.number += 1
        self._begin_cue()

    def _begin_cue(self) -> None:
        cue, match = self.cue, self.match
        if cue.unseen:
            self._take(cue.unseen)
            self.stop = len(match.moments)
            self._story.skip_to(self.stop)
        self._take(cue.steps)
        self.stop = self._after_next(cue.until) if cue.until else len(match.moments)
        if cue.asks and (match.actor != LEARNER or self.stop < len(match.moments)):
            raise LessonError(f"The learner is not being asked at: {cue.say}")

    def _take(self, steps: tuple[str, ...]) -> None:
        for text in steps:
            self.match.take(self.match.game.parse(text))

    def _after_next(self, event_name: str) -> int:
        for count, moment in enumerate(self.match.moments[self.stop :], self.stop + 1):
            if tag_of(type(moment.event(LEARNER))) == event_name:
                return count
        raise LessonError(f"No {event_name} happens before: {self.cue.say}")
