from itertools import pairwise
from math import inf
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.ai import player, progress
from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.analysis import duel
from game.analysis import review as reviewing
from game.analysis.decisions import branch, decisions
from game.analysis.duel import SMALLEST_COST
from game.analysis.luck import worst_blow
from game.analysis.review import LARGE_FALL, Thoroughness, review
from game.coach import catalogue
from game.coach.jalape_no import JalapeNoReasoner
from game.coach.reasoner import Trial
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

    def install(costs, noise, record=RECORD, chances=None):
        rng, by_view = Random(1), {repr(each.view): each for each in decisions(record, 0)}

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
                chance = (
                    (chances or {}).get(self.decision.number, 0.6)
                    - cost
                    + rng.uniform(-noise, noise)
                )
                return Verdict([chance] * len(record.seats), chance)

        for module in (catalogue, duel, player):
            monkeypatch.setattr(module, "definition_of", lambda _: SimpleNamespace(model=Noisy))
        return review(record, 0, Thoroughness(survey=4000, duel=400, seconds=inf))

    return install


def test_the_three_costliest_decisions_are_found_in_order(truth):
    costs = dict(zip((each.number for each in CHOICES[2:]), (0.2, 0.1, 0.4, 0.3), strict=False))
    mistakes = [each.comparison for each in truth(costs, noise=0.1).mistakes]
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


def test_the_best_decision_is_the_one_that_gained_most(truth):
    best = truth({CHOICES[1].number: -0.05, CHOICES[4].number: -0.2}, noise=0.05).best
    assert best.comparison.decision == CHOICES[4]
    assert best.comparison.cost == pytest.approx(-0.2, abs=0.02)


def test_every_large_fall_is_a_mistake_or_bad_luck_even_beside_three_worse_mistakes(truth):
    blunder, unlucky, *others = (each.number for each in CHOICES[:10:2])
    costs = {blunder: 0.3} | dict.fromkeys(others, 0.5)
    found = truth(costs, noise=0, chances={blunder: 0.9, unlucky: 0.99})
    blamed = [each.comparison.decision.number for each in found.mistakes]
    excused = [each.decision.number for each in found.bad_luck]
    falls = {a.number for a, b in pairwise(found.chances) if a.chance - b.chance >= LARGE_FALL}
    assert (blamed[-1], len(blamed), excused[0]) == (blunder, 4, unlucky)
    assert falls <= {*blamed, *excused}


def test_bad_luck_knows_whether_it_follows_a_mistake(truth):
    erred, blameless = CHOICES[0].number, CHOICES[4].number
    found = truth({erred: 0.08}, noise=0, chances={erred: 0.99, blameless: 0.99})
    follows = {each.decision.number: each.follows_mistake for each in found.bad_luck}
    assert (follows[erred], follows[blameless]) == (True, False)


def test_bad_luck_names_the_event_that_hurt_most():
    loser = next(seat for seat in range(3) if seat not in RECORD.end().winners)
    blow = worst_blow(RECORD, decisions(RECORD, loser)[-1], len(RECORD.steps))
    assert str(blow).startswith("Timber!")


def test_points_are_judged_when_the_game_is_already_lost(truth, monkeypatch):
    record = finished("jalape-no")
    small, big = (choices := decisions(record, 0))[1], choices[-2]
    lost = {each.number: 0.001 for each in choices} | {small.number: 0.2}

    def trial(self, world, step, rng):
        return Trial({}, points=-14 * (self.view == big.view and step == big.played))

    monkeypatch.setattr(JalapeNoReasoner, "trial", trial)
    found = truth({small.number: 0.05, big.number: 1e-6}, noise=0, record=record, chances=lost)
    assert [each.comparison.decision for each in found.mistakes] == [big, small]
    assert found.mistakes[0].comparison.points.mean == 14


@pytest.fixture
def hasty_expert(monkeypatch):
    for name in ("_GLANCE_WORLDS", "_DUEL_WORLDS"):
        monkeypatch.setattr(reviewing, name, 2)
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
    rounds = {getattr(d.view, "round", 0): d.number for d in reversed(found.decisions)}
    assert found.rounds == {each: number for each, number in rounds.items() if each}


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


def test_a_review_that_is_out_of_time_still_has_its_chart_and_looks_only_at_large_falls():
    found = review(RECORD, 0, Thoroughness(seconds=0))
    assert (len(found.chances), found.best) == (len(CHOICES) + 1, None)
    falls = {a.number for a, b in pairwise(found.chances) if a.chance - b.chance >= LARGE_FALL}
    explained = [*(each.comparison for each in found.mistakes), *found.bad_luck]
    assert {each.decision.number for each in explained} == falls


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
