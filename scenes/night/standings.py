"""The standings between two games of a night."""

from collections.abc import Sequence

from game.family.night_score import NightScore
from game.rules import GAMES
from game.text import Words, listed
from scenes.family.words import USE_PHONES
from scenes.kit import theme
from scenes.kit.geometry import Box, mix
from scenes.kit.motion.timing import ease_in_out
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus.words import HOW_TO_PLAY
from scenes.night import words
from scenes.night.game_card import paint_game, rules_of
from scenes.night.stand_scene import BUTTONS, StandScene
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.table.cast.cues import Expression
from scenes.table.words import HOME

_HOW_POINTS = Box(190, 522, 900, 30)
_RUN = Box(20, 560, 1240, 84)
_PAUSE, _RISING = 0.5, 1.2


class NightStandingsScene(StandScene):
    """Raises each drum by the last game's points, and leads to the next game."""

    def __init__(self, app: App, score: NightScore, next_game: int) -> None:
        seconds = _PAUSE + _RISING if score.outcomes else 0
        super().__init__(app, score, range(len(score.night.seats)), seconds)
        self._next = next_game

    @property
    def headline(self) -> Words:
        if not self.score.outcomes:
            return words.FIRST_GAME
        return self.about_leaders(words.IN_FRONT, words.ALL_LEVEL)

    def controls(self) -> Sequence[Control]:
        label = words.CONTINUE_GAME if self._next in self.score.begun else words.PLAY_GAME
        home, phones = BUTTONS.cut_left(388)[0].columns(2, 8)
        rules, end = BUTTONS.cut_right(388)[0].columns(2, 8)
        return [
            Button(
                Box.around(BUTTONS.center, 420, BUTTONS.h),
                self._play,
                label=label.format(title=GAMES[self.score.night.games[self._next].game].title),
                icon="icons/play",
                look=Look.PRIMARY,
                size=26,
                default=True,
            ),
            Button(
                home,
                self.app.scenes.unwind,
                label=HOME,
                icon="icons/left",
                shortcuts=(Action.BACK,),
            ),
            Button(
                phones,
                self.app.routes.to_phones,
                label=USE_PHONES,
                icon="icons/phone",
                shortcuts=(Action.PHONES,),
                look=Look.CHOSEN if self.app.phones else Look.PLAIN,
            ),
            Button(
                rules,
                self._open_rules,
                label=HOW_TO_PLAY,
                icon="icons/rules",
                shortcuts=(Action.RULES,),
            ),
            Button(end, self._ask_to_end, label=words.END_NIGHT),
        ]

    def paint_stand(self, screen: Screen) -> None:
        score, risen = self.score, ease_in_out(self.since(_PAUSE, _RISING))
        most = max(1, *score.totals)
        for seat, (gains, place) in enumerate(zip(score.gains, score.places, strict=True)):
            points = mix(sum(gains[:-1]), sum(gains), risen)
            glad = place == 1 and gains and not self.showing
            mood = Expression.CHEER if glad else Expression.CALM
            self.stand.paint(screen, seat, points / most, round(points), mood)
            if gains:
                tag = Box.around(self.stand.drum(seat, points / most).at(0.84, 0), 58, 32)
                gain = words.GAIN.format(count=gains[-1])
                screen.pill(gain, tag, title(20), theme.GREEN, theme.CREAM)
        self.read_seats(screen, lambda n: [words.GAIN.format(count=g) for g in score.gains[n][-1:]])
        screen.pill(words.HOW_POINTS, _HOW_POINTS, body(17), theme.PLATE)
        games = score.night.games
        row = Box.around(_RUN.center, min(_RUN.w, 300 * len(games)), _RUN.h)
        for number, box in enumerate(row.columns(len(games), 10)):
            fill = theme.LIGHT_GOLD if number == self._next else theme.CREAM
            screen.panel(box, fill, 14, theme.INK, 3)
            paint_game(screen, box.inset(8), games[number].game, self._note_on(number))
            screen.read_together(box)
            if number in score.outcomes:
                tick = Box.around(box.inset(14).at(0, 0), 30)
                screen.panel(tick, theme.GREEN, 15, theme.CREAM)
                screen.art("icons/check", tick.inset(5), theme.CREAM)

    def _note_on(self, number: int) -> Words:
        if outcome := self.score.outcomes.get(number):
            places = zip(self.seats, outcome.places, strict=True)
            return words.WON_BY.format(names=listed(s.name for s, place in places if place == 1))
        if number == self._next:
            return words.BEGUN if number in self.score.begun else words.COMES_NEXT
        return rules_of(self.score.night.games[number])

    def _play(self) -> None:
        app, plan = self.app, self.score.night
        saves = [
            save for save in app.saves.unfinished() if plan.number_of(save.record) == self._next
        ]
        if self._is_out_of_date():
            app.routes.to_night()
        elif saves:
            app.routes.to_saved_game(saves[0])
        else:
            app.routes.to_table(app.night.deal(self._next, app.family.people))

    def _open_rules(self) -> None:
        night = self.score.night
        game = GAMES[night.games[self._next].game]
        options = game.house_rules(night.games[self._next].options, len(night.seats))
        self.app.routes.to_night_rules(game.key, game.ruleset(options))

    def _ask_to_end(self) -> None:
        texts = words.END_TITLE, words.END_NOTE, words.PLAY_ON, words.END_NIGHT
        self.app.scenes.push(ConfirmDialog(self.app, *texts, self._end))

    def _end(self) -> None:
        if not self._is_out_of_date():
            self.app.night.keep(self.score.night.with_games(self.score.outcomes))
        self.app.routes.to_night()

    def _is_out_of_date(self) -> bool:
        """Whether another window has played on since these standings came up."""
        self.app.night.refresh()
        plan = self.app.night.plan
        return plan != self.score.night or NightScore(plan, self.app.saves).next_game != self._next
