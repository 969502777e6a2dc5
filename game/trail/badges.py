"""The badges, and what wins each."""

from collections.abc import Callable
from typing import NamedTuple

from game.deeds import Deed
from game.play.characters import CAST
from game.rules import GAMES
from game.text import Message, Words
from game.trail import words
from game.trail.challenge import Goal
from game.trail.progress import Progress


class Badge(NamedTuple):
    """Something to collect. It is won when a measure of a person's progress reaches a mark."""

    key: str
    sentence: Words
    mark: int
    measure: Callable[[Progress], int]
    game: str = ""

    @property
    def name(self) -> Words:
        return words.BADGES[self.key]

    def is_won(self, progress: Progress) -> bool:
        return self.measure(progress) >= self.mark


def _counting(key: str, sentence: Message, mark: int, measure: Callable[[Progress], int]) -> Badge:
    return Badge(key, sentence.format(count=mark), mark, measure)


def _in_one_game(key: str, game: str, deed: Deed, mark: int) -> Badge:
    sentence = words.IN_ONE_GAME.format(title=GAMES[game].title, goal=Goal(deed, mark).sentence)
    return Badge(key, sentence, mark, lambda progress: progress.bests[game, deed], game)


def _titles_won(progress: Progress) -> int:
    return sum(progress.bests[game, Deed.WIN] for game in GAMES)


def _stars(progress: Progress) -> int:
    return sum(sum(progress.stars_on(game)) for game in GAMES)


def _trails_walked(progress: Progress) -> int:
    return sum(all(progress.stars_on(game)) for game in GAMES)


BADGES = (
    Badge("first_win", words.WIN_ANY, 1, _titles_won),
    Badge("all_rounder", words.WIN_EACH, len(GAMES), _titles_won),
    _counting("good_company", words.PLAY_TOGETHER, 5, lambda each: each.games_in_company),
    _counting("early_bird", words.WIN_DAYS, 5, lambda each: len(each.days_won)),
    Badge("pathfinder", words.WALK_A_TRAIL, 1, _trails_walked),
    _counting("stargazer", words.WIN_STARS, 50, _stars),
    Badge(
        "champion",
        words.BEAT_ONE.format(name=CAST["tuck"].name),
        1,
        lambda each: "tuck" in each.beaten,
    ),
    Badge("old_friends", words.BEAT_ALL, len(CAST), lambda each: len(each.beaten)),
    _in_one_game("giant_tamer", "awimbawe", Deed.MOUSE_OVER_ELEPHANT, 1),
    _in_one_game("last_laugh", "awimbawe", Deed.HYENAS_GIVEN, 4),
    _in_one_game("crown_jewels", "awimbawe", Deed.CROWNS, 35),
    _in_one_game("bulldozer", "awimbawe", Deed.PUSH, 3),
    _in_one_game("babysitter", "jungle-brunch", Deed.CUB_FED, 1),
    _in_one_game("big_cat", "jungle-brunch", Deed.TIGER_CATCH, 2),
    _in_one_game("herder", "jungle-brunch", Deed.HERD_FED, 3),
    _in_one_game("full_belly", "jungle-brunch", Deed.FOOD, 60),
    _in_one_game("mighty_swing", "lumberjerks", Deed.CRITICAL, 2),
    _in_one_game("zookeeper", "lumberjerks", Deed.WILDLIFE_SENT, 4),
    _in_one_game("green_thumb", "lumberjerks", Deed.GROWN_BACK, 4),
    _in_one_game("prankster", "lumberjerks", Deed.JERK_CARD, 3),
    _in_one_game("cool_head", "jalape-no", Deed.COOL_ROUND, 2),
    _in_one_game("hot_potato", "jalape-no", Deed.PEPPER_PASSED, 4),
    _in_one_game("lying_low", "jalape-no", Deed.DUCKS_IN_A_ROW, 10),
    _in_one_game("picky_eater", "jalape-no", Deed.SAFE_TRICK, 6),
)
