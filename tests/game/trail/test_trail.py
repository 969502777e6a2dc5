from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.deeds import Deed, count_deeds
from game.family.awards import AWARDED
from game.play.characters import CAST
from game.play.deals import deal_code
from game.play.match import rematch
from game.play.seating import GUEST, Seat
from game.rules import GAMES
from game.rules.awimbawe import events as awimbawe
from game.rules.awimbawe.cards import CARDS
from game.rules.jalape_no import events as jalape_no
from game.rules.lumberjerks import events as lumberjerks
from game.rules.lumberjerks.cards import Card
from game.storage.history import History, Stamp, summarise
from game.trail import words
from game.trail.badges import BADGES
from game.trail.challenges import challenge_named
from game.trail.days import deal_of
from game.trail.progress import Progress
from game.trail.rewards import rewards_of
from game.trail.stops import trail
from tests.families import PIP, TUCK, entry, family_of
from tests.histories import NEW_YEAR, shelve
from tests.trails import ANN, starred

PEOPLE = family_of("Ann", "Ben")
BEN = Seat("Ben", person="ben")
FIRST = trail("awimbawe")[0]


def summary(record):
    return summarise(record, Stamp(0, 0, b""))


def progress(*entries, people=PEOPLE, person="ann"):
    return Progress(entries, people, person)


def badges(*entries):
    return {badge.key for badge in BADGES if badge.is_won(progress(*entries))}


def win(*seats, game="awimbawe", deeds=(), **changes):
    own = {Deed.WIN: 1, **dict(deeds)}
    return entry(*seats, game=game, deeds=(own, *[{}] * len(seats[1:])), **changes)


@pytest.mark.parametrize("game", GAMES)
def test_a_recorded_game_wins_every_star_of_every_stop(game):
    walked = progress(*(summary(starred(game, number)) for number in range(1, 11)))
    assert walked.stars_on(game) == [3] * 10
    assert "pathfinder" in {badge.key for badge in BADGES if badge.is_won(walked)}


@pytest.mark.parametrize("game", GAMES)
def test_a_trail_climbs_from_pip_to_tuck(game):
    hosts = [CAST[stop.rivals[0]] for stop in trail(game)]
    assert (hosts[0].key, hosts[-1].key) == ("pip", "tuck")
    assert hosts == sorted(hosts, key=lambda host: list(Level).index(host.level))


def test_every_deed_has_a_sentence_that_can_say_its_amount():
    assert {*words.GOALS, *AWARDED} == set(Deed)
    goals = [goal for game in GAMES for stop in trail(game) for goal in stop.goals]
    assert all(str(goal.amount) in str(goal.sentence) for goal in goals if goal.amount > 1)


def test_awimbawe_counts_tricks_and_the_worst_round_of_hyenas():
    seen = [
        awimbawe.TrickDecided(0, CARDS["G1"], awimbawe.Edge.MOUSE_OVER_ELEPHANT),
        awimbawe.TrickDecided(0, CARDS["G5"], awimbawe.Edge.HIGHER_RANK),
        *(awimbawe.TrickTaken(0, (), hyenas) for hyenas in (1, 2, 1)),
        awimbawe.LeaderNamed(1, 1, by_cheetah=True),
    ]
    assert count_deeds(definition_of("awimbawe").deeds, seen, (0, 0)) == [
        {Deed.TRICK: 2, Deed.MOUSE_TRICK: 1, Deed.MOUSE_OVER_ELEPHANT: 1},
        {Deed.HYENAS_GIVEN: 2},
    ]


def test_a_pepper_is_passed_only_if_somebody_else_takes_it():
    def trick(winner, *cards):
        steps = [GAMES["jalape-no"].parse(f"play {card}") for card in cards]
        played = [jalape_no.Played(seat, step.card, seat == 0) for seat, step in enumerate(steps)]
        return [*played, jalape_no.TrickDecided(winner, steps[winner].card, True)]

    seen = [*trick(1, "R1", "R5", "G3"), *trick(0, "Y1", "G4", "G5")]
    one_each = {Deed.DUCKS_IN_A_ROW: 1, Deed.TRICK_DODGED: 1, Deed.DISH_TAKEN: 1}
    assert count_deeds(definition_of("jalape-no").deeds, seen, (0, 0, 0)) == [
        {Deed.PEPPER_PASSED: 1, Deed.PEPPER_LED_AWAY: 1, **one_each},
        {Deed.OFF_COLOUR: 1, **one_each},
        {Deed.OFF_COLOUR: 2, Deed.DUCKS_IN_A_ROW: 2, Deed.TRICK_DODGED: 2},
    ]


