"""`wildtable play`: goes straight to a table."""

import argparse
import os
from pathlib import Path

from game.ai.levels import Level
from game.phones.addresses import AddressError, PhonePlan, likeliest_address, read_address
from game.play.deals import DealError, read_deal
from game.play.record import Details, Record
from game.play.record_file import open_record
from game.play.seating import Seat, as_recorded, default_seats
from game.rules import GAMES
from game.rules.errors import quoted
from game.storage.settings import Speed
from game.text import series
from scenes.commands import words
from scenes.commands.common import CommandError, add_option_flags, chosen_options, seat_words
from scenes.commands.window import open_window

_PHONE = "phone"
_SITTERS = {"human": Seat(), _PHONE: Seat(), **{level.value: Seat(level=level) for level in Level}}


def configure(parser: argparse.ArgumentParser) -> None:
    games, sitters = series(GAMES), series(_SITTERS)
    parser.add_argument("what", metavar="GAME|FILE", help=str(words.PLAY_WHAT.format(games=games)))
    parser.add_argument(
        "--seats", metavar="A,B", help=str(words.PLAY_SEATS.format(sitters=sitters))
    )
    parser.add_argument("--seed", type=_read_seed, metavar="DEAL", help=str(words.PLAY_SEED))
    parser.add_argument(
        "--speed", choices=[speed.value for speed in Speed], help=str(words.PLAY_SPEED)
    )
    parser.add_argument("--listen", metavar="ADDRESS:PORT", help=str(words.PLAY_LISTEN))
    add_option_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    record = _new_record(arguments) if arguments.what in GAMES else _opened_record(arguments)
    speed = Speed(arguments.speed) if arguments.speed else None
    try:
        return open_window(record, speed, _phone_plan(arguments), arguments.language)
    except AddressError as error:
        raise CommandError(error.message) from error


def is_path(word: str) -> bool:
    """Whether the word is meant as a file, be it there or not."""
    # Unlike Path.exists, this does not raise on a name that is too long.
    return bool(Path(word).suffix) or os.path.exists(word)  # noqa: PTH110


def _phone_plan(arguments: argparse.Namespace) -> PhonePlan | None:
    chosen = seat_words(arguments.seats or "")
    if not (seats := [number for number, word in enumerate(chosen) if word == _PHONE]):
        if arguments.listen is not None:
            raise CommandError(words.LISTEN_NEEDS_PHONES)
        return None
    address = read_address(arguments.listen) if arguments.listen else likeliest_address()
    return PhonePlan(address, seats)


def _new_record(arguments: argparse.Namespace) -> Record:
    game, options = GAMES[arguments.what], chosen_options(arguments)
    fewest = game.fewest_players(options)
    seats = default_seats(fewest) if arguments.seats is None else _read_seats(arguments.seats)
    game.start(len(seats), options)  # Refuses an impossible table before a window opens.
    options = game.house_rules(options, len(seats))
    # It stays undealt unless a number is given, which tells it from a practice game.
    details = Details(seats=as_recorded(seats), seed=arguments.seed)
    return Record(game=game.key, players=len(seats), options=options, steps=(), details=details)


def _opened_record(arguments: argparse.Namespace) -> Record:
    if not is_path(arguments.what):
        what, games = quoted(arguments.what), series(GAMES)
        raise CommandError(words.NEITHER_GAME_NOR_FILE.format(what=what, games=games))
    if chosen_options(arguments):
        raise CommandError(words.OPTIONS_ARE_FIXED)
    record = open_record(arguments.what)
    if arguments.seats is not None:
        seats = _read_seats(arguments.seats)
        if [seat.level for seat in seats] != [seat.level for seat in record.seats]:
            record = record.with_details(seats=seats)
    if arguments.seed not in (None, record.details.seed):
        # A number that takes over in mid-game did not deal the cards, and must not claim to.
        seed = None if record.steps else arguments.seed
        record = record.with_details(seed=seed, later_seed=arguments.seed)
    record.start()  # Refuses the wrong number of seats before a window opens.
    return record


def _read_seed(text: str) -> int:
    try:
        return read_deal(text)
    except DealError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _read_seats(text: str) -> tuple[Seat, ...]:
    chosen = seat_words(text)
    for word in chosen:
        if word not in _SITTERS:
            sitters = series(_SITTERS)
            raise CommandError(words.UNKNOWN_SITTER.format(word=quoted(word), sitters=sitters))
    return tuple(_SITTERS[word] for word in chosen)
