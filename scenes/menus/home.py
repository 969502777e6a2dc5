"""The home screen: a tile for each game, and Continue for each that is unfinished."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.storage.saves import Save
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion.life import paint_fireflies
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.cards import Vignette
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.render.tiled import TableMap
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, ControlState, Look
from scenes.menus import words
from scenes.shell.app import App, LivelyScene
from scenes.shell.words import TITLE

_TITLE = Box(0, 22, 1280, 84)
_TAGLINE = Box(0, 104, 1280, 30)
_TILES = Box(74, 152, 1132, 412)
_DOORS = Box(74, 644, 1132, 62)
_HOW_TO_PLAY = Box(16, 14, 176, 52)
_TOOLS = Box(1092, 14, 172, 52)
_AIR = (STAGE.cut_top(150)[0], STAGE.cut_bottom(160)[0])
_ORNAMENTS = ("cat-eyes", "round-eyes", "toadstools")
"""Not part of the scenery, because the paper of the other menus would cut them in half."""


@dataclass(frozen=True)
class _Cover(SizedDrawing):
    game: str
    text_scale: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        listing, canvas.text_scale = LISTINGS[self.game], self.text_scale
        canvas.panel(canvas.box, theme.CREAM, 20)
        # Larger words need a third line, so the picture is made lower.
        picture, rest = canvas.box.inset(9).cut_top(272 if self.text_scale == 1 else 244, 6)
        canvas.draw(Vignette(picture.w, picture.h, 13, listing.cover), picture.center)
        name, rest = rest.cut_top(40)
        players, blurb = rest.cut_bottom(26)
        fewest, most = listing.rules.players[0], listing.rules.players[-1]
        line = words.EXACT_PLAYERS if fewest == most else words.PLAYERS
        canvas.text(listing.rules.title, name, title(30, theme.INK))
        canvas.text(listing.blurb, blurb.inset(6, 0), body(17, theme.SOFT_INK))
        canvas.text(line.format(fewest=fewest, count=most), players, bold(17, theme.GREEN))


@dataclass(frozen=True, kw_only=True)
class _GameTile(Button):
    game: str

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        box = self.box.moved(0, 2 if state.pressed else -8 * state.hover)
        canvas.halo(self.box.moved(0, 6), radius=20, blur=18)
        if state.focused or state.hover > 0.5:
            canvas.panel(box.inset(-5), theme.FOCUS if state.focused else theme.GOLD, 25)
        canvas.draw(_Cover(box.w, box.h, self.game, canvas.text_scale), box.center)


class HomeScene(LivelyScene):
    """The first screen, from which a game is chosen or continued."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._layout = TableMap("home")
        self._saves: list[Save] = []

    def shown(self) -> None:
        self._saves = self.app.saves.unfinished()
        self.app.night.refresh()

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        tiles = _TILES.columns(len(LISTINGS), 24)
        for (game, listing), tile in zip(LISTINGS.items(), tiles, strict=True):
            if saves := [save for save in self._saves if save.record.game == game]:
                controls += self._save_buttons(saves, tile)
            choose = partial(self.app.routes.to_seats, game)
            name, note = listing.rules.title, listing.blurb
            controls.append(_GameTile(tile, choose, label=name, note=note, game=game, default=True))
        return [*controls, *self._doors(), *self._corners()]

    def paint(self, screen: Screen) -> None:
        screen.scenery("home")
        for name in _ORNAMENTS:
            screen.art(f"home/{name}", self._layout[name])
        for air in _AIR:
            paint_fireflies(screen, air, self.app.ambience.time)
        screen.text(TITLE, _TITLE, title(68, theme.GOLD, outline=theme.INK))
        screen.text(words.TAGLINE, _TAGLINE, body(21))
        super().paint(screen)

    def _save_buttons(self, saves: list[Save], tile: Box) -> list[Button]:
        more, box = Box(tile.x + 8, tile.bottom + 14, tile.w - 16, 54).cut_right(54, 8)
        game, count = saves[0].record.game, len(saves)
        resume = partial(self.app.routes.to_latest_game, game)
        label = words.ALL_UNFINISHED.format(count=count) if count > 1 else words.ONE_UNFINISHED
        show_all = partial(self.app.routes.to_unfinished, game)
        return [
            Button(
                box,
                resume,
                label=words.CONTINUE,
                group=LISTINGS[game].rules.title,
                icon="icons/play",
                look=Look.PRIMARY,
                default=True,
            ),
            Button(more, show_all, label=label, icon="icons/log", look=Look.DARK, compact=True),
        ]

    def _doors(self) -> list[Button]:
        routes = self.app.routes
        doors: list[tuple[Words, str, Callable[[], object]]] = [
            (words.GAME_NIGHT, "icons/moon", routes.to_night),
            (words.TRAIL, "icons/star", routes.to_trail),
            (words.PEOPLE, "icons/people", routes.to_people),
            (words.SCOREBOARD, "icons/trophy", routes.to_scoreboard),
            (words.HISTORY, "icons/history", routes.to_history),
        ]
        boxes = _DOORS.columns(len(doors), 14)
        night, *others = [
            Button(box, action, label=label, icon=icon, size=23)
            for box, (label, icon, action) in zip(boxes, doors, strict=True)
        ]
        if self.app.night.plan.games:
            night = replace(night, look=Look.PRIMARY, note=words.NIGHT_GOES_ON)
        return [night, *others]

    def _corners(self) -> list[Button]:
        routes, (language, settings, leave) = self.app.routes, _TOOLS.columns(3, 8)
        rules = partial(routes.to_rules, next(iter(LISTINGS)))
        button = partial(Button, look=Look.DARK)
        return [
            button(_HOW_TO_PLAY, rules, label=words.HOW_TO_PLAY, icon="icons/rules", size=19),
            button(
                language,
                routes.to_languages,
                label=words.LANGUAGE,
                icon="icons/globe",
                compact=True,
            ),
            button(
                settings,
                routes.to_settings,
                label=words.SETTINGS,
                icon="icons/settings",
                shortcuts=(Action.MENU,),
                compact=True,
            ),
            button(leave, routes.leave, label=words.QUIT, icon="icons/close", compact=True),
        ]
