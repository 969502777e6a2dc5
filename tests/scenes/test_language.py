"""Every word on every screen passes through the language, at the moment when it is drawn.

`pytest -m languages` takes the same tour in each real language, and finds words that are cut short.
"""

import re
from functools import partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from random import Random

import pygame
import pytest

import scenes
from game.ai.levels import Level
from game.play.characters import CAST, RELATIVES
from game.play.deals import deal_code
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.text import best_language, current_language, language_codes
from game.trail.badges import BADGES
from game.trail.stops import trail as stops
from scenes.family import words as family
from scenes.games.catalogue import LISTINGS
from scenes.history import words as history
from scenes.kit.motion import timing
from scenes.kit.render import text
from scenes.kit.render.canvas import Drawing, OffscreenCanvas, PixelCanvas
from scenes.kit.render.screen import WindowScreen
from scenes.kit.ui import words as kit
from scenes.menus import words as menus
from scenes.menus.house_rules import words as house_rules
from scenes.menus.leaving import LeavingScene
from scenes.night import words as night
from scenes.shell import words as shell
from scenes.shell.crash import report_crash
from scenes.table import words as table
from scenes.table.dialogs.victory import VictoryScene
from scenes.trail import words as trail
from tests import nights
from tests.games import random_record
from tests.histories import finished, given_up, shelve
from tests.pseudo import PSEUDO, bare_english, speaking
from tests.scenes.history.test_review import begin, finish
from tests.scenes.learning.learner import attend
from tests.trails import starred

every_game = pytest.mark.parametrize("game", GAMES)

SEED = 3
PEOPLE = ("Robin", "Ada", "Ben")
NAMES = (
    *PEOPLE,
    *(each.name for each in CAST.values()),
    *chain(*RELATIVES.values()),
    shell.TITLE,
    *(game.title for game in GAMES.values()),
    deal_code(SEED),
)
KEY_CAP = re.compile(r"(^|(?<=\())([A-Z]|F\d+)(?=\)?$)")
"""What is printed on a key, alone or in brackets, is the same in every language."""


class Reader:
    """Notes each text that is fitted to the font, whenever the app comes to rest.

    It looks inside every drawing but makes no pixels, so that whole games take little time.
    """

    def __init__(self, driver, monkeypatch):
        self.texts = set()
        self.cut_short = set()
        self._app = driver.app
        fit, wait, unfolded = text._fit, driver.wait, set()

        def note(words, *room):
            self.texts.add(words)
            return fit(words, *room)

        def unfold(_canvas, picture, *_, **__):
            if isinstance(picture, text.Text) and picture.shortened:
                self.cut_short.add(picture.lines)
            if isinstance(picture, Drawing) and picture not in unfolded:
                unfolded.add(picture)
                picture.paint(OffscreenCanvas(driver.app.screen.picture_cache, 0.02, picture.size))

        def wait_and_read():
            wait()
            self.read()

        monkeypatch.setattr(text, "_fit", note)
        monkeypatch.setattr(PixelCanvas, "draw", unfold)
        monkeypatch.setattr(WindowScreen, "scenery", lambda *_: None)
        monkeypatch.setattr(driver, "wait", wait_and_read)

    def read(self):
        self._app.screen.begin()
        self._app.scenes.paint()
        self._app.notices.paint(self._app.screen)

    def has_read(self, *messages):
        return {str(each) for each in messages} <= self.texts

    @property
    def faults(self):
        if current_language() is not PSEUDO:
            return self.cut_short
        return {shown for shown in self.texts if bare_english(KEY_CAP.sub("", shown), NAMES)}


REAL = [pytest.param(code, marks=pytest.mark.languages) for code in language_codes()]


@pytest.fixture(params=["pseudo", *REAL])
def reader(driver, monkeypatch, request):
    with speaking(PSEUDO if request.param == "pseudo" else best_language([request.param])):
        yield Reader(driver, monkeypatch)


def sit_down(driver, game, people):
    computers = [Seat(level=Level.EASY)] * (GAMES[game].players[0] - people)
    driver.open(Match.new(game, [*map(Seat, PEOPLE[:people]), *computers], seed=SEED).record)


def visit(driver, *labels):
    """Presses each button, and closes whatever it opens."""
    for label in labels:
        before = driver.top
        if str(label) not in (str(control.label) for control in before.controls()):
            driver.choose(table.MENU)
        driver.choose(label)
        if driver.top is not before:
            driver.key(pygame.K_ESCAPE)
            driver.wait()


