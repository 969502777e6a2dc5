"""How quickly nine phones and the table hear each other on loopback, and what they cost."""

import multiprocessing
from collections.abc import Sequence
from multiprocessing.queues import SimpleQueue
from statistics import median, quantiles
from time import monotonic, sleep

from build.bench.phone_crowd import PHONES, Note, run_phones
from build.driver import real_app
from game.phones.addresses import Address
from game.play.match import Match
from game.play.seating import Seat
from scenes.phones.link import PhoneLink
from scenes.table.scene import TableScene

_TAPS = 100


def _figures(seconds: Sequence[float]) -> str:
    middle, worst = median(seconds), quantiles(seconds, n=100, method="inclusive")[-1]
    return f"median {1000 * middle:.1f} ms, p99 {1000 * worst:.1f} ms, of {len(seconds)}"


def main() -> None:
    spawn = multiprocessing.get_context("spawn")
    queue: SimpleQueue[Note] = spawn.SimpleQueue()
    taken: list[float] = []
    frames: list[float] = []
    shown: dict[str, float] = {}
    notes: list[Note] = []
    with real_app((1920, 1080)) as driver:
        app, loop = driver.app, driver.loop
        app.use_phones(link := PhoneLink(app, Address("127.0.0.1")))
        link.party.set_open(range(PHONES))
        loop.open(Match.new("jalape-no", [Seat(f"Phone {n}") for n in range(PHONES)]).record)
        app.routes.to_phones()
        phones = spawn.Process(
            target=run_phones, args=(link.server.join_address, queue), daemon=True
        )
        phones.start()
        steps = len(driver.record.steps)
        while len(taken) < _TAPS:
            if not phones.is_alive():
                raise SystemExit("A phone has failed.")
            start = monotonic()
            loop.advance(1 / 60)
            if len(driver.record.steps) > steps:
                taken.append(monotonic())
            steps, scene = len(driver.record.steps), driver.scene
            assert isinstance(scene, TableScene)
            shown.setdefault(link.at(scene), start)
            loop.paint()
            frames += [monotonic() - start] if taken else []
            while not queue.empty():
                notes.append(queue.get())
            sleep(max(0, start + 1 / 60 - monotonic()))
        phones.kill()
    taps = [when for what, _, when in notes if what == "tapped"]
    last = {at: when for what, at, when in notes if what == "heard" and when > taps[0]}
    waits = [min(t for t in taken if t > tap) - tap for tap in taps if tap < taken[-1]]
    print("tap to table:", _figures(waits))
    print("table to the last phone:", _figures([when - shown[at] for at, when in last.items()]))
    print("frames:", _figures(frames))
    print(f"first load: {max(size for what, _, size in notes if what == 'loaded') / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
