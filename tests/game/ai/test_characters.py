"""How the lower levels err, and how the characters of a level differ."""

from itertools import chain, islice
from random import Random

import pytest

from game.ai.catalogue import definition_of
from game.ai.levels import Habit, Level
from game.ai.player import choose
from game.play import computers
from game.play.characters import CAST
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.rules.jungle_brunch.cards import ANIMALS
from game.rules.jungle_brunch.steps import PLAYS, Bat, Hunt
from game.rules.lumberjerks.cards import OWL
from game.rules.lumberjerks.steps import PLAYS_ON
from game.rules.lumberjerks.view import Phase
from tests.game.ai.positions import SOME_TABLES, brunch, decisions
from tests.games import table_id


def smallest(game):
    return game, GAMES[game].players[0], {}


@pytest.mark.parametrize("table", SOME_TABLES, ids=table_id)
def test_a_forgetful_player_still_knows_which_steps_are_legal(table):
    model = definition_of(table[0]).model
    for seed, state in enumerate(islice(decisions(table, every=3), 40)):
        rng = Random(seed)
        believed = model.recall(state.view(state.actor), seed % 3, rng)
        assert set(model(believed).guess(rng).legal()) == set(state.legal())


@pytest.mark.parametrize(
    ("game", "hidden"),
    [
        ("awimbawe", lambda w, seat: [*w.sides[seat].hand, *chain(*w.sides[seat].piles)]),
        ("jalape-no", lambda w, seat: [c for hand in w.hands for c in hand]),
        ("jungle-brunch", lambda w, seat: [*w.hands[seat], *w.decks[seat]]),
    ],
)
def test_only_a_forgetful_player_fears_a_card_that_is_gone(game, hidden):
    model = definition_of(game).model

    def fears_ghost(state, memory):
        view, rng, seats = state.view(state.actor), Random(0), range(state.players)
        world = model(model.recall(view, memory, rng)).guess(rng)
        if game == "jungle-brunch":  # Each seat has a deck of its own.
            return any({*hidden(world, s)} - {*hidden(state, s), *state.pairs[s]} for s in seats)
        real = {card for seat in seats for card in hidden(state, seat)}
        return any(set(hidden(world, seat)) - real for seat in seats)

    states = list(islice(decisions(smallest(game)), 20))
    assert any(fears_ghost(state, memory=1) for state in states)
    assert not any(fears_ghost(state, memory=99) for state in states)


def test_an_impulse_in_jungle_brunch_may_overlook_the_second_animal():
    model = definition_of("jungle-brunch").model(brunch("M1 B4 M3 snake bat T6", "g6 b4"))
    both = PLAYS[ANIMALS["M1"]][ANIMALS["B4"]]
    assert {model.impulses(Random(seed))[both] for seed in range(20)} == {6, 6 + 4}


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize("game", GAMES)
def test_each_habit_shows_in_the_steps_that_are_taken(game, level):
    def fits(state, trait):
        habits = definition_of(game).habits(state.view(state.actor))
        return {step: habits.suits(trait, step) for step in state.legal()}

    for trait in Habit:
        rated = ((s, fits(s, trait)) for s in decisions(smallest(game), range(99)))
        tests = list(islice((each for each in rated if len(set(each[1].values())) > 1), 60))
        shown = {
            habit: sum(
                fit[choose(game, state.view(state.actor), level, seed, habit=habit)]
                for seed, (state, fit) in enumerate(tests)
            )
            for habit in Habit
        }
        assert shown.pop(trait) > max(shown.values())


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("attacker", [1, 2])
def test_a_vengeful_lumberjack_aims_at_whoever_last_aimed_at_it(level, attacker, quick_expert):
    state = GAMES["lumberjerks"].start(3)
    state.hands = [[OWL, OWL], [OWL], [OWL]]
    state.phase, state.chopper, state.actor = Phase.CARD, attacker, attacker
    state.advance(PLAYS_ON[OWL][0])
    state.phase, state.chopper, state.actor = Phase.CARD, 0, 0
    for seed in range(4):
        step = choose("lumberjerks", state.view(0), level, seed, habit=Habit.VENGEFUL)
        assert step == PLAYS_ON[OWL][attacker]


def test_jungle_brunch_remembers_who_last_caught_an_animal_or_put_a_bat_on_it():
    strikes = 0
    for state in islice(decisions(("jungle-brunch", 4, {}), range(9)), 200):
        for step in state.legal():
            match step:
                case Bat(place) | Hunt(place) if place.seat != state.actor:
                    after = state.copy()
                    after.advance(step)
                    assert after.view(place.seat).attackers[place.seat] == state.actor
                    strikes += 1
    assert strikes


@pytest.mark.parametrize("face", ["pip", "clover", "hazel"])
def test_a_seat_plays_with_the_habit_of_its_character(face, monkeypatch):
    monkeypatch.setattr(computers, "choose", lambda *task, habit: habit)
    match = Match.new("awimbawe", [Seat(level=Level.EASY, face=face), Seat()], seed=1, starter=0)
    while match.actor != 0:
        match.take(match.chance() if match.actor < 0 else match.legal()[0])
    assert computers.answer_at_once(match, Level.EASY) is CAST[face].habit
