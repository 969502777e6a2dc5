from math import inf
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.ai import player, progress
from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.analysis import review as reviewing
from game.analysis.review import SMALLEST_COST, Thoroughness, branch, decisions, review
from game.play.match import Match
from game.rules import CHANCE, GAMES
from tests.histories import finished

QUICK = Thoroughness(survey=1, duel=16, seconds=inf)
RECORD = finished("lumberjerks")
CHOICES = decisions(RECORD, 0)


class _World:
    def copy(self):
        return _World()

    def advance(self, step):
        self.step = step


@pytest.fixture
def truth(monkeypatch):
    """Gives RECORD's decisions known costs, which the search sees only through noise."""

    def install(costs, noise):
        rng, by_view = Random(1), {repr(each.view): each for each in CHOICES}

        class Noisy(SearchModel):
            efforts = {Level.EXPERT: Effort(100)}  # noqa: RUF012
            prior_weight = 0

            def __init__(self, view):
                super().__init__(view)
                self.decision = by_view[repr(view)]

            def guess(self, _):
                return _World()

            def priors(self, _):
                return dict.fromkeys(self.decision.legal, 0)

            def simulate(self, world, _):
                cost = costs.get(self.decision.number, 0) * (world.step == self.decision.played)
                chance = 0.6 - cost + rng.uniform(-noise, noise)
                return Verdict([chance] * 3, chance)

        for module in (reviewing, player):
            monkeypatch.setattr(module, "definition_of", lambda _: SimpleNamespace(model=Noisy))
        return review(RECORD, 0, Thoroughness(survey=4000, duel=400, seconds=inf))

    return install


def test_the_three_costliest_decisions_are_found_in_order(truth):
    costs = dict(zip((each.number for each in CHOICES[2:]), (0.2, 0.1, 0.4, 0.3), strict=False))
    mistakes = truth(costs, noise=0.1).mistakes
    assert [costs[each.decision.number] for each in mistakes] == [0.4, 0.3, 0.2]
    assert [each.cost for each in mistakes] == pytest.approx([0.4, 0.3, 0.2], abs=0.02)
    assert all(each.other != each.decision.played for each in mistakes)


def test_noise_is_never_called_a_mistake(truth, monkeypatch):
    compared, compare = [], reviewing.compare
    monkeypatch.setattr(
        reviewing, "compare", lambda *a: compared.append(compare(*a)) or compared[-1]
    )
    assert truth({}, noise=0.4).mistakes == []
    assert any(each.cost >= SMALLEST_COST for each in compared), "the noise tempted nobody"


def test_a_certain_but_tiny_loss_is_not_a_mistake(truth):
    assert truth({CHOICES[0].number: SMALLEST_COST / 2}, noise=0).mistakes == []


@pytest.fixture
def hasty_expert(monkeypatch):
    for model in (definition_of(game).model for game in GAMES):
        monkeypatch.setattr(model, "efforts", dict.fromkeys(Level, Effort(8)))


@pytest.mark.parametrize("game", GAMES)
def test_the_chart_has_every_decision_and_ends_with_the_result(game, hasty_expert):
    record = finished(game)
    found = review(record, 1, QUICK)
    assert all(each.view.viewer == each.view.actor == 1 for each in found.decisions)
    assert [each.number for each in found.chances[:-1]] == [d.number for d in found.decisions]
    assert found.chances[-1] == (len(record.steps), 1 in record.end().winners)
    assert all(0 <= each.chance <= 1 for each in found.chances)


def test_cards_that_the_seat_never_saw_do_not_change_its_review(hasty_expert):
    record = replace(RECORD, steps=RECORD.steps[: CHOICES[3].number + 1])
    word, *cards = record.steps[0].split()
    other_deal = " ".join([word, *cards[:-15], *cards[:-16:-1]])
    twin = replace(record, steps=(other_deal, *record.steps[1:]))
    assert twin != record
    assert review(twin, 0, QUICK) == review(record, 0, QUICK)


def test_a_review_reports_progress_and_can_be_cancelled(monkeypatch, hasty_expert):
    signals = SimpleNamespace(progress=0.0, cancelled=False)
    monkeypatch.setattr(progress, "_signals", signals)
    review(RECORD, 0, QUICK)
    assert 0.4 < signals.progress < 1
    signals.cancelled = True
    with pytest.raises(progress.CancelledError):
        review(RECORD, 0, QUICK)


def test_a_review_that_is_out_of_time_still_has_its_chart_and_accuses_nobody():
    found = review(RECORD, 0, Thoroughness(seconds=0))
    assert (len(found.chances), found.mistakes) == (len(CHOICES) + 1, [])


def test_playing_on_is_a_new_assisted_game_with_the_same_luck():
    decision = decisions(RECORD, 1)[2]
    match = Match(branch(RECORD, decision))
    details = match.record.details
    assert (details.assisted, details.finished, match.people) == (True, None, [0, 1])
    assert details.id != RECORD.details.id
    assert match.view(1) == decision.view
    for step in RECORD.steps[decision.number :]:
        match.take(match.chance() if match.actor == CHANCE else match.game.parse(step))
    assert match.record.steps == RECORD.steps
