"""The seating of a game night: who plays, and which games."""

from collections.abc import Callable, Sequence
from functools import partial

from game.family.night import MOST_GAMES, Night, NightGame, fitting_games, run_for
from game.family.seating_plan import usual_plan
from game.rules import GAMES
from scenes.family.seating.scene import TABLETOP, SeatingScene
from scenes.games.catalogue import LISTINGS
from scenes.kit.geometry import Box
from scenes.kit.ui.widgets import Button, Control, Look, TickBox
from scenes.menus import words as menus
from scenes.menus.option_cards import play_button
from scenes.night import words
from scenes.night.game_card import GameCard, rules_of
from scenes.shell.app import App
from scenes.shell.dialog import Dialog

_SHORT = Box(936, 6, 330, 56)
_PLAY_W, _ADD_W, _GAME_W, _GAP = 190, 58, 230, 8
_USUAL_PLAYERS = 4


class PlanningScene(SeatingScene):
    """Lets people choose the seats and the run of games, and starts the night."""

    def __init__(self, app: App) -> None:
        tables = [app.night.plan.seats, *app.settings.tables]
        counts = [count for game in GAMES.values() for count in game.players]
        sizes = range(min(counts), max(counts) + 1)
        plan = usual_plan(app.family.people, tables, sizes, _USUAL_PLAYERS)
        super().__init__(app, plan, menus.GAME_NIGHT, words.HOW_POINTS)
        self._wished: list[str] = []
        self._short = True

    @property
    def run(self) -> list[NightGame]:
        """With the house rules that each game was last given."""
        players, run = len(self.plan.seats), []
        for game in run_for(players, self._wished):
            rules = GAMES[game]
            wishes = self.app.settings.of(game).options | (rules.short if self._short else {})
            run.append(NightGame(game, rules.house_rules(wishes, players)))
        return run

    def own_controls(self) -> Sequence[Control]:
        run, (play, rest) = self.run, TABLETOP.cut_right(_PLAY_W, 12)
        minutes = sum(LISTINGS[each.game].minutes(self.plan.seats, each.options) for each in run)
        return [
            play_button(play, self._start, minutes, ready=bool(run)),
            *(self._run_controls(run, rest) if run else ()),
            TickBox(
                _SHORT,
                self._switch_length,
                label=words.SHORT_GAMES,
                note=words.SHORT_NOTE,
                look=Look.CHOSEN if self._short else Look.DARK,
                size=19,
            ),
        ]

    def _run_controls(self, run: Sequence[NightGame], room: Box) -> list[Control]:
        spare = _ADD_W + _GAP if len(run) < MOST_GAMES else 0
        row = Box.around(room.center, min(room.w, len(run) * _GAME_W + spare), room.h)
        boxes = row.cut_right(spare)[1].columns(len(run), _GAP)
        controls: list[Control] = [
            GameCard(
                box,
                partial(self._ask_game, number),
                label=GAMES[each.game].title,
                note=rules_of(each),
                game=each.game,
            )
            for number, (each, box) in enumerate(zip(run, boxes, strict=True))
        ]
        if spare:
            box, add = row.cut_right(_ADD_W)[0], partial(self._ask_game, len(run))
            controls.append(Button(box, add, label=words.ADD_GAME, icon="icons/plus", compact=True))
        return controls

    def _ask_game(self, number: int) -> None:
        removable = number < len(self.run) and len(self.run) > 1
        put = partial(self._put, number)
        self.app.scenes.push(_GameDialog(self.app, len(self.plan.seats), removable, put))

    def _put(self, number: int, games: Sequence[str]) -> None:
        self._wished = [each.game for each in self.run]
        self._wished[number : number + 1] = games

    def _switch_length(self) -> None:
        self._short = not self._short

    def _start(self) -> None:
        night = self.app.night
        night.refresh()
        if night.plan.games:  # Another window has begun a night, which this one would replace.
            self.app.routes.to_night()
        else:
            self.app.settings.keep_party(self.plan.seats)
            self.app.settings_changed()
            night.keep(Night(seats=self.plan.seats, games=tuple(self.run)))
            self.app.routes.to_table(night.deal(0, self.app.family.people))


class _GameDialog(Dialog):
    """Offers the games that fit the seats, for one place in the run."""

    def __init__(
        self, app: App, players: int, removable: bool, put: Callable[[Sequence[str]], None]
    ) -> None:
        self._games, self._removable, self._put = fitting_games(players), removable, put
        height = 100 + 108 * len(self._games) + 62 * removable
        super().__init__(app, words.WHICH_GAME.format(count=players), 620, height)

    def controls(self) -> Sequence[Control]:
        last, rest = self.body.cut_bottom(54, 8)
        boxes = (rest if self._removable else self.body).rows(len(self._games), 8)
        controls: list[Control] = [
            GameCard(
                box,
                partial(self._choose, game),
                label=GAMES[game].title,
                note=LISTINGS[game].blurb,
                game=game,
            )
            for game, box in zip(self._games, boxes, strict=True)
        ]
        if self._removable:
            controls.append(Button(last, self._choose, label=words.TAKE_OUT, icon="icons/bin"))
        return [*controls, *self.close_button()]

    def _choose(self, *games: str) -> None:
        self._put(games)
        self.close()