def test_a_grow_card_that_is_sent_back_counts_for_whoever_sent_it_back():
    seen = [
        lumberjerks.Aimed(0, Card.GROW, 1),
        lumberjerks.Played(1, Card.BACK_AT_YA, None),
        lumberjerks.Landed(0, Card.GROW, 0),
        lumberjerks.TreeChanged(0, 3, 2, Card.GROW),
        lumberjerks.TreeChanged(0, 2, 3, None),
    ]
    assert count_deeds(definition_of("lumberjerks").deeds, seen, (3, 0)) == [
        {Deed.CARD_GIVEN: 1},
        {Deed.JERK_CARD: 1, Deed.GROWN_BACK: 1},
    ]


def test_stars_from_several_tries_add_up_and_belong_to_one_person():
    whole = summary(starred("awimbawe", 1))
    tries = [replace(whole, deeds=({goal.deed: goal.amount}, {})) for goal in FIRST.goals[:2]]
    assert progress(*tries).stars_at(FIRST) == set(FIRST.goals[:2])
    assert progress(*tries).next_stop("awimbawe").key == "stop 2"
    assert not progress(*tries, person="ben").has_played(FIRST)
    assert not progress(*tries, person=GUEST).has_played(FIRST)
    merged = PEOPLE.with_merged("ann", "ben").with_fresh_start(whole.when + timedelta(1))
    assert len(progress(*tries, people=merged, person="ben").stars_at(FIRST)) == 2


@pytest.mark.parametrize(
    "change",
    [
        {"seats": (ANN, BEN)},
        {"options": {"wins": 1, "open-hands": True}},
        {"deal": "1"},
        {"winners": ()},
        {"challenge": ""},
        {"challenge": "stop 99"},
    ],
)
def test_another_table_or_a_game_that_was_given_up_wins_no_star(change):
    assert not progress(replace(summary(starred("awimbawe", 1)), **change)).stars_at(FIRST)


def test_a_set_table_is_practice_and_a_rematch_deals_it_again():
    record = starred("awimbawe", 1)
    again = rematch(record).details
    assert summary(record).practice
    assert (again.seed, again.challenge) == (FIRST.deal, FIRST.key)


def test_the_deal_of_a_day_never_changes():
    deal = deal_of(date(2027, 3, 14))
    assert (deal.game, deal.rivals, deal.deal) == ("lumberjerks", ("clover", "bruno"), 20270314)
    assert challenge_named(deal.game, "2027-03-14") == deal
    assert challenge_named(deal.game, "2027-03-15") is None
    days = [deal_of(date(2027, 1, day)) for day in range(1, 5)]
    assert {each.record_for(ANN).game for each in days} == set(GAMES)


def test_badges_come_from_games_and_set_tables_but_not_from_other_practice():
    tamer = {Deed.MOUSE_OVER_ELEPHANT: 1, Deed.HYENAS_GIVEN: 3}
    assert badges(win(ANN, TUCK, deeds=tamer)) == {"first_win", "champion", "giant_tamer"}
    assert not badges(win(ANN, TUCK, deeds=tamer, practice=True))
    assert not badges(win(BEN, ANN, deeds=tamer))
    assert "champion" not in badges(win(ANN, TUCK, PIP, winners=(0, 1)))
    assert "all_rounder" in badges(*(win(ANN, PIP, game=game) for game in GAMES))
    assert ["good_company" in badges(*[win(BEN, ANN)] * n) for n in (4, 5)] == [False, True]


def test_five_days_won_make_a_badge_however_far_apart():
    def won(deal):
        table = {"options": deal.options, "deal": deal_code(deal.deal), "challenge": deal.key}
        return win(*deal.record_for(ANN).stored_seats, game=deal.game, practice=True, **table)

    days = [won(deal_of(date(2027, month, 1))) for month in range(1, 6)]
    assert "early_bird" in badges(*days)
    assert "early_bird" not in badges(*days[1:], days[1])


def test_a_badge_is_new_once_whether_or_not_its_game_is_on_disk_yet(home):
    def rewards(record):
        return rewards_of(record, History(home), PEOPLE)

    record = starred("awimbawe", 1)
    first = rewards(record)
    assert "first_win" in {badge.key for _, badge in first.badges}
    shelve(home, record)
    assert rewards(record) == first
    again = rewards(record.with_details(started=NEW_YEAR))
    assert (again.badges, again.earlier_stars) == ([], set(FIRST.goals))
