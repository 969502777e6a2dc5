import pytest

from game.ai.catalogue import definition_of
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import ANIMAL_DECK, ANIMALS, PLANT_DECK, PLANTS
from game.rules.jungle_brunch.diners import Fate, Place
from game.rules.jungle_brunch.outlook import Danger, outlook
from game.rules.jungle_brunch.refusals import Why
from tests.game.rules.written import Written, cards, stacked


def dealt(decks, plants):
    game = Written("jungle-brunch", len(decks))
    for seat, top in enumerate(decks):
        game.do(f"deck {seat} {stacked(top, ANIMAL_DECK)}")
    return game.do(f"plants {stacked(plants, PLANT_DECK)}, first 0")


def lunch(pairs, plants="", last=False):
    """Each seat has played its pair, and exactly these plants lie on the table."""
    game = dealt(pairs.split(", "), "g4 g5 b3 b4 n2 n3 g4 g5 b3 b4 n2 n3")
    game.state.plants = cards(plants, PLANTS)
    game.state.round = 10 if last else 1
    return game.do(",".join(f"play {pair}" for pair in pairs.split(", ")))


def test_the_rulebook_s_three_rounds_give_its_twelve_scores():
    decks = ["T8 M3 B6 M2 B3 M3", "snake B5 T8 warthog bat B4", "T7 M3 M1 cub E8 vulture"]
    game = dealt([*decks, "E9 E7 T6 M3 B6 M2 B3 B6"], "n4 n3 g6 g6 g5 b4 b4 b5 n3 g5 g0 n4 n2 b3")
    rounds = {
        "play T8 M3, play snake B5, play T7 M3, play E9 E7,hunt 1d, eat n4, eat b4, eat n3": (
            4,
            0,
            8,
            4,
        ),
        "play M1 cub, play T6 M3, play B6 M2, play T8 warthog,"
        "hunt 0u, hunt 3d, eat b4, eat b5, eat n3, eat g6, eat g6": (4, 18, 8, 0),
        "play bat B4, play E8 vulture, play B6 M2, play B3 M3,"
        "bat 3u, eat n4, eat g5, eat g5, eat g0, eat b3, eat n2, hunt 0u": (3, 5, 9, 7),
    }
    for steps, points in rounds.items():
        assert game.do(steps).last(events.RoundEnded).points == points
    assert game.state.scores == [11, 23, 25, 11]


def test_hunger_cards_count_towards_a_laid_table_and_abundance_cards_do_not():
    assert len(dealt(["", ""], "g0 b3 n3+ n0 g4").state.plants) == 4


def test_decks_are_shuffled_in_seat_order():
    assert (
        Written("jungle-brunch", 2).refusal(f"deck 1 {stacked('', ANIMAL_DECK)}") is Why.WRONG_DECK
    )


def test_a_cub_needs_a_parent():
    assert dealt(["cub T6", ""], "").refusal("play T6 cub") is Why.CUB_NEEDS_PARENT


@pytest.mark.parametrize(
    ("pairs", "queue"),
    [
        ("E10 E7, E8 T8", "1u 1d 0u"),
        ("T8 T6, T7 M1", "1u 0u 1d"),
        ("B5 M1, B6 B5", "1u 0u 0d"),
        ("B6 M1, T6 M2, B6 B6", "2u 1u 0u 1d 0d"),
        ("vulture warthog, cub M1", "1d 1u 0d 0u"),
        ("E9 E10, snake T8, E8 B3", "0u 2d"),
        ("snake warthog, snake vulture", "0d 1d"),
    ],
)
def test_the_queue_goes_by_strength_then_in_turn_with_herds_before_their_like(pairs, queue):
    assert " ".join(map(str, lunch(pairs).last(events.QueueFixed).queue)) == queue


@pytest.mark.parametrize(
    ("pairs", "plants", "steps", "legal", "refused", "why"),
    [
        ("bat B4, E7 E8", "", "", "bat 0d", "bat 1u", Why.HERD_IS_SAFE),
        ("bat T6, warthog T7", "", "", "bat 1u", "bat 0d", Why.NOT_A_HOST),
        ("bat B4, bat M1", "", "bat 0d", "bat 1d", "bat 0d", Why.HAS_A_BAT),
        ("B6 B5, M1 M2", "g0 b5", "", "eat g0", "eat b5", Why.MENU_ORDER),
        ("M3 M2, M1 M2", "g6 n3+", "", "eat n3+", "eat g6", Why.MENU_ORDER),
        ("E7 cub, M1 M2", "n0 b3 g6", "eat n0", "eat b3", "eat g6", Why.MENU_ORDER),
        ("warthog T6, T7 T8", "g4 b3 n4", "", "eat b3, eat g4", "eat n4", Why.WARTHOG_MENU),
        ("T6 E7, B3 M3", "", "", "hunt 1u", "hunt 1d", Why.BUFFALO_FIRST),
        ("T6 B5, B3 M3", "", "", "hunt 0d", "hunt 1u", Why.STRONGEST),
        ("vulture B6, B3 M3", "", "", "hunt 1u", "hunt 0d", Why.OWN_ANIMAL),
        ("vulture E7, B3 M3", "", "", "hunt 1u", "hunt 1d", Why.BUFFALO_FIRST),
        ("vulture snake, E7 M3, B3 E7", "n0", "eat n0", "hunt 1d", "hunt 2u", Why.ATE_HUNGER),
        ("vulture E7, B4 M3", "g4", "eat g4", "hunt 1d", "hunt 1u", Why.WENT_UNFED),
        ("vulture E7, B4 M3", "g4 g5", "eat g4, eat g5", "hunt 1d", "hunt 1u", Why.FED_LAST),
    ],
)
def test_each_animal_is_held_to_its_rule(pairs, plants, steps, legal, refused, why):
    game = lunch(pairs, plants).do(steps)
    assert game.legal == legal
    assert game.refusal(refused) is why


