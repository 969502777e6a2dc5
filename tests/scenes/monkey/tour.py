"""Takes the monkey to the screens that random input seldom finds, and has it look round."""

from collections import Counter
from functools import partial

import pygame
from msgspec.structs import replace

from game.ai.levels import Level
from game.play.match import Match, rematch
from game.play.seating import Seat
from game.rules import GAMES
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, TextField
from scenes.learning.lesson import LessonScene
from scenes.menus import words as menus
from scenes.menus.controls.capture import CaptureDialog
from scenes.phones import words as phone_words
from scenes.table.display import TableDisplay
from scenes.table.scene import TableScene
from tests import nights
from tests.games import random_house_rules
from tests.saves import full_disk
from tests.scenes.monkey.crowd import NAMES
from tests.trails import starred

_LOOKS = 12
"""How many controls are tried after each trip."""


class Tour:
    """Makes every trip once, in a shuffled order, before any comes again."""

    def __init__(self, monkey):
        self._monkey, self._rng, self._app = monkey, monkey.rng, monkey.app
        self._trips = []
        self._tries = Counter()

    def go(self):
        if not self._trips:
            self._trips = self._all_trips()
            self._rng.shuffle(self._trips)
        self._app.routes.to_home()
        self._trips.pop()()
        for _ in range(_LOOKS):
            self.explore()

    def explore(self):
        """Uses the control that has been tried least, and keeps the ways out for later."""
        monkey = self._monkey
        monkey.step(6)
        monkey.paint_if_new()
        scene = monkey.top
        controls = [each for each in scene.controls() if each.enabled]
        if isinstance(scene, TableDisplay):
            controls = [each for each in controls if isinstance(each, Button)]
        if not controls:
            return
        self._rng.shuffle(controls)
        control = min(controls, key=lambda each: self._tries[type(scene), each.id])
        monkey.click(control.box.center)
        if isinstance(control, TextField):
            monkey.type(self._rng.choice(NAMES))
        self._tries[type(scene), control.id] += 1 if scene in self._app.scenes.stack else 2

    def _all_trips(self):
        routes = self._app.routes
        by_game = [routes.to_seats, routes.to_house_rules, self._stop, self._saved_game]
        return [
            *(partial(trip, self._game()) for trip in by_game),
            *(routes.to_history, routes.to_scoreboard, routes.to_settings, routes.to_trail),
            *(self._people, self._lesson, self._review, self._leave_on_a_full_disk),
            *(self._rebind, self._rebind, self._name_by_pad),
            *(self._new_night, self._night_under_way, self._seating_with_phones),
            *[self._table, self._table_with_phones, self._language] * 2,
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
        self._monkey.key(pygame.K_g)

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
        self._monkey.step(6)
        self._monkey.sofa.press(self._app.bindings.buttons.press_for(Action.CONFIRM))
        self._monkey.sofa.mash(20)

    def _rebind(self):
        monkey = self._monkey
        self._app.routes.to_settings()
        monkey.wait()
        monkey.choose(menus.CONTROLS_TAB)
        for _ in range(_LOOKS):
            self.explore()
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
        if self._rng.randrange(2):
            self._table()
        self._app.routes.to_languages()
        self.explore()
        self._monkey.key(pygame.K_ESCAPE)
        self._play(5)

    def _plan_night(self):
        self._app.night.end()
        self._app.routes.to_night()

    def _new_night(self):
        self._plan_night()
        for _ in range(_LOOKS):
            self.explore()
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
