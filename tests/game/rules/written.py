"""Plays steps that are written as text, for the tests of single rules."""

from collections import Counter

import pytest

from game.rules import ALL_SEEING, GAMES, IllegalStepError


class Written:
    def __init__(self, game, players, **options):
        self.parse = GAMES[game].parse
        self.state = GAMES[game].start(players, options)
        self.events = []

    def do(self, steps):
        """Takes steps that are separated by commas."""
        for text in filter(None, steps.split(",")):
            self.events += [m.event(ALL_SEEING) for m in self.state.apply(self.parse(text))]
        return self

    @property
    def legal(self):
        return ", ".join(sorted(map(str, self.state.legal())))

    def refusal(self, step):
        with pytest.raises(IllegalStepError) as caught:
            self.state.apply(self.parse(step))
        return caught.value.reason

    def last(self, kind):
        return [event for event in self.events if isinstance(event, kind)][-1]


def cards(text, names):
    return [names[name] for name in text.split()]


def stacked(top, deck):
    """The whole deck as text, with the cards of `top` first."""
    rest = Counter(map(str, deck)) - Counter(top.split())
    return " ".join([top, *rest.elements()])