@pytest.mark.parametrize(
    ("pairs", "plants", "steps", "points"),
    [
        pytest.param("T8 B3, E7 E8", "", "hunt 0d", (0, 0), id="own prey scores nothing"),
        pytest.param("T8 T7, B3 cub", "g4 g5", "hunt 1u", (4, 0), id="prey and cub lose meals"),
        pytest.param(
            "B6 E7, T6 T7", "g4", "eat g4, hunt 0u", (4, 6), id="fed prey keeps its plant"
        ),
        pytest.param("vulture E7, B3 E8", "g0", "eat g0, hunt 1u", (5, 0), id="hunger is worth 1"),
        pytest.param(
            "vulture E7, B3 cub",
            "g4 g5",
            "eat g4, eat g5, hunt 1u",
            (8, 5),
            id="a cub's plant stays",
        ),
        pytest.param("vulture E7, B3 E8, T6 E9", "", "hunt 1u", (0, 0, 4), id="vultures come last"),
        pytest.param("vulture E7, B3 E8, E8 E9", "g4", "eat g4", (0, 4, 0), id="fed is safe in 3"),
        pytest.param("warthog E7, E8 E9", "g4 g5 g6", "eat g6, eat g5", (11, 0), id="two digs"),
    ],
)
def test_a_lunch_scores_what_each_seat_keeps(pairs, plants, steps, points):
    game = lunch(pairs, plants).do(steps)
    assert game.last(events.RoundEnded).points == points == tuple(game.state.scores)


def test_a_snake_scares_an_animal_that_a_bat_brought_down_to_nothing():
    runner = lunch("bat M1, snake warthog").do("bat 0d").last(events.RanAway).runner
    assert (str(runner.place), runner.strength) == ("0d", 0)


def test_a_hunger_card_earns_the_fierce_hunter_and_the_next_lead():
    assert lunch("M1 M2, B4 B5", "g0").do("eat g0").state.actor == 1


def test_the_pack_leader_stays_if_nobody_ate():
    state = lunch("M1 M2, B4 B5").state
    assert (state.round, state.leader) == (2, 0)


def test_the_game_ends_when_the_plants_run_out_and_a_full_tie_is_shared():
    game = lunch("M1 M2, B4 B5", "n0")
    game.state.plant_deck = ()
    assert game.do("eat n0").last(events.BrunchOver).why is events.Ending.OUT_OF_PLANTS
    assert lunch("M1 M2, B4 B5", last=True).state.winners == (0, 1)


def test_a_hunger_card_breaks_a_tie():
    game = lunch("M1 M2, B4 B5", "g0", last=True).do("eat g0")
    assert (game.state.winners, game.last(events.TieBroken).cards) == ((1,), (0, 1))


def test_the_outlook_names_the_meal_and_the_threats_on_show():
    mine, plants = Place(0, False), cards("g4 g6 b3", PLANTS)

    def against(rival):
        return outlook(mine, {mine: ANIMALS["B4"], Place(1, False): ANIMALS[rival]}, plants, 0, 2)

    assert against("B6").diner.meal[0].card == PLANTS["g4"]
    assert against("B6").threats == ((Danger.EATS_FIRST, Place(1, False)),)
    assert against("T6").diner.fate is Fate.TAKEN_BY_TIGER
    assert against("snake").diner.fate is Fate.FLED


@pytest.mark.parametrize(
    ("tiger", "plants", "steps", "told"),
    [
        ("T7", "g4", "hunt 0u", "before its meal"),
        ("T6", "g4", "eat g4, hunt 0u", "after its meal"),
        ("T6", "", "hunt 0u", "which went hungry"),
    ],
)
def test_the_log_says_whether_a_tiger_s_prey_had_eaten(tiger, plants, steps, told):
    game = lunch(f"B6 warthog, {tiger} vulture", plants).do(steps)
    line = definition_of("jungle-brunch").narrator("AB").tell(game.last(events.Hunted))
    assert told in str(line)
