"""Opens the window, and reports a crash that comes before or after its loop."""

import os

from game.phones.addresses import AddressError, PhonePlan
from game.play.record import Record
from game.storage.settings import Speed
from scenes.shell import memory
from scenes.shell.crash import report_crash


def open_window(
    record: Record | None = None,
    speed: Speed | None = None,
    plan: PhonePlan | None = None,
    language: str = "",
) -> int:
    """Gives the exit status. Raises AddressError if the phones' address cannot be used."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        with memory.collector_held():
            from scenes.launch import run_app  # The other commands must not load pygame.

            run_app(record, speed, plan, language)
    except AddressError:
        raise
    except Exception as error:
        report_crash(error, record)
        return 1
    return 0
