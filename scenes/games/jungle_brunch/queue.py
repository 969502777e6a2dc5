"""How the revealed animals stand in the queue, each over a note on what became of it."""

from collections.abc import Iterator
from functools import partial

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.rules.jungle_brunch.diners import Diner, Fate, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import lines
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import BAT_INK, AnimalFace, animal_tip
from scenes.games.jungle_brunch.outcomes import LunchOutcome, LunchOutcomes, OutcomeKind
from scenes.games.jungle_brunch.signs import (
    HERD_INK,
    NAME_HEIGHT,
    Ghost,
    Nameless,
    Note,
    Ribbon,
    Stall,
    Sticker,
    Strength,
)
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Pose, Tip, placed
from scenes.kit.render.pictures import Picture

_GAP = 5
_ROOMY = 180
"""A stall this wide says as much in fewer lines, which leaves room for a larger card."""
_HERD_SPREAD = 0.125
_STAMPS = {
    Fate.FLED: "snake-striking",
    Fate.TAKEN_BY_TIGER: "tiger-pouncing",
    Fate.TAKEN_BY_VULTURE: "vulture-flying",
}
HERD_MARKS = (Sticker("herd", 34), Ribbon(words.HERD, HERD_INK, y=92))


def side(down: bool) -> str:
    return "down" if down else "up"


def zone(place: Place) -> tuple[str, int]:
    """Of a played card, on its mat and in the queue alike."""
    return side(place.down), place.seat


def stalls(box: Box, view: JungleBrunchView) -> dict[Place, Box]:
    """Where each animal stands. A stall is as wide as if every card needed its own."""
    pitch = (box.w + _GAP) // (2 * view.players)
    used = Box.around(box.center, pitch * len(view.lineup) - _GAP, box.h)
    return dict(zip(view.lineup, used.columns(len(view.lineup), _GAP), strict=True))


def standing_room(stall: Box) -> Box:
    return stall.cut_top(NAME_HEIGHT)[1].cut_bottom(_note_height(stall))[1].inset(3)


def queue_pieces(
    box: Box, view: JungleBrunchView, narrator: JungleBrunchNarrator, text_scale: float
) -> Iterator[Piece]:
    if not view.diners:  # While the cards turn over, the table shows a view without them.
        return
    outcomes, boxes = LunchOutcomes(view, narrator), stalls(box, view)
    for place, stall in boxes.items():
        yield Piece(
            Stall(stall.w, stall.h, place.seat, narrator.names[place.seat], text_scale),
            Pose(stall.center),
            ("stall", place),
            kind="stall",
            glow=theme.WHITE if place == view.acting else None,
        )
        note = Note(stall.w, _note_height(stall), outcomes.of(view.diner(place)), text_scale)
        pose = Pose(stall.cut_bottom(note.h)[0].center)
        yield Piece(note, pose, ("note", place), kind="note")
    for place, stall in boxes.items():
        diner, room = view.diner(place), standing_room(stall)
        lay = partial(_animal, outcomes.of(diner))
        if diner.herd:
            pair = sorted((diner, view.partner(diner)), key=lambda each: each.animal.strength)
            yield lay(pair[1], room.moved(-_HERD_SPREAD * room.w, 0), (Nameless(),))
            yield lay(pair[0], room.moved(_HERD_SPREAD * room.w, 0), HERD_MARKS)
        else:
            yield lay(diner, room, _bat_marks(diner))


def fated_face(diner: Diner) -> Picture:
    """Its card, dimmed and stamped with the cause if it was caught or scared away."""
    face, stamp = AnimalFace(diner.animal, diner.place.seat), _STAMPS.get(diner.fate)
    return Ghost(face, stamp) if stamp else face


def _note_height(stall: Box) -> float:
    return 130 if stall.w >= _ROOMY else 164


def _animal(outcome: LunchOutcome, diner: Diner, room: Box, marks: tuple[Picture, ...]) -> Piece:
    """Its tip repeats its note, which grows with larger text only as far as its room allows."""
    face, (name, rule) = fated_face(diner), animal_tip(diner.animal)
    if outcome.kind is not OutcomeKind.WAITING:
        rule = lines(
            [rule, words.LUNCH_TIP.format(headline=outcome.headline, reason=outcome.reason)]
        )
    return Piece(
        face,
        placed(face, room),
        zone(diner.place),
        about=diner.animal,
        kind="ghost" if diner.fate in _STAMPS else "card",
        tip=Tip(name, rule),
        marks=marks,
    )


def _bat_marks(diner: Diner) -> tuple[Picture, ...]:
    if diner.bat is None:
        return ()
    bat = Sticker("bat-flying", 56)
    if diner.strength is None:
        return (bat,)
    drop = words.DRAINED.format(before=diner.animal.strength, after=diner.strength)
    return bat, Strength(diner.strength), Ribbon(drop, BAT_INK)
