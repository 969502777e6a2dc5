"""The house rules that are remembered for one game."""

from collections.abc import Iterable

from game.rules import Game, Option, Options
from scenes.menus.house_rules import words
from scenes.shell.app import App


class Choices:
    """Reads and changes a game's house rules in the settings, which hold only what differs."""

    def __init__(self, app: App, game: Game) -> None:
        self._app = app
        self._game = game
        self._stored = app.settings.of(game.key)

    @property
    def changed(self) -> Options:
        return self._game.house_rules(self._stored.options, self._game.players[-1])

    def option(self, name: str) -> Option:
        option = self._game.option(name)
        assert option, name
        return option

    def value(self, name: str) -> bool | int:
        option, stored = self.option(name), self._stored.options.get(name)
        return stored if stored is not None and option.allows(stored) else option.standard

    def count_changed(self, names: Iterable[str]) -> int:
        return len(self.changed.keys() & names)

    def choose(self, name: str, value: bool | int) -> None:
        """An impossible value changes nothing, and the player is told why."""
        option = self.option(name)
        if option.allows(value):
            self._keep({**self.changed, name: value})
        else:
            least, most = option.values[0], option.values[-1]
            self._app.notify(words.OUT_OF_RANGE.format(value=value, least=least, most=most))

    def reset(self) -> None:
        self._keep({})

    def _keep(self, wishes: Options) -> None:
        self._stored.options = self._game.house_rules(wishes, self._game.players[-1])
        self._app.settings_changed()
