"""The queue and its notes tell the truth about a lunch, from the view alone."""

import pygame
import pytest

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.play.match import Match
from game.rules import ONLOOKER
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.diners import GONE
from scenes.games.jungle_brunch.outcomes import LunchOutcomes
from scenes.games.jungle_brunch.queue import queue_pieces
from scenes.games.jungle_brunch.results import report
from scenes.games.jungle_brunch.signs import Ghost
from scenes.kit.render.text import fit
from scenes.kit.render.tiled import TableMap
from tests.game.rules.jungle_brunch.test_rules import lunch
from tests.games import random_record

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]
LONG_NAMES = ["Maximilianus", "Александрина", "W" * 12, "Wolfgang Ama", "Marie-Jeanne"]


def sights(players):
    for seed in range(3):
        moments = Match(random_record(("jungle-brunch", players, {}), seed=seed)).moments
        yield from (moment.seen_by(ONLOOKER) for moment in moments)


def notes(pairs, plants, steps=""):
    """Of the lunch as it stands just before the table is cleared, by place."""
    game = lunch(pairs, plants)
    *earlier, last = steps.split(", ")
    moments = game.do(",".join(earlier)).state.apply(game.parse(last))
    seen = (moment.seen_by(ONLOOKER) for moment in moments)
    view = next(view for event, view in seen if isinstance(event, events.RoundEnded))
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
        ("vulture E7, B4 E8", "g5", "eat g5, hunt 1u", "1u", "Fed last, so Ann’s vulture"),
        ("warthog E7, T6 T7", "g5", "eat g5", "0u", "no more bananas or grass"),
    ],
)
def test_a_note_gives_the_reason(pairs, plants, steps, place, reason):
    assert reason in str(notes(pairs, plants, steps)[place].reason)


def test_the_summary_frames_the_seat_that_its_headline_names():
    for event, view in sights(4):
        if isinstance(event, events.RoundEnded):
            summary = report(event, view, NAMES)
            for row in summary.rows:
                assert row.best == str(summary.outcome).startswith(NAMES[row.seat])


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
                rows = report(event, view, NAMES).rows
                courses = [item.picture for row in rows for item in row.items if item.story]
                stamped = [each for each in courses if isinstance(each.animals[0], Ghost)]
                assert len(courses) == len(queue)
                assert len(stamped) == sum(diner.fate in GONE for diner in queue)
                acted, hunts = [], []


@pytest.mark.parametrize("players", range(2, 6))
def test_no_reason_is_cut_short_even_with_long_names(players):
    pygame.font.init()
    box, narrator = (
        TableMap("jungle_brunch", f"players-{players}")["queue"],
        JungleBrunchNarrator(LONG_NAMES),
    )
    pieces = (each for _, view in sights(players) for each in queue_pieces(box, view, narrator, 1))
    written = {piece.picture for piece in pieces if piece.kind == "note"}
    assert written
    for note in written:
        room, style = note.reason_room()
        assert "…" not in "".join(fit(note.outcome.reason, style, room.w, room.h).lines)
