"""Nine phones in a process of their own, which note when they tap and when they hear."""

from multiprocessing.queues import SimpleQueue
from random import Random
from threading import Thread
from time import monotonic, sleep

from build.phone import Phone
from game.phones.site import FILES

PHONES = 9
Note = tuple[str, str, float]
"""What happened, at which point of the story, and when. The clock is the whole machine's."""


def _play(address: str, seat: int, notes: "SimpleQueue[Note]") -> None:
    phone, rng, fetched = Phone(address), Random(seat), set[str]()
    size = sum(len(phone.fetch(path)[1]) for path in [*FILES, "/words", "/font.ttf"])
    phone.join()
    phone.send("pick", key=f"seat {seat}")
    heard = ""
    while True:
        sheet = phone.look(wait=True)
        if sheet.get("type") != "hand":
            continue
        if sheet["at"] != heard:
            notes.put(("heard", heard := sheet["at"], monotonic()))
        items = [
            *sheet["hand"],
            *sheet["seats"],
            *(i for row in sheet["rows"] for i in row["items"]),
        ]
        if sheet["hand"] and not fetched:
            fetched = {item["picture"] for item in items}
            size += sum(len(phone.fetch(picture)[1]) for picture in fetched)
            notes.put(("loaded", "", size))
        if phone.steps():
            sleep(rng.uniform(0.1, 0.3))
            notes.put(("tapped", "", monotonic()))
            phone.move_at_random(rng)


def run_phones(address: str, notes: "SimpleQueue[Note]") -> None:
    """Returns only if a phone fails, whose thread has then printed the error."""
    threads = [Thread(target=_play, args=(address, n, notes), daemon=True) for n in range(PHONES)]
    for thread in threads:
        thread.start()
    while all(thread.is_alive() for thread in threads):
        sleep(1)
