"""Tables with phones at them, served on loopback."""

from unittest.mock import patch

from build.phone import Phone
from game.ai.levels import Level
from game.phones.addresses import Adapter, Address
from game.play.match import Match
from game.play.seating import Seat
from scenes.phones.link import PhoneLink

SHORT = {"awimbawe": {"wins": 1}, "jalape-no": {"rounds": 1}, "jungle-brunch": {"rounds": 3}}
NAMES = ["Ann", "Ben", "Cy", "Di"]


def short_game(game, people, computers=0, seed=1):
    seats = [*map(Seat, NAMES[:people]), *[Seat(level=Level.EASY)] * computers]
    return Match.new(game, seats, SHORT.get(game), seed).record


def on_loopback():
    """The invitation then knows of no other network."""
    return patch("scenes.phones.invitation.home_adapters", lambda: [Adapter("Here", "127.0.0.1")])


def invite(driver, record, seats, host="127.0.0.1"):
    """As `wildtable play --seats phone,…` does."""
    driver.app.stop_phones()
    driver.app.use_phones(link := PhoneLink(driver.app, Address(host)))
    link.party.set_open(seats)
    driver.loop.open(record)
    driver.app.routes.to_phones()
    driver.step()
    return link


def arrive(driver, key=None):
    phone = Phone(driver.app.phones.server.join_address)
    assert phone.join() == 204
    driver.step(5)  # Sheets go out a few in each frame, and looking waits for the first.
    if key:
        phone.send("pick", key=key)
        driver.step()
    phone.look()
    return phone


def seated(driver, record, seats):
    invite(driver, record.with_details(seats=record.seats), seats)
    return [arrive(driver, f"seat {seat}") for seat in seats]


def settle(driver, phones):
    driver.wait()
    for phone in phones:
        phone.look()
