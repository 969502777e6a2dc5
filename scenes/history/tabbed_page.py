"""The page that the history and the scoreboard share: a tab for each game over a sheet of paper."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.storage.history import Entry, History
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.games.cover import cover
from scenes.history import words
from scenes.history.reading import Reading
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.theme import Colour
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.slider import paint_meter
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App, AppScene
from scenes.shell.page import back_button, paint_title

_PAPER = Box(40, 146, 1200, 556)
_FOOT, PAGE = _PAPER.inset(20, 14).cut_bottom(32, 4)
_TABS = Box(40, 80, 1200, 58)
_GAMES = (None, *LISTINGS)


@dataclass(frozen=True, kw_only=True)
class _Tab(Button):
    game: str | None

    def paint_content(self, canvas: Canvas, face: Box, ink: Colour, alpha: float) -> None:
        picture, name = face.inset(6).cut_left(face.h - 12, 9)
        if self.game:
            canvas.draw(cover(self.game, picture.w, picture.h), picture.center)
        else:
            canvas.art("common/emblem", picture)
        canvas.text(self.label, name, title(21, ink))


class TabbedPage(AppScene, ABC):
    """A page about past games. It opens from the index, and reads the rest between frames."""

    heading: Words
    invitation: Words
    """Stands on an empty page."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reading = Reading(app, self.shown)
        self.game: str | None = None
        """None for all games."""

    @property
    def history(self) -> History:
        return self.reading.history

    @property
    def busy(self) -> bool:
        return super().busy or not self.history.complete

    @property
    @abstractmethod
    def empty(self) -> bool: ...

    @abstractmethod
    def refresh(self, entries: list[Entry]) -> None:
        """The tab or the history has changed. These are the tab's entries, newest first."""

    @abstractmethod
    def page_controls(self) -> Sequence[Control]: ...

    @abstractmethod
    def paint_page(self, screen: Screen) -> Words:
        """Returns the line for the foot of the page."""

    def open_tab(self, game: str | None) -> None:
        self.game = game
        self.history.hurry(game or "")
        self.shown()

    def controls(self) -> Sequence[Control]:
        tabs = [
            _Tab(
                box,
                partial(self.open_tab, game),
                label=LISTINGS[game].rules.title if game else words.ALL_GAMES,
                look=Look.PRIMARY if game == self.game else Look.DARK,
                default=game == self.game,
                game=game,
            )
            for game, box in zip(_GAMES, _TABS.columns(len(_GAMES), 10), strict=True)
        ]
        page = self._invitation_controls() if self.empty else self.page_controls()
        return [*page, back_button(self.app), *tabs]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.reading.update()

    def paint(self, screen: Screen) -> None:
        paint_title(screen, self.heading)
        paint_paper(screen, _PAPER)
        self._paint_foot(screen, "" if self.empty else self.paint_page(screen))
        if self.empty and self.history.complete:
            self._paint_invitation(screen)
        super().paint(screen)

    def shown(self) -> None:
        self.refresh([each for each in self.history.entries if self.game in (None, each.game)])

    def closed(self) -> None:
        self.history.keep_index()

    def _invitation_controls(self) -> list[Control]:
        if not self.history.complete:
            return []
        label, action = words.PLAY_ANY, partial(self.app.scenes.unwind)
        if self.game:
            label = words.PLAY_GAME.format(title=LISTINGS[self.game].rules.title)
            action = partial(self.app.routes.to_seats, self.game)
        box = Box.around(PAGE.at(0.5, 0.92), 320, 60)
        return [
            Button(box, action, label=label, icon="icons/play", look=Look.PRIMARY, default=True)
        ]

    def _paint_invitation(self, screen: Screen) -> None:
        games, (x, y) = [self.game] if self.game else list(LISTINGS), PAGE.at(0.5, 0.3)
        for index, game in enumerate(games):
            place = index - (len(games) - 1) / 2
            at = x + 168 * place, y + 9 * place**2
            screen.draw(Decorated(cover(game, 196, 216)), at, angle=7 * place if place else -3)
        heading, note = Box.around(PAGE.at(0.5, 0.71), 1000, 104).rows(2)
        screen.text(words.NO_GAMES, heading, title(38, theme.INK))
        screen.text(self.invitation, note, body(21, theme.SOFT_INK))

    def _paint_foot(self, screen: Screen, line: Words) -> None:
        if self.history.trouble:
            screen.pill(self.history.trouble, _FOOT, bold(16, theme.WHITE), theme.RED)
        elif self.history.complete:
            screen.text(line, _FOOT, body(17, theme.SOFT_INK))
        else:
            label, meter = _FOOT.inset(300, 0).columns(2, 14)
            screen.text(words.READING, label, bold(17, theme.SOFT_INK, "right"))
            paint_meter(screen, meter.inset(0, 10), self.history.progress)
