"""The queue and its notes tell the truth about a lunch, from the view alone."""

import re
from itertools import pairwise

import pytest

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.play.match import Match
from game.rules import ONLOOKER
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.diners import GONE
from scenes.games.jungle_brunch.figures import Ghost
from scenes.games.jungle_brunch.highlights import highlights
from scenes.games.jungle_brunch.outcomes import LunchOutcomes
from scenes.games.jungle_brunch.queue import FIGURE, Queue
from scenes.games.jungle_brunch.results import report
from scenes.kit.render.tiled import TableMap
from tests.game.rules.jungle_brunch.test_rules import lunch
from tests.games import random_record

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]


def sights(players):
    for seed in range(3):
        moments = Match(random_record(("jungle-brunch", players, {}), seed=seed)).moments
        yield from (moment.seen_by(ONLOOKER) for moment in moments)


def ending(pairs, plants, steps):
    """The lunch as it stands just before the table is cleared."""
    game = lunch(pairs, plants)
    *earlier, last = steps.split(", ")
    moments = game.do(",".join(earlier)).state.apply(game.parse(last))
    seen = (moment.seen_by(ONLOOKER) for moment in moments)
    return next(each for each in seen if isinstance(each.event, events.RoundEnded))


def notes(pairs, plants, steps):
    _, view = ending(pairs, plants, steps)
    outcomes = LunchOutcomes(view, JungleBrunchNarrator(NAMES))
    return {str(diner.place): outcomes.of(diner) for diner in map(view.diner, view.lineup)}


@pytest.mark.parametrize(
    ("pairs", "plants", "steps", "place", "reason"),
    [
        ("E9 E8, T6 T7", "n2 n4", "eat n4", "0u", "nuts: it took the best. One meal per herd"),
        ("E9 E8, T6 T7", "n2 n4", "eat n2", "0u", "nuts: it chose this"),
        ("E9 E8, T6 T7", "b3", "eat b3", "0u", "Found no nuts left, so ate bananas"),
        ("E9 E8, T6 T7", "b0", "eat b0", "0u", "Found no nuts left, so took this empty card"),
        ("E9 E8, T6 T7", "n0 b5", "eat n0", "0u", "only this empty card was left"),
        ("E9 E8, T6 T7", "n2", "eat n2", "1u", "No lone buffalo or monkey"),
        ("E9 cub, snake M1", "b3", "eat b3", "0u", "the snake scared it off"),
        ("E9 cub, snake M1", "b3", "eat b3", "0d", "its parent, which ran away"),
        ("T8 bat, B4 cub", "g4", "bat 1u, hunt 1u", "0d", "Ben’s buffalo from 4 to 2"),
        ("T8 bat, B4 cub", "g4", "bat 1u, hunt 1u", "1u", "Ann’s tiger before its turn"),
        ("B6 E7, T6 E8", "g4", "eat g4, hunt 0u", "0u", "Its meal scores, but then Ben’s tiger"),
        ("T8 M1, E7 E8", "g4", "hunt 0d", "0u", "its own monkey: no points"),
        ("vulture E7, B4 E8", "g0", "eat g0, hunt 1u", "0u", "Its hunger card is a bonus: +1"),
        ("vulture E7, B4 E8", "g5", "eat g5, hunt 1u", "1u", "Ate last, so Ann’s vulture"),
        ("warthog E7, T6 T7", "g5", "eat g5", "0u", "no more bananas or grass"),
    ],
)
def test_a_note_gives_the_reason(pairs, plants, steps, place, reason):
    assert reason in str(notes(pairs, plants, steps)[place].reason)


def summary(pairs, plants, steps):
    event, view = ending(pairs, plants, steps)
    return report(event, view.scores, NAMES).rows


