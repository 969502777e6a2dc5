"""What every game must do, at every player count and under house rules, in seeded random games."""

import pickle
from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.ai.catalogue import definition_of
from game.play.encoding import decode, encode
from game.rules import ALL_SEEING, CHANCE, GAMES, NOBODY, ONLOOKER, IllegalStepError
from game.rules.steps import PASS
from tests.game.rules.probes import PROBES, snapshot
from tests.games import HOUSE_TABLES, TABLES, random_game, random_record, random_step, table_id

pytestmark = pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=table_id)

SEEDS = range(2)
LONGEST_GAME = 20_000


def positions(table, every=1):
    for seed in SEEDS:
        yield from islice(random_game(table, seed), 0, None, every)


def allowed(state, step):
    try:
        state.check(step)
    except IllegalStepError:
        return False
    return True


def test_the_game_ends_with_winners_and_no_legal_step(table):
    for seed in SEEDS:
        record = random_record(table, seed, LONGEST_GAME)
        state = record.end()
        assert state.actor == NOBODY
        assert state.winners
        assert list(state.winners) == sorted(set(state.winners))
        assert not state.legal()


def test_the_actor_always_has_a_legal_step_and_none_twice(table):
    for state, step in positions(table):
        legal = state.legal()
        assert bool(legal) == (state.actor != CHANCE)
        assert len(set(map(str, legal))) == len(legal)
        assert allowed(state, step)
        assert not state.winners


def test_notation_reads_back_as_the_same_step(table):
    parse = GAMES[table[0]].parse
    for state, step in positions(table, every=5):
        for each in (step, *state.legal()):
            assert parse(str(each)) == parse(str(each).swapcase()) == each


def test_no_card_is_lost_or_doubled(table):
    for state, _ in positions(table):
        found, expected = PROBES[table[0]].cards(state)
        assert Counter(found) == Counter(expected)


def test_a_copy_is_equal_and_independent(table):
    rng = Random(0)
    for state, _ in positions(table, every=23):
        before, twin = snapshot(state), state.copy()
        assert snapshot(twin) == before
        for _ in range(40):
            if twin.actor != NOBODY:
                twin.advance(random_step(twin, rng))
        assert snapshot(state) == before


def test_a_refused_step_says_why_and_changes_nothing(table):
    rng, refused = Random(0), 0
    steps = [step for _, step in positions(table)]
    for state, _ in positions(table, every=13):
        before = snapshot(state)
        for step in rng.sample(steps, 8):
            if not allowed(state, step):
                refused += 1
                with pytest.raises(IllegalStepError, match=r"^[A-Z].*[.!]$"):
                    state.apply(step)
        assert snapshot(state) == before
    assert refused


def test_a_record_replays_to_the_state_that_the_unchecked_path_reached(table):
    for seed in SEEDS:
        *_, (played, _) = random_game(table, seed)
        assert snapshot(random_record(table, seed).end()) == snapshot(played)


def test_views_and_events_do_not_change_when_hidden_cards_are_swapped(table):
    rng, swaps, compared = Random(0), 0, 0
    for state, step in positions(table, every=5):
        viewer = rng.choice([ONLOOKER, *range(state.players)])
        real, other = state.copy(), state.copy()
        PROBES[table[0]].swap_hidden(other, viewer, rng)
        swaps += snapshot(other) != snapshot(real)
        assert other.view(viewer) == real.view(viewer)
        if state.actor == viewer:
            assert set(other.legal()) == set(real.legal())
        if allowed(other, step):
            sights = [sights_of(world, step, viewer) for world in (real, other)]
            compared += assert_alike_until_shown(*sights)
    assert swaps
    assert compared


def sights_of(state, step, viewer):
    """What the viewer sees of a step, if every seat that is then asked in secret passes."""
    moments = state.apply(step)
    while state.view(viewer).actor != state.actor:
        moments = moments + state.apply(PASS)
    return [moment.seen_by(viewer) for moment in moments]


def assert_alike_until_shown(*seen):
    """The same step may end differently in two worlds, but only once it has shown a card."""
    for alike, (one, two) in enumerate(zip(*seen, strict=False)):
        if one != two:
            assert one.view != two.view, "an event told more than the view shows"
            return alike
    return min(map(len, seen))


def test_a_seat_is_asked_in_secret_only_in_a_window_that_names_it(table):
    """So a game that opens no window never asks in secret."""
    window = None
    for state, step in positions(table):
        if state.asks_in_secret:
            assert window
            assert state.actor in window.seats
            assert window.decline in state.legal()
        if moments := state.copy().apply(step):
            window = moments[-1].window


def test_windows_and_open_steps_do_not_change_when_hidden_cards_are_swapped(table):
    rng, compared = Random(0), 0
    for state, step in positions(table, every=3):
        real, other = state.copy(), state.copy()
        PROBES[table[0]].swap_hidden(other, ONLOOKER, rng)
        assert set(real.open_steps()) <= set(real.legal())
        assert set(other.open_steps()) == set(real.open_steps())
        if allowed(other, step):
            for one, two in zip(real.apply(step), other.apply(step), strict=False):
                if one.seen_by(ONLOOKER) != two.seen_by(ONLOOKER):
                    break
                assert one.window == two.window
                compared += 1
    assert compared


def test_views_and_events_read_back_from_json(table):
    """A repr shows types, where == takes a plain tuple for a card and a string for an enum."""
    game, kinds = GAMES[table[0]], Counter()
    for state, step in random_game(table, seed=0):
        for moment in state.copy().apply(step):
            kinds[kind := type(moment.event(0))] += 1
            if kinds[kind] % 16 == 1:
                for value in (*moment.seen_by(0), *moment.seen_by(ALL_SEEING)):
                    decoded = decode(game, encode(value))
                    assert (decoded, repr(decoded)) == (value, repr(value))
    assert kinds


def test_a_view_can_be_sent_to_another_process(table):
    for state, _ in positions(table, every=29):
        view = state.view(0)
        assert pickle.loads(pickle.dumps(view)) == view


def test_everything_is_told_in_whole_sentences(table):
    names = [f"Seat{seat}" for seat in range(table[1])]
    narrator = definition_of(table[0]).narrator(names)
    for state, step in islice(positions(table), 300):
        moments = state.copy().apply(step)
        events = [m.event(viewer) for m in moments for viewer in (ONLOOKER, 0, ALL_SEEING)]
        lines = [narrator.tell(event) for event in events]
        if state.actor >= 0:
            view = state.view(state.actor)
            lines += [narrator.prompt(view), narrator.suggest(step, view)]
        for line in map(str, filter(None, lines)):
            assert line[0].isupper(), line
            assert line[-1] in ".!?", line
            assert "None" not in line
