"""People around a runner, with no screen."""

from build.inline_worker import InlineWorker
from game.play.match import Match
from game.play.runner import MatchRunner
from game.play.seating import Seat
from game.rules import ONLOOKER

TICK = 0.5


class Room:
    """Shows the news, lets time pass, and answers for the people, from their feeds alone."""

    def __init__(self, record, **preferences):
        self.saves, self.preferences = [], preferences
        self.runner = MatchRunner(record, InlineWorker(), self.saves.append, preferences)
        self.people = record.people
        self._before = len(record.steps)
        self.runner.update(0, hasty=True)

    @classmethod
    def new(cls, game, sitters, seed=1):
        return cls(Match.new(game, [Seat(level=each) for each in sitters], seed=seed).record)

    @property
    def public(self):
        return self.runner.feed(ONLOOKER)

    @property
    def steps(self):
        """Those taken since the people sat down."""
        return list(self.runner.record.steps[self._before :])

    @property
    def question(self):
        """As the person who is asked has it."""
        questions = ((seat, self.runner.feed(seat).question) for seat in self.people)
        return next((each for seat, each in questions if each and each.seat == seat), None)

    def answer(self, step):
        """`step` may be given as text."""
        seat, _, position = self.question
        self.runner.submit(seat, self.runner.record.rules.parse(str(step)), position)

    def tick(self, choose):
        """Does the one next thing. `choose` picks among the legal steps."""
        feed = self.public
        if feed.news:
            self.runner.mark_shown()
        elif question := self.question:
            self.answer(choose(question.legal))
        elif feed.window and feed.window.time_left is None:
            self.runner.carry_on()
        else:
            self.runner.update(TICK, hasty=True)

    def settle(self):
        """Goes on until a question, a response window or the end."""
        for _ in range(1000):
            if self.question or self.public.window or self.public.over:
                return self
            self.tick(None)
        raise AssertionError("nobody is ever asked")

    def play(self, *steps):
        for step in steps:
            self.settle().answer(step)
        return self.settle()

    def play_out(self, rng):
        """By random steps and calls, most of them bluffs. Yields before every tick."""
        for _ in range(20_000):
            yield
            if self.public.over:
                return
            if rng.random() < 0.03:
                self.runner.call(rng.choice(self.people))
            self.tick(rng.choice)
        raise AssertionError("the game does not end")
