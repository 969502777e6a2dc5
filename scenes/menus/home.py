"""The home screen: a tile for each game, and Continue for each that is unfinished."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.storage.saves import Save
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.cards import Vignette
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.render.tiled import TableMap
from scenes.kit.ui.widgets import Button, Control, ControlState, Look
from scenes.menus import words
from scenes.shell.app import App, AppScene
from scenes.shell.words import TITLE

_TITLE = Box(0, 22, 1280, 84)
_TAGLINE = Box(0, 104, 1280, 30)
_TILES = Box(74, 152, 1132, 412)
_FOOTER = Box(74, 650, 1132, 52)
_ORNAMENTS = ("cat-eyes", "round-eyes", "toadstools")
"""Not part of the scenery, because the paper of the other menus would cut them in half."""


@dataclass(frozen=True)
class _Cover(SizedDrawing):
    game: str
    text_scale: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        box, canvas.text_scale = LISTINGS[self.game], self.text_scale
        canvas.panel(canvas.box, theme.CREAM, 20)
        # Larger words need a third line, so the picture is made lower.
        picture, rest = canvas.box.inset(9).cut_top(272 if self.text_scale == 1 else 244, 6)
        canvas.draw(Vignette(picture.w, picture.h, 13, box.cover), picture.center)
        name, rest = rest.cut_top(40)
        players, blurb = rest.cut_bottom(26)
        fewest, most = box.rules.players[0], box.rules.players[-1]
        line = words.EXACT_PLAYERS if fewest == most else words.PLAYERS
        canvas.text(box.rules.title, name, title(30, theme.INK))
        canvas.text(box.blurb, blurb.inset(6, 0), body(17, theme.SOFT_INK))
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


class HomeScene(AppScene):
    """The first screen, from which a game is chosen or continued."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._layout = TableMap("home")
        self._saves: list[Save] = []

    def shown(self) -> None:
        self._saves = self.app.saves.unfinished()

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        for (game, box), tile in zip(
            LISTINGS.items(), _TILES.columns(len(LISTINGS), 24), strict=True
        ):
            if saves := [save for save in self._saves if save.record.game == game]:
                controls += self._save_buttons(saves, tile)
            choose = partial(self.app.routes.to_seats, game)
            controls.append(_GameTile(tile, choose, label=box.rules.title, game=game, default=True))
        return [*controls, *self._footer()]

    def paint(self, screen: Screen) -> None:
        screen.scenery("home")
        for name in _ORNAMENTS:
            screen.art(f"home/{name}", self._layout[name])
        screen.text(TITLE, _TITLE, title(68, theme.GOLD, outline=theme.INK))
        screen.text(words.TAGLINE, _TAGLINE, body(21))
        super().paint(screen)

    def _save_buttons(self, saves: list[Save], tile: Box) -> list[Button]:
        more, box = Box(tile.x + 8, tile.bottom + 14, tile.w - 16, 54).cut_right(54, 8)
        game, count = saves[0].record.game, len(saves)
        resume = partial(self._continue, saves[0])
        label = words.ALL_UNFINISHED.format(count=count) if count > 1 else words.ONE_UNFINISHED
        show_all = partial(self.app.routes.to_unfinished, game)
        return [
            Button(
                box,
                resume,
                label=words.CONTINUE,
                icon="icons/play",
                look=Look.PRIMARY,
                default=True,
            ),
            Button(more, show_all, label=label, icon="icons/log", look=Look.DARK, compact=True),
        ]

    def _continue(self, shown: Save) -> None:
        """Another window may have played since this screen came up."""
        saves = (s for s in self.app.saves.unfinished() if s.record.game == shown.record.game)
        self.app.routes.to_saved_game(next(saves, shown))

    def _footer(self) -> list[Button]:
        app = self.app
        entries: list[tuple[Words, str, Callable[[], object]]] = [
            (words.HOW_TO_PLAY, "icons/rules", partial(app.routes.to_rules, next(iter(LISTINGS)))),
            (words.HISTORY, "icons/history", app.routes.to_history),
            (words.STATISTICS, "icons/statistics", app.routes.to_statistics),
            (words.SETTINGS, "icons/settings", app.routes.to_settings),
            (words.QUIT, "icons/close", app.routes.leave),
        ]
        boxes = Box.around(_FOOTER.center, 184 * len(entries), _FOOTER.h).columns(len(entries), 12)
        return [
            Button(box, action, label=label, icon=icon, look=Look.DARK, size=19)
            for box, (label, icon, action) in zip(boxes, entries, strict=True)
        ]
