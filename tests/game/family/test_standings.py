from datetime import timedelta

from game.ai.levels import Level
from game.family.feats import feats
from game.family.standings import Standings, Tally
from game.play.seating import Seat
from tests.families import PIP, TUCK, entry, family_of
from tests.histories import NEW_YEAR

PEOPLE = family_of("Ann", "Ben")
ANN, BEN = map(PEOPLE.seat_of, PEOPLE.present)
WON, LOST = entry(ANN, PIP), entry(PIP, ANN)


def counted(*oldest_first, people=PEOPLE):
    return Standings(oldest_first[::-1], people)


def totals(standings):
    return {each.seat.name: each.total for each in standings.ranking}


def test_the_best_streak_is_the_longest_run_of_wins():
    (ann,) = counted(WON, WON, LOST, WON, WON, WON, LOST, WON).ranking
    assert (ann.total, ann.streak.won, ann.best_streak.won) == (Tally(8, 6), 1, 3)


def test_practice_and_abandoned_games_stand_apart_and_leave_a_streak():
    practice = [entry(ANN, PIP, winners=each, practice=True) for each in ((0,), (1,), ())]
    (ann,) = counted(WON, *practice, entry(ANN, PIP, winners=()), WON).ranking
    assert (ann.total, ann.streak.won, ann.practice, ann.abandoned) == (Tally(2, 2), 2, 3, 1)


def test_help_marks_only_the_win_of_whoever_used_it():
    games = entry(ANN, BEN, helped=(1,)), entry(BEN, ANN, helped=(0,))
    assert totals(counted(*games)) == {"Ann": Tally(2, 1, 0), "Ben": Tally(2, 1, 1)}


def test_a_game_counts_under_its_strongest_computer_and_watched_games_for_nobody():
    (ann,) = counted(entry(ANN, PIP, TUCK), entry(ANN, Seat("ann")), entry(PIP, TUCK)).ranking
    assert (ann.by_level, ann.total) == ({Level.EXPERT: Tally(1, 1)}, Tally(2, 2))


def test_head_to_head_leaves_out_shared_wins_and_guests():
    games = entry(BEN, ANN), entry(ANN, BEN, winners=(0, 1)), entry(Seat(), ANN, BEN)
    standings = counted(*games)
    assert standings.rivalries == [((ANN, BEN), (Tally(3, 0), Tally(3, 1)))]
    assert list(totals(standings)) == ["Ben", "Ann", ""]


def test_head_to_head_counts_who_was_ahead_when_a_third_won():
    games = entry(PIP, ANN, BEN, scores=(1, 9, 4)), entry(PIP, ANN, BEN, scores=(9, 1, 4))
    assert counted(*games).rivalries == [((ANN, BEN), (Tally(2, 0), Tally(2, 2)))]


def test_a_record_is_shared_by_all_who_tie_for_it():
    games = (
        entry(ANN, BEN, PIP, helped=(0,)),
        entry(BEN, ANN, PIP, helped=(0,)),
        WON,
        entry(PIP, BEN),
    )
    found = {feat.kind: feat.holders for feat in feats(counted(*games), {})}
    assert found == {"games": {ANN: False, BEN: False}, "level": {ANN: False, BEN: True}}


def test_merged_people_add_up_and_a_game_between_them_counts_once():
    merged = PEOPLE.with_merged(BEN.person, ANN.person)
    standings = counted(WON, entry(BEN, PIP), entry(BEN, ANN), people=merged)
    assert (totals(standings), standings.rivalries) == ({"Ann": Tally(3, 3)}, [])


def test_a_removed_person_is_left_out_and_the_others_keep_their_games():
    standings = counted(entry(ANN, BEN), people=PEOPLE.with_removed(BEN.person))
    assert totals(standings) == {"Ann": Tally(1, 1)}


def test_a_fresh_start_counts_only_later_games():
    people = PEOPLE.with_fresh_start(NEW_YEAR + timedelta(1))
    later = entry(PIP, ANN, when=NEW_YEAR + timedelta(2))
    assert totals(counted(WON, later, people=people)) == {"Ann": Tally(1, 0)}


def test_records_go_by_each_games_direction_and_the_standard_rules():
    games = [
        entry(ANN, PIP, game="low", scores=(9, 30)),
        entry(BEN, TUCK, game="low", scores=(4, 5), helped=(0,)),
        entry(ANN, PIP, game="low", scores=(0, 50), options={"rounds": 1}),
        entry(ANN, BEN, game="high", scores=(40, 40)),
        entry(BEN, TUCK, game="high", scores=(90, 1), practice=True),
    ]
    found = feats(counted(*games), {"low": -1, "high": 1})
    assert [(f.game, f.kind, f.holders, f.value) for f in found] == [
        ("", "games", {ANN: False}, 3),
        ("", "level", {BEN: True}, 3),
        ("", "streak", {ANN: False}, 3),
        ("high", "score", {ANN: False}, 40),
        ("low", "margin", {ANN: False}, 21),
        ("low", "score", {BEN: True}, 4),
    ]
