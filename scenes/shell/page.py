"""What the screens that open from home have along their top: a title, and the way back."""

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Look
from scenes.shell import words
from scenes.shell.app import App

_TITLE = Box(220, 8, 840, 66)
_BACK = Box(40, 16, 150, 52)
CORNER = Box(1050, 16, 190, 52)
"""Room for a button opposite Back."""


def paint_title(screen: Screen, heading: Words) -> None:
    """Over the home screen's scenery."""
    screen.scenery("home")
    screen.text(heading, _TITLE, title(48, theme.GOLD, outline=theme.INK))


def back_button(app: App, box: Box = _BACK) -> Button:
    keys = (Action.BACK,)
    return Button(
        box, app.scenes.pop, label=words.BACK, icon="icons/left", shortcuts=keys, look=Look.DARK
    )
