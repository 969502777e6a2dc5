"""The ways to the screens that random input seldom finds."""

from functools import partial
from itertools import cycle

import pygame
from msgspec.structs import replace

from game.ai.levels import Level
from game.play.match import Match, rematch
from game.play.seating import Seat
from game.rules import GAMES
from game.text import best_language, language_codes
from scenes.family import words as family_words
from scenes.history import words as history_words
from scenes.kit.ui.actions import Action
from scenes.learning.lesson import LessonScene
from scenes.menus import words as menus
from scenes.menus.controls.capture import CaptureDialog
from scenes.night import words as night_words
from scenes.phones import words as phone_words
from scenes.table import words as table_words
from scenes.table.scene import TableScene
from scenes.trail import words as trail_words
from tests import nights
from tests.games import random_house_rules
from tests.saves import full_disk
from tests.scenes.monkey.crowd import NAMES
from tests.trails import starred


class Trips:
    """Each trip starts at the home screen, and takes short cuts to where it leaves the monkey."""

    def __init__(self, monkey, explore):
        self._monkey, self._rng, self._app = monkey, monkey.rng, monkey.app
        self._explore = explore
        self._languages = cycle(self._rng.sample(language_codes(), len(language_codes())))

    def all(self):
        routes = self._app.routes
        by_game = [routes.to_seats, routes.to_house_rules, self._stop, self._saved_game]
        return [
            *(partial(trip, self._game()) for trip in by_game),
            *(routes.to_history, routes.to_scoreboard, routes.to_settings, routes.to_trail),
            *(self._people, self._lesson, self._review, self._leave_on_a_full_disk),
            *(self._rebind, self._name_by_pad, self._call_by_pad, self._deal_number),
            *(partial(self._off_the_trail, to) for to in (trail_words.DAILY, trail_words.BADGES)),
            *(self._walkers, self._merge, self._scores, self._viewpoint),
            *(self._new_night, self._night_under_way, self._seating_with_phones),
            *[self._table, self._table_with_phones, self._language] * 2,
            self._table_with_phones,
        ]

    def _game(self):
        return self._rng.choice(list(GAMES))

    def _random_game(self, sitters):
        """Under house rules, and short as often as not."""
        game = GAMES[self._game()]
        seats = self._rng.choices(sitters, k=self._rng.choice(game.players))
        options = random_house_rules(game, len(seats), self._rng)
        options = game.house_rules(options | self._rng.choice([{}, game.short]), len(seats))
        return Match.new(game.key, seats, options, self._rng.randrange(1000)).record

    def _table(self):
        self._monkey.open(self._random_game([Seat(), Seat(level=Level.EASY)]))
        self._play(40)

    def _table_with_phones(self):
        """Phones are called in at the table, and some of its people are handed to them."""
        monkey, record = self._monkey, self._random_game([Seat(), Seat(), Seat(level=Level.EASY)])
        if not record.people:
            return
        monkey.open(record)
        self._invite()
        for seat in self._rng.sample(record.people, min(3, len(record.people))):
            self._app.phones.hand_over(seat, to_phone=True)
            monkey.crowd.arrive()
        self._play(40)

    def _seating_with_phones(self):
        self._rng.choice([partial(self._app.routes.to_seats, self._game()), self._plan_night])()
        self._invite()
        for _ in range(2):
            self._monkey.crowd.arrive()
        self._play(30)

    def _invite(self):
        self._app.routes.to_phones()
        self._monkey.wait()
        if not self._app.phones:
            self._monkey.choose(phone_words.START)

    def _play(self, moves):
        for _ in range(moves):
            self._monkey.play_legally()
            self._monkey.crowd.antic()
            if self._app.phones and self._rng.random() < 0.2:
                self._monkey.check_at_rest()

    def _use(self, label):
        self._monkey.wait()
        controls = self._monkey.top.controls()
        for control in [each for each in controls if str(each.label) == str(label)][:1]:
            self._monkey.click(control.box.center)

    def _deal_number(self):
        self._app.routes.to_seats(self._game())
        self._use(menus.DEAL)
        self._monkey.type(self._rng.choice(["7", "F-00W2-8GRG-BR26", *NAMES]))

    def _off_the_trail(self, label):
        self._app.routes.to_trail()
        self._use(label)

    def _walkers(self):
        self._app.routes.to_trail()
        self._use(self._monkey.top.walker.name or family_words.GUEST)

    def _merge(self):
        self._people()
        for person in self._app.family.people.present[:1]:
            self._use(self._app.family.people.seat_of(person).name)
            self._use(family_words.MERGE)

    def _scores(self):
        self._monkey.open(starred(self._game(), 1))
        self._use(table_words.SCORES)

    def _viewpoint(self):
        self._app.routes.to_review(nights.played_out(self._random_game([Seat()])))
        self._use(history_words.VIEW)

    def _call_by_pad(self):
        self._monkey.sit_down("lumberjerks", [None] * 3, self._rng.randrange(1000))
        for _ in range(20):
            self._play(1)
            self._press(Action.ASK_ME)

    def _press(self, action):
        """On a pad, with whatever button the action has now."""
        self._monkey.step(6)
        if button := self._app.bindings.buttons.press_for(action):
            self._monkey.sofa.press(button)

    def _saved_game(self, game):
        routes = self._app.routes
        if saves := self._app.saves.unfinished():
            save = self._rng.choice(saves)
            if self._rng.randrange(2):
                routes.to_saved_game(save)
            else:
                routes.to_unfinished(save.record.game)

    def _stop(self, game):
        """A stop of the trail, at its end or at its beginning."""
        record = starred(game, self._rng.randint(1, 3))
        self._monkey.open(self._rng.choice([record, rematch(record)]))
        self._play(1)
        self._use(table_words.GOALS)

    def _people(self):
        self._app.routes.to_people()
        for name in self._rng.sample(NAMES, 2):
            self._play(1)
            self._monkey.type(name)
            self._monkey.step(6)
            self._monkey.key(pygame.K_RETURN)

    def _name_by_pad(self):
        self._app.routes.to_people()
        self._play(1)
        self._press(Action.CONFIRM)
        self._monkey.sofa.mash(20)

    def _rebind(self):
        monkey = self._monkey
        self._app.routes.to_settings()
        self._use(menus.CONTROLS_TAB)
        for _ in range(12):
            self._explore()
            if isinstance(monkey.top, CaptureDialog):
                monkey.paint_if_new()
                monkey.step(6)
                self._rng.choice([monkey.press_a_key, partial(monkey.sofa.mash, 1)])()

    def _lesson(self):
        """To its end, and into the game that follows."""
        monkey = self._monkey
        self._app.routes.to_lesson(self._game())
        for _ in range(self._rng.choice([10, 150])):
            if isinstance(monkey.top, LessonScene):
                monkey.wait()
                monkey.play_legally()
        self._play(10)

    def _review(self):
        game = GAMES[self._game()]
        seats = [Seat(), *[Seat(level=Level.EASY)] * (game.players[0] - 1)]
        record = Match.new(game.key, seats, game.short).record
        self._app.routes.to_review(nights.played_out(record, self._rng.random()))

    def _language(self):
        """At the home screen, or in the middle of a game."""
        self._rng.choice([list, self._table, self._table_with_phones])()
        self._app.routes.to_languages()
        self._use(menus.OWN_LANGUAGE.render(best_language([next(self._languages)])))
        self._monkey.key(pygame.K_ESCAPE)
        self._play(5)

    def _plan_night(self):
        self._app.night.end()
        self._app.routes.to_night()

    def _new_night(self):
        self._plan_night()
        self._use(night_words.ADD_GAME)
        for _ in range(12):
            self._explore()
        self._play(10)

    def _night_under_way(self):
        """Its last game lacks only a few steps, so that play leads on to the podium."""
        app, rng = self._app, self._rng
        seats = [Seat(), *rng.choices([Seat(), Seat(level=Level.EASY)], k=rng.randrange(1, 9))]
        app.night.keep(nights.plan(seats, [self._game(), self._game()]))
        *earlier, last = range(len(app.night.plan.games))
        nights.play(app.night, app.saves, earlier)
        dealt = app.night.deal(last, app.family.people)
        steps = nights.played_out(dealt, rng.random()).steps
        app.saves.keep(replace(dealt, steps=steps[:-3]))
        app.routes.to_night()
        self._play(rng.choice([0, 8, 16]))

    def _leave_on_a_full_disk(self):
        monkey = self._monkey
        with full_disk():
            self._app.routes.to_table(self._random_game([Seat()]))
            monkey.post(pygame.QUIT)
            if not isinstance(monkey.top, TableScene):
                monkey.step(6)
                monkey.click(monkey.control(menus.STAY).box.center)
