"""Trouble that the window cannot show: a report on disk, and a message box."""

import os
import platform
import traceback
from contextlib import suppress
from datetime import datetime

from game import __version__
from game.play.record import Record
from game.storage.folder import Folder, data_folder
from game.text import Words
from scenes.shell import words
from scenes.shell.streams import print_error


def report_crash(error: BaseException, record: Record | None) -> None:
    """Writes a report into the data folder, and tells the player where it is. Touches no save."""
    now = datetime.now().astimezone()
    folder = Folder(data_folder().absolute())
    name = f"crashes/{now:%Y-%m-%d-%H%M%S}-{os.getpid()}.txt"
    report = _report(error, record, now)
    if folder.write(name, report.encode(errors="backslashreplace")):
        message = words.REPORTED.format(path=str(folder.root / name))
    else:
        print_error(report)
        message = words.NOT_REPORTED.format(folder=str(folder.root), error=repr(error))
    print_error(message)
    show_message(words.CRASH_TITLE, message)


def show_message(title: Words, message: Words) -> None:
    """Shows the system's own message box, if there is a screen, and waits until it is closed."""
    if os.environ.get("SDL_VIDEODRIVER") == "dummy":
        return
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # pygame may be the very thing that failed to load.
    with suppress(ImportError):
        import pygame

        with suppress(pygame.error):
            text = str(message).encode(errors="replace").decode()
            pygame.display.message_box(str(title), text, message_type="error")


def _report(error: BaseException, record: Record | None, now: datetime) -> str:
    line = record.encode().decode().strip() if record else None
    return words.REPORT.format(
        version=__version__,
        time=now.isoformat(timespec="seconds"),
        system=platform.platform(),
        python=platform.python_version(),
        traceback="".join(traceback.format_exception(error)),
        game=words.RECORD.format(record=line) if line else words.NO_RECORD,
    )
