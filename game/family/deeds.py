"""The things that a seat can be remembered for, as the public events of a game tell them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from game.play.record import Record
from game.rules import ONLOOKER, Event
from game.rules.awimbawe import events as awimbawe
from game.rules.jalape_no import events as jalape
from game.rules.jungle_brunch import events as jungle
from game.rules.lumberjerks import events as lumber


class Deed(Enum):
    """Something that is counted for an award. Where two stand out alike, the earlier is told."""

    MOUSE_WON = auto()
    EAGLE_FLED = auto()
    RHINOCEROS_SHOVED = auto()
    SNAKE_COILED = auto()
    CHOP_MISSED = auto()
    CHOP_CRITICAL = auto()
    CARD_STOLEN = auto()
    CARD_GIVEN = auto()
    RAN_AWAY = auto()
    PREY_CAUGHT = auto()
    WAS_CAUGHT = auto()
    PLANT_EATEN = auto()
    PEPPER_TAKEN = auto()
    PEPPER_PASSED = auto()
    COOL_ROUND = auto()
    PEPPER_DEALT = auto()
    HOT_TRICK = auto()
    LONE_TRICK = auto()
    TRICK_DODGED = auto()
    DISH_TAKEN = auto()
    LEFTOVER = auto()
    GAME_WON = auto()
    SECOND_PLACE = auto()
    GAME_PLAYED = auto()


Done = tuple[Deed, int]
"""A deed, and the seat that did it."""


def deeds_in(record: Record) -> Iterator[Done]:
    events = [
        moment.event(ONLOOKER) for caused in record.replay(record.start()) for moment in caused
    ]
    for count in (_in_awimbawe, _in_jungle_brunch, _in_lumberjerks, _in_jalape_no):
        yield from count(events)


def _in_awimbawe(events: Sequence[Event]) -> Iterator[Done]:
    for event in events:
        match event:
            case awimbawe.TrickDecided(seat, edge=awimbawe.Edge.MOUSE_OVER_ELEPHANT):
                yield Deed.MOUSE_WON, seat
            case awimbawe.EagleChose(seat, fights=False):
                yield Deed.EAGLE_FLED, seat
            case awimbawe.Pushed(seat):
                yield Deed.RHINOCEROS_SHOVED, seat
            case awimbawe.Blocked(seat):
                yield Deed.SNAKE_COILED, seat


def _in_jungle_brunch(events: Sequence[Event]) -> Iterator[Done]:
    for event in events:
        match event:
            case jungle.Ate(eater):
                yield Deed.PLANT_EATEN, eater.place.seat
            case jungle.RanAway(runner):
                yield Deed.RAN_AWAY, runner.place.seat
            case jungle.Hunted(hunter, prey):
                yield Deed.PREY_CAUGHT, hunter.place.seat
                yield Deed.WAS_CAUGHT, prey.place.seat


def _in_lumberjerks(events: Sequence[Event]) -> Iterator[Done]:
    for event in events:
        match event:
            case lumber.ChopSettled(seat, outcome=lumber.Outcome.MISS):
                yield Deed.CHOP_MISSED, seat
            case lumber.ChopSettled(seat, outcome=lumber.Outcome.CRITICAL):
                yield Deed.CHOP_CRITICAL, seat
            case lumber.Stole(seat):
                yield Deed.CARD_STOLEN, seat
            case lumber.Aimed(seat, target=target) if target != seat:
                yield Deed.CARD_GIVEN, seat


def _in_jalape_no(events: Sequence[Event]) -> Iterator[Done]:
    trick: list[jalape.Played] = []
    for event in events:
        match event:
            case jalape.Played(leads=leads):
                trick = [event] if leads else [*trick, event]
            case jalape.PepperLaidOut(seat):
                yield Deed.PEPPER_DEALT, seat
            case jalape.TrickDecided(winner, followed=followed):
                yield Deed.DISH_TAKEN, winner
                yield from [(Deed.LONE_TRICK, winner)] * (not followed)
                yield from ((Deed.TRICK_DODGED, each.seat) for each in trick if each.seat != winner)
            case jalape.PeppersWon(winner, peppers):
                yield from [(Deed.PEPPER_TAKEN, winner)] * len(peppers)
                yield from [(Deed.HOT_TRICK, winner)] * (len(peppers) > 1)
                givers = (each.seat for each in trick if each.card in peppers)
                yield from ((Deed.PEPPER_PASSED, seat) for seat in givers if seat != winner)
            case jalape.LeftoversPiled(seat, cards):
                yield from [(Deed.LEFTOVER, seat)] * len(cards)
            case jalape.RoundScored(points=points):
                yield from ((Deed.COOL_ROUND, seat) for seat, own in enumerate(points) if not own)
