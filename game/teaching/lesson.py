"""A lesson is a scripted game with a sentence at each stop. A course is one run through it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import msgspec

from assets import folder_of
from game.ai.levels import Level
from game.play.encoding import tag_of
from game.play.feed import Feed, Question, Story
from game.play.match import Match
from game.play.record import Record
from game.play.seating import Seat
from game.rules import GAMES, Event, Step
from game.text import Message

LEARNER = 0
"""The learner's seat."""


class LessonError(ValueError):
    """A lesson whose script does not fit its game."""


class Line(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What Tuck says at one stop, and what happens before it."""

    steps: tuple[str, ...] = ()
    """Steps that are played out on the table."""
    until: str = ""
    """The table stops just after the next event with this tag, instead of catching up."""
    say: str
    """May name the rivals as {rival1}, {rival2} and so on."""
    light: tuple[str, ...] = ()
    """Each is a box of the table's map ("trick"), a zone or its first words ("pile 0"), a card
    ("G5"), a card within a zone ("hand 0: G5"), or the button "hint" or "undo". A move lights
    its own card and target."""


class Answer(Line, frozen=True, kw_only=True):
    """What comes of some of the moves that a cue allows."""

    to: tuple[str, ...]
    undo: bool = False
    """Whether the move is then taken back, for the learner to choose again."""


class Cue(Line, frozen=True, kw_only=True):
    """A stop on the lesson's way. The learner reads it, or makes one of its moves."""

    unseen: tuple[str, ...] = ()
    """Steps that the table jumps over. They follow on from the first move of each earlier cue."""
    moves: tuple[str, ...] = ()
    """Those that lead straight to the next cue."""
    answers: tuple[Answer, ...] = msgspec.field(name="answer", default=())
    hint: str = ""
    """Why the first move is a good one."""

    @property
    def choices(self) -> dict[str, Answer | None]:
        """Every move that is accepted. The first is the one that Tuck would make."""
        answered = {move: answer for answer in self.answers for move in answer.to}
        return {**dict.fromkeys(self.moves), **answered}


class Lesson(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A lesson's script, as read from its file."""

    game: str
    rivals: tuple[Level, ...]
    first_game: dict[str, bool | int] = {}
    """The options that keep the game after the lesson short."""
    cues: tuple[Cue, ...] = msgspec.field(name="cue")

    def sentences(self) -> list[Message]:
        said = ((cue.say, cue.hint, *(each.say for each in cue.answers)) for cue in self.cues)
        return [Message(each) for group in said for each in group if each]

    def steps_before(self, number: int) -> Iterator[str]:
        """The game up to a cue, for a learner who always makes the first move on offer."""
        for cue in self.cues[:number]:
            yield from (*cue.unseen, *cue.steps)
            for move, answer in list(cue.choices.items())[:1]:
                yield from (move, *(answer.steps if answer else ()))


@cache
def lesson(game: str) -> Lesson:
    file = folder_of(GAMES[game].package) / "lesson.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Lesson)


def first_game(lesson: Lesson, learner: Seat) -> Record:
    """A short game against as few Easy players as the rules allow. It counts as practice."""
    rivals = [Seat(level=Level.EASY)] * (GAMES[lesson.game].players[0] - 1)
    match = Match.new(lesson.game, [learner, *rivals], lesson.first_game)
    return match.record.with_details(practice=True)


class _Stop(NamedTuple):
    """A place in a lesson that the learner has reached, and can go back to."""

    number: int
    """Of the cue that is spoken, or answered."""
    line: Line
    record: Record
    moments: int
    """How many of the match's moments have happened when the line is spoken."""


class Course:
    """One run through a lesson. Its match holds every step up to the line, where its feed stops."""

    def __init__(self, lesson: Lesson, learner: str) -> None:
        seats = [Seat(learner), *(Seat(level=level) for level in lesson.rivals)]
        # With a starter named, no table stages a contest for the start that the script has won.
        self._undealt = Match.new(lesson.game, seats, starter=LEARNER).record
        self.lesson = lesson
        self._stops: list[_Stop] = []
        self._take_up(self._undealt, 0)
        self._arrive(0, lesson.cues[0], 0)

    @property
    def number(self) -> int:
        return self._stops[-1].number

    @property
    def line(self) -> Line:
        return self._stops[-1].line

    @property
    def stop(self) -> int:
        return self._stops[-1].moments

    @property
    def sentence(self) -> Message:
        return self._spoken(self.line.say)

    @property
    def hint(self) -> Message | None:
        line = self.line
        return self._spoken(line.hint) if isinstance(line, Cue) and line.hint else None

    @property
    def moves(self) -> list[Step]:
        """What the learner may do now, with Tuck's own choice first."""
        accepted = map(self.match.game.parse, _choices(self.line))
        return [step for step in accepted if not self.match.refusal(step)]

    @property
    def must_undo(self) -> bool:
        return isinstance(self.line, Answer) and self.line.undo

    @property
    def can_go_back(self) -> bool:
        return len(self._stops) > 1

    @property
    def can_undo(self) -> bool:
        return any(_choices(stop.line) for stop in self._stops[:-1])

    @property
    def at_last_cue(self) -> bool:
        return self.line is self.lesson.cues[-1]

    def feed(self, audience: int) -> Feed:
        """It asks for every move of the script, even one that a game would make by itself."""
        match, story = self.match, self._story
        if story.shown < self.stop:
            return Feed(story.view(audience), story.news(audience))
        asks = _choices(self.line)
        question = Question(LEARNER, tuple(match.legal()), self.number) if asks else None
        view = match.view(audience) if story.caught_up else story.view(audience)
        return Feed(view, question=question)

    def log(self, audience: int) -> list[Event]:
        return self._story.log(audience)

    def mark_shown(self) -> None:
        self._story.advance()

    def play(self, move: Step) -> None:
        """Makes one of the `moves`, and goes on to its answer or to the next cue."""
        answer = _choices(self.line)[str(move)]
        self.match.take(move)
        if answer:
            self._arrive(self.number, answer, self.stop)
        else:
            self.go_on()

    def go_on(self) -> None:
        number, shown = self.number + 1, self.stop
        cue = self.lesson.cues[number]
        if cue.unseen:
            steps = (*self.lesson.steps_before(number), *cue.unseen)
            self._take_up(msgspec.structs.replace(self._undealt, steps=steps), 0)
            self._story.skip_to(shown := len(self.match.moments))
        self._arrive(number, cue, shown)

    def go_back(self) -> None:
        """To the line before, with the table as it lay then."""
        self._stops.pop()
        self._take_up(self._stops[-1].record, self.stop)

    def undo(self) -> None:
        """Goes back to where the learner last made a move."""
        self.go_back()
        while not _choices(self.line):
            self.go_back()

    def _take_up(self, record: Record, shown: int) -> None:
        self.match = Match(record)
        self._story = Story(record.start().view(LEARNER), self.match.moments, shown)

    def _arrive(self, number: int, line: Line, shown: int) -> None:
        match = self.match
        for text in line.steps:
            match.take(match.game.parse(text))
        stop = self._after_next(line, shown) if line.until else len(match.moments)
        self._stops.append(_Stop(number, line, match.record, stop))
        if _choices(line) and (match.actor != LEARNER or stop < len(match.moments)):
            raise LessonError(f"The learner is not being asked at: {line.say}")

    def _after_next(self, line: Line, shown: int) -> int:
        for count, moment in enumerate(self.match.moments[shown:], shown + 1):
            if tag_of(type(moment.event(LEARNER))) == line.until:
                return count
        raise LessonError(f"No {line.until} happens before: {line.say}")

    def _spoken(self, sentence: str) -> Message:
        rivals = enumerate(self.match.seats[1:], 1)
        return Message(sentence).format(**{f"rival{seat}": rival.name for seat, rival in rivals})


def _choices(line: Line) -> dict[str, Answer | None]:
    return line.choices if isinstance(line, Cue) else {}