@pytest.mark.parametrize("reader", ["en"], indirect=True)
def test_text_that_is_cut_short_is_noticed(driver, reader, monkeypatch):
    monkeypatch.setattr(menus, "TAGLINE", "Far too long. " * 99)
    reader.read()
    assert len(reader.faults) == 1


@pytest.mark.parametrize("reader", ["pseudo"], indirect=True)
def test_text_that_is_no_message_is_noticed(driver, reader, monkeypatch):
    monkeypatch.setattr(menus, "TAGLINE", "Plain English")
    reader.read()
    assert reader.faults == {"Plain English"}


def test_the_menus(driver, reader):
    for label in (
        menus.SETTINGS,
        menus.SOUND_TAB,
        menus.GAMES_TAB,
        menus.CONTROLS_TAB,
        shell.CLOSE,
    ):
        driver.choose(label)
    for game in GAMES:
        driver.app.routes.to_seats(game)
        driver.wait()
    visit(driver, family.GUEST, family.NEW_PERSON, "Tuck", family.EMPTY_CHAIR)
    driver.choose(menus.DEAL)
    driver.type("?" * 99)
    driver.choose(menus.DONE)
    driver.choose(shell.CLOSE)
    driver.choose(menus.PLAY)
    for seed in range(6):
        driver.app.saves.keep(Match.new("awimbawe", [Seat("Ada"), Seat()], seed=seed).record)
    driver.app.finish_writing()
    driver.app.routes.to_home()
    driver.wait()
    driver.choose(menus.ALL_UNFINISHED.format(count=6))
    visit(driver, menus.GIVE_UP)
    driver.app.scenes.push(LeavingScene(driver.app))
    reader.read()
    assert reader.has_read(menus.MUSIC, family.WHO_PLAYS, menus.GIVE_UP_NOTE, menus.SAVING_NOTE)
    assert not reader.faults


def test_a_game_night(driver, reader):
    app = driver.app
    driver.choose(menus.GAME_NIGHT)
    visit(driver, night.ADD_GAME, "LumberJerks")
    app.night.keep(nights.plan(map(Seat, PEOPLE)))
    for number in range(3):
        app.routes.to_home()
        driver.wait()
        driver.choose(menus.GAME_NIGHT)
        visit(driver, night.END_NIGHT)
        nights.play(app.night, app.saves, [number])
    app.routes.to_night()
    driver.wait()
    assert reader.has_read(menus.NIGHT_GOES_ON, night.TAKE_OUT, night.END_NOTE, night.GOOD_NIGHT)
    assert not reader.faults


@every_game
@pytest.mark.parametrize("people", [1, 2])
def test_a_whole_game(driver, reader, monkeypatch, game, people):
    # Long frames and no saving, for speed.
    monkeypatch.setattr(timing, "LONGEST_FRAME", 1)
    monkeypatch.setattr(driver, "step", partial(driver.step, seconds=1))
    monkeypatch.setattr(driver.app.saves, "keep", lambda _: None)
    sit_down(driver, game, people)
    turns = driver.play_on(lambda offer: driver.scene.act(offer.act), Random(0))
    for turn, scene in enumerate(turns):
        pieces = scene.table.stage.board.pieces
        reader.texts |= {str(part) for piece in pieces for part in piece.tip or ()}
        reader.texts |= {str(offer.refusal or "") for offer in scene.presenter.offers}
        if turn == 3 and people == 1:
            visit(driver, table.HINT)
    assert isinstance(driver.top, VictoryScene)
    assert reader.has_read(table.REMATCH)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    visit(driver, table.LOG, *[table.LAST_TRICK] * driver.scene.table.results.has_tricks)
    assert reader.has_read(table.LOG_TITLE, *[table.CURTAIN_BUTTON] * (people > 1))
    assert not reader.faults


def test_the_dialogs_of_a_shared_table(driver, reader):
    sit_down(driver, "awimbawe", 2)
    next(islice(driver.play_on(driver.by_click, Random(0)), 1, None))
    visit(driver, table.MENU, table.UNDO, table.LOOK)
    looking = table.LOOKING.format(arrows=kit.ARROW_KEYS, back=kit.KEYS["escape"])
    assert reader.has_read(table.PAUSED, table.UNDO_TITLE, looking)
    assert not reader.faults


@every_game
def test_the_rules_and_the_lesson(driver, reader, game):
    driver.app.routes.to_rules(game)
    for _ in driver.top.pages:
        driver.wait()
        driver.key(pygame.K_RIGHT)
    assert reader.has_read(*(page.heading for page in driver.top.pages))
    told = [scene.course.sentence for scene in attend(driver, game, driver.by_click)]
    assert reader.has_read(told[0], told[-1])
    assert not reader.faults


