"""Opens the window on the home screen or at a table, and reports a crash."""

import pygame

from game.ai.worker import Worker
from game.phones.addresses import AddressError, PhonePlan
from game.play.record import Record
from game.storage.folder import Folder, data_folder
from game.storage.settings import Speed
from scenes.routes import AppRoutes
from scenes.shell import words
from scenes.shell.crash import report_crash
from scenes.shell.loop import Loop
from scenes.shell.window import NoDisplayError


def run_app(
    record: Record | None, speed: Speed | None, plan: PhonePlan | None, language: str
) -> None:
    worker = Worker()
    try:
        loop = Loop(Folder(data_folder()), worker, AppRoutes)
    except NoDisplayError:
        raise SystemExit(str(words.NO_DISPLAY)) from None
    try:
        loop.app.speed_override = speed
        if language:
            loop.app.choose_language(language, remember=False)
        if record and plan:
            _open_with_phones(loop, record, plan)
        elif record:
            loop.open(record)
        loop.run()
    except AddressError:
        raise
    except Exception as error:
        records = [each.runner.record for each in loop.app.scenes.stack if hasattr(each, "runner")]
        report_crash(error, records[-1] if records else record)
        raise SystemExit(1) from error
    finally:
        loop.close()
        worker.close()
        pygame.quit()


def _open_with_phones(loop: Loop, record: Record, plan: PhonePlan) -> None:
    from scenes.phones.link import PhoneLink

    loop.app.use_phones(link := PhoneLink(loop.app, plan.address))
    link.party.set_open(plan.seats)
    print(link.server.join_address, flush=True)
    loop.open(record)
    loop.app.routes.to_phones()
