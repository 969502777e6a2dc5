"""An error that a player may be shown."""

from game.text.message import Message


class ExplainedError(Exception):
    """Says in a Message what went wrong. It prints in the current language."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
