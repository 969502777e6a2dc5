"""A table on screen, whether it is being played or played back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Decorated, Piece
from scenes.kit.motion.sprite import Sprite
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import bold
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, ControlState, Look
from scenes.shell.app import App, LivelyScene
from scenes.table import words
from scenes.table.magnifier import Clutter, Magnifier
from scenes.table.piece_input import Hotspot
from scenes.table.presenter import Presenter
from scenes.table.table import Table

_HEADING = Box(10, 8, 290, 40)
_HEADING_STYLE = bold(19, align="left")


class Tone(Enum):
    """The lettering, plate and border of the one sentence."""

    NEWS = (theme.INK, theme.SAND, theme.TAN)
    PROMPT = (theme.INK, theme.CREAM, theme.GOLD)
    CALL = (theme.INK, theme.GOLD, theme.INK)
    ADVICE = (theme.INK, theme.ADVICE, theme.INK)
    REFUSAL = (theme.WHITE, theme.RED, theme.CREAM)


class Tool(NamedTuple):
    """A button of the bar above the table."""

    label: Words
    icon: str
    shortcut: Action
    action: Callable[[], object]
    enabled: bool = True

    def at(self, box: Box) -> Button:
        return Button(
            box,
            self.action,
            label=self.label,
            icon=f"icons/{self.icon}",
            shortcuts=(self.shortcut,),
            enabled=self.enabled,
            look=Look.DARK,
            compact=True,
        )


def looking_line() -> Words:
    return words.LOOKING.format(arrows=signs.arrows_sign(), back=signs.sign_of(Action.BACK))


class TableDisplay(LivelyScene, ABC):
    """Paints a presenter's table, and enlarges the piece that is pointed at."""

    rises = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.magnifier = Magnifier()
        self.browsing = False
        """Whether the keyboard is going from card to card, to enlarge them."""

    @property
    @abstractmethod
    def presenter(self) -> Presenter: ...

    @property
    def table(self) -> Table[Any]:
        return self.presenter.table

    @property
    @abstractmethod
    def pointer(self) -> Point | None:
        """Where the pointer is, if it is free to point at pieces."""

    @abstractmethod
    def buttons(self) -> list[Control]: ...

    @abstractmethod
    def line(self) -> tuple[Words, Tone]:
        """The one sentence on what is happening, or on what to do now."""

    def notes(self) -> list[Words]:
        """What lies on the table in notes and bubbles, besides the one sentence."""
        return []

    @property
    def music(self) -> str:
        return self.table.context.folder

    @property
    def busy(self) -> bool:
        acting = self.table.context.cast.busy
        return super().busy or self.presenter.busy or self.magnifier.busy or acting

    def update(self, seconds: float) -> None:
        if self.presenter.busy:
            self.app.ambience.stir()
        super().update(seconds)

    def controls(self) -> Sequence[Control]:
        pieces = self.table.stage.board.pieces if self.browsing else ()
        uppermost = {piece.box: piece for piece in pieces if piece.tip}.values()
        spots = [
            Hotspot(p.box, self.toggle_browsing, label=p.tip.name, piece=p, default=True)
            for p in uppermost
            if p.tip
        ]
        return spots or self.buttons()

    def in_bar(self, box: Box) -> Box:
        """The bar keeps to the top of a window that is taller than the stage."""
        return box.moved(0, round(self.app.screen.window.y))

    def look_tool(self) -> Tool:
        return Tool(words.LOOK, "eye", Action.ENLARGE, self.toggle_browsing)

    def toggle_browsing(self) -> None:
        self.browsing = not self.browsing
        self.focus.show(self.browsing)
        self.focus.reset()

    def pointed(self) -> Sprite | None:
        """The piece under the keyboard's focus, or else under the pointer."""
        spot = self.focus.current(self.controls()) if self.focus.visible else None
        if isinstance(spot, Hotspot):
            return self.table.stage.board.sprite_of(spot.piece)
        return self.table.stage.board.sprite_at(self.pointer) if self.pointer else None

    def enlarge_at_once(self) -> None:
        sprite = self.pointed()
        self.magnifier.update(0, sprite.piece if sprite else None, at_once=True)

    def paint(self, screen: Screen) -> None:
        table, pointed = self.table, self.pointed()
        screen.scenery(table.context.folder)
        if screen.hidden:  # Any rendering of the back can stand in while other sizes are made.
            screen.expect(Decorated(table.context.back), 1)
        view = table.stage.view
        table.layout.paint_backdrop(screen, view)
        paint = partial(table.layout.paint, screen, view)
        screen.reuse(table.layout, table.layout.paint_key(view), paint)
        screen.pill(table.layout.heading(view), self.in_bar(_HEADING), _HEADING_STYLE, theme.PLATE)
        self.paint_under_pieces(screen)
        table.layout.paint_pieces(
            screen, view, table.stage.board, pointed.piece if pointed else None
        )
        table.stage.paint_effects(screen)
        if self.browsing:
            for button in self.buttons():
                button.paint(screen, ControlState())
        self.paint_line(screen)
        super().paint(screen)
        table.stage.board.paint_held(screen)
        self.magnifier.paint(screen, self._clutter)

    def paint_under_pieces(self, screen: Screen) -> None:
        """What the scene itself lays on the table."""

    def paint_line(self, screen: Screen) -> None:
        sentence, tone = (looking_line(), Tone.NEWS) if self.browsing else self.line()
        ink, plate, border = tone.value
        box = self.table.context.map["prompt"]
        box = Box.around(box.center, box.w, box.h * screen.text_scale)
        screen.pill(sentence, box, bold(20, ink), plate, border)

    def _clutter(self, enlarged: Piece) -> Clutter:
        table = self.table
        return [
            *((piece.box, 0.2 if piece.face_down else 1) for piece in table.stage.board.pieces),
            *((box, 1) for box in table.context.seat_boxes),
            *((button.box, 10) for button in self.buttons()),
            *((box, 10) for box in table.layout.reserved(table.stage.view, enlarged)),
            (table.context.map["prompt"], 1.5),
        ]