def test_the_summary_is_ranked_and_says_whose_animal_was_hit():
    rows = summary("E9 B4, T8 bat, snake M2", "b3", "bat 0d, hunt 0d, eat b3")
    assert [(row.seat, row.cells, row.best) for row in rows] == [
        (1, ("+4", "4"), True),
        (2, ("+3", "3"), False),
        (0, ("0", "0"), False),
    ]
    assert [[str(item.caption) for item in row.items] for row in rows] == [
        ["Caught Ann’s buffalo.", "Landed on Ann’s buffalo."],
        ["Scared off Ann’s elephant.", "Ate bananas."],
        ["Ran from Cy’s snake.", "Caught by Ben’s tiger."],
    ]


def test_look_alike_prey_is_put_down_to_the_tiger_that_took_it():
    told = notes("T8 E7, T7 E8, M3 E9, M3 E10", "", "hunt 3u, hunt 2u")
    assert str(told["0u"].reason) == "Took the strongest lone prey: Di’s monkey."
    assert str(told["3u"].reason) == "Taken by Ann’s tiger before its turn to eat."


@pytest.mark.parametrize("players", range(2, 6))
def test_the_queue_agrees_with_what_happened(players):
    acted, hunts = [], []
    for event, view in sights(players):
        match event:
            case events.Ate(diner) | events.WentUnfed(diner) | events.NoPrey(diner):
                acted.append(diner.place)
            case events.Hunted(hunter, prey):
                acted.append(hunter.place)
                hunts.append((hunter, prey))
            case events.RoundEnded():
                queue = [view.diner(place) for place in view.lineup]
                outcomes = LunchOutcomes(view, JungleBrunchNarrator(NAMES))
                assert sum(1 + diner.herd for diner in queue) == 2 * players
                assert acted == sorted(acted, key=[diner.place for diner in queue].index)
                for seat, points in enumerate(event.points):
                    own = [outcomes.of(diner) for diner in queue if diner.place.seat == seat]
                    assert sum(outcome.points or 0 for outcome in own) == points
                for hunter, prey in hunts:
                    assert view.diner(prey.place).hunter == hunter.place
                    assert view.diner(hunter.place).prey == prey.place
                assert_every_animal_stands_clear(view)
                acted, hunts = [], []


def assert_every_animal_stands_clear(view):
    box = TableMap("jungle_brunch")["queue"]
    queue = Queue(box, view, JungleBrunchNarrator(NAMES))
    figures = [piece for piece in queue.pieces(1) if piece.kind == FIGURE]
    gone = sum(diner.fate in GONE for pair in view.diners for diner in pair)
    assert len({figure.zone for figure in figures}) == 2 * view.players
    assert sum(isinstance(figure.picture, Ghost) for figure in figures) == gone
    assert all(stall.kept_within(box) == stall for stall in queue.stalls.values())
    assert all(left.right <= right.x for left, right in pairwise(queue.stalls.values()))


@pytest.mark.parametrize("players", [2, 5])
def test_highlights_agree_with_the_piles_and_end_kindly_for_the_last(players):
    for seed in range(3):
        moments = Match(random_record(("jungle-brunch", players, {}), seed=seed)).moments
        log, views = zip(*(moment.seen_by(ONLOOKER) for moment in moments), strict=True)
        view = views[-1]
        totals = [(0,) * players]
        totals += [
            v.scores for e, v in zip(log, views, strict=True) if isinstance(e, events.RoundEnded)
        ]
        gains = [[b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(totals)]
        best, keenest, kind = highlights(log, view, NAMES, range(players))
        number, points = map(int, re.findall(r"\d+", str(best.sentence)))
        assert best.seat in view.winners
        assert points == gains[number - 1][best.seat] == max(each[best.seat] for each in gains)
        prey = [sum(food.card in view.ruleset.animals for food in pile) for pile in view.food]
        if max(prey) > 1:
            assert f"caught {max(prey)} animals" in str(keenest.sentence)
            assert prey[keenest.seat] == max(prey)
        assert view.scores[kind.seat] == min(view.scores)
        if found := re.match(r"In round (\d+)", str(kind.sentence)):
            lunch = gains[int(found[1]) - 1]
            assert sorted(lunch)[-2] < lunch[kind.seat]
        else:
            assert "brought home" in str(kind.sentence)
