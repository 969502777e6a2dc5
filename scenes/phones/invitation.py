"""The dialog that comes before anything listens."""

from collections.abc import Sequence
from functools import partial

from game.phones import words as server_words
from game.phones.addresses import Address, AddressError, home_adapters
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.phones import words
from scenes.phones.joining import JoiningScene
from scenes.phones.link import PhoneLink
from scenes.shell.app import App
from scenes.shell.dialog import Dialog

_MOST_ADAPTERS = 6


class InvitationScene(Dialog):
    """Explains phones and the firewall's question, and lets the network be chosen."""

    def __init__(self, app: App) -> None:
        self._adapters = home_adapters()[:_MOST_ADAPTERS]
        lines = (len(self._adapters) + 1) // 2 if self._adapters[1:] else 0
        super().__init__(app, words.TITLE, 860, 420 + 70 * lines + 40 * bool(lines))
        self._chosen = 0
        self._what, rest = self.body.cut_top(120, 6)
        self._firewall, rest = rest.cut_top(110, 10)
        self._start, rest = rest.cut_bottom(58, 12)
        self._question, rest = rest.cut_top(40 * bool(lines))
        self._choices = (
            [box for row in rest.rows(lines, 8) for box in row.columns(2, 8)] if lines else []
        )

    def controls(self) -> Sequence[Control]:
        networks = [
            Button(
                box,
                partial(self._choose, index),
                label=adapter.name,
                note=adapter.host,
                look=Look.CHOSEN if index == self._chosen else Look.PLAIN,
            )
            for index, (adapter, box) in enumerate(zip(self._adapters, self._choices, strict=False))
        ]
        start = Button(
            self._start.inset(220, 0),
            self._listen,
            label=words.START,
            look=Look.PRIMARY,
            enabled=bool(self._adapters),
            default=True,
        )
        return [*networks, start, *self.close_button()]

    def paint_body(self, screen: Screen) -> None:
        screen.text(words.WHAT, self._what, body(23, theme.INK))
        screen.panel(self._firewall, theme.SAND, 14)
        warning = words.FIREWALL if self._adapters else server_words.NO_NETWORK
        screen.text(warning, self._firewall.inset(18, 8), bold(22, theme.INK))
        if self._choices:
            screen.text(words.WHICH_NETWORK, self._question, bold(21, theme.INK))

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _listen(self) -> None:
        try:
            link = PhoneLink(self.app, Address(self._adapters[self._chosen].host))
        except AddressError as error:
            self.app.notify(error.message)
            return
        self.app.use_phones(link)
        self.app.scenes.replace(JoiningScene(self.app, link))
