"""Looking at the data folder, and making its disk misbehave."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

from game.play.record_file import read_record
from game.storage.folder import Folder, data_folder
from game.storage.saves import Saves
from game.storage.settings import SettingsFile


def saved():
    """The records of the unfinished games that are on the disk, the latest first."""
    return [save.record for save in Saves(Folder(data_folder())).unfinished()]


def archived():
    """The records in the history, the shortest first."""
    records = map(read_record, data_folder().glob("history/*.json"))
    return sorted(records, key=lambda record: len(record.steps))


def load_settings(folder):
    return SettingsFile(folder).settings


def store(*records, saves=None):
    saves = saves or Saves(Folder(data_folder()))
    for record in records:
        saves.keep(record)
        assert saves.finish_writing()


def full_disk():
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))


@contextmanager
def copy_stuck_in_its_turn():
    program = (
        "from game.storage.folder import Folder, data_folder\n"
        "with Folder(data_folder()).lock(): input('.')\n"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdin=pipe, stdout=pipe) as copy:
        try:
            assert copy.stdout.read(1) == b"."
            yield copy
        finally:
            copy.kill()