@every_game
def test_the_house_rules(driver, reader, game):
    driver.app.routes.to_house_rules(game)
    for _ in range(1 + len(LISTINGS[game].load().box({}))):
        driver.wait()
        driver.key(pygame.K_PAGEDOWN)
    driver.app.routes.to_seats(game)
    driver.wait()
    driver.choose(family.GUEST)
    assert reader.has_read(house_rules.FOR_NEW_GAMES, house_rules.RESET, menus.OPEN_HANDS_EXPLAINED)
    assert not reader.faults


def test_the_history_the_playback_and_the_scoreboard(driver, reader, home):
    visit(driver, menus.HISTORY, menus.SCOREBOARD, menus.PEOPLE)
    shelve(home, given_up(finished("awimbawe", day=SEED)))
    shelve(home, finished("lumberjerks", day=SEED))
    driver.choose(menus.SCOREBOARD)
    visit(driver, family.HEAD_TO_HEAD, family.LEVELS, family.RECORDS, family.AFRESH)
    visit(driver, GAMES["lumberjerks"].title, family.ALL_ROLLS, family.LATEST_ROLLS)
    driver.choose(shell.BACK)
    driver.choose(menus.HISTORY)
    visit(driver, history.DELETE)
    driver.choose(history.ABANDONED)
    visit(driver, history.STEP_ON, history.VIEW, table.LOG)
    assert reader.has_read(history.NO_GAMES, family.AFRESH_NOTE, family.FAIR_DIE, history.ALL_OPEN)
    assert not reader.faults


@every_game
def test_the_review(driver, reader, game):
    job = begin(driver, game)
    reader.read()
    driver.move(finish(driver, job, mistakes=2).chart.box.center)
    reader.read()
    visit(driver, history.SEE_POSITION)
    assert reader.has_read(history.FAIRNESS, history.THAT_IS_ALL)
    assert not reader.faults


def test_the_trail(driver, reader):
    driver.choose(menus.TRAIL)
    visit(driver, family.GUEST, trail.DAILY)
    driver.choose(trail.BADGES)
    visit(driver, *(badge.name for badge in BADGES[::5]))
    driver.choose(shell.CLOSE)
    driver.choose(stops("awimbawe")[0].title)
    driver.choose(menus.PLAY)
    visit(driver, table.GOALS)
    driver.open(starred("jalape-no", 1, Seat("Ada")))
    visit(driver, trail.SEE_STARS)
    assert reader.has_read(trail.WHO_WALKS, trail.DAILY_NOTE, trail.TRY_AGAIN, BADGES[5].sentence)
    assert not reader.faults


def test_the_crash_message(home, monkeypatch):
    boxes = []
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "message_box", lambda *shown, **_: boxes.extend(shown))
    with speaking(PSEUDO):
        report_crash(ValueError(), None)
    [report] = (home / "crashes").iterdir()
    assert [bare_english(shown, [str(report)]) for shown in boxes] == [[], []]


def test_words_that_the_tour_may_miss_are_messages_too():
    def bare(value):
        if isinstance(value, dict | tuple):
            return any(map(bare, value.values() if isinstance(value, dict) else value))
        return isinstance(value, str) and bare_english(re.sub(r"\{.*?\}", "", value))

    root = Path(scenes.__file__).parent
    files = (path.relative_to(root).with_suffix("") for path in root.rglob("words.py"))
    modules = [import_module(".".join(("scenes", *file.parts))) for file in files]
    found = {n for each in modules for n, v in vars(each).items() if n.isupper() and bare(v)}
    assert found == {"TITLE", "REPORT", "RECORD", "NO_RECORD"}


@every_game
def test_a_change_of_language_in_mid_game_leaves_no_old_text(driver, game):
    def pixels():
        return pygame.image.tobytes(driver.picture(), "RGB")

    driver.resize((480, 270))
    driver.open(random_record((game, GAMES[game].players[0], {}), SEED, length=12))
    driver.open(record := driver.scene.runner.record)  # Past any summary of a round.
    english = pixels()
    with speaking(PSEUDO):
        driver.wait()
        switched = pixels()
        driver.open(record)
        assert english != switched == pixels()


def test_no_card_in_the_old_language_stands_in_while_the_new_one_is_rendered(driver):
    card = LISTINGS["awimbawe"].load().specimen("G1", None)
    cache = driver.app.screen.picture_cache
    english = cache.surface(card, 1)
    assert cache.stand_in(card) == (english, 1)
    with speaking(PSEUDO):
        assert cache.stand_in(card) is None
        assert pygame.image.tobytes(cache.surface(card, 1), "RGB") != pygame.image.tobytes(
            english, "RGB"
        )
