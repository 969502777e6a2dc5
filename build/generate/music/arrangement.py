"""Turns a piece into the notes that each player of the band plays."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from build.generate.music.score import INTRO_BARS, Bar, Chord, Piece

_LOWEST_BASS, _LOWEST_CHORD = 40, 53  # E2 and F3
_DRUMS = {"s": 82, "h": 63, "l": 64, "w": 77}  # shaker, high and low conga, wood block
_SWELL = (0, 2, 4, 0, 2, 7, 4, -3)
"""Added to the velocity in each bar of a part, so that a phrase rises and falls."""
_STRUM = 0.014
_LAST_RING = 1.5


class Player(NamedTuple):
    """An instrument in one role: lead, second, chords, bass or drums."""

    role: str
    instrument: str


class Note(NamedTuple):
    """Times are in seconds from the start of the piece."""

    start: float
    length: float
    pitch: int
    velocity: int


_Played = tuple[Player, float, float, int]
"""Who plays, the start and length in eighths, and the pitch."""


def arrange(piece: Piece) -> dict[Player, list[Note]]:
    """The drums join for the second part, and a second voice for the last."""
    rng, band = Random(piece.title), defaultdict(list)
    bars = list(_bars(piece))
    for number, bar in enumerate(bars):
        swell = _SWELL[(number - INTRO_BARS) % len(_SWELL)]
        for player, start, length, pitch in bar:
            # A band that is exactly in time and even in touch sounds like a machine.
            at = (number * piece.eighths + start) * piece.eighth + rng.uniform(0, 0.008)
            velocity = 66 + swell + 7 * (start == 0) + rng.randint(-4, 4)
            seconds = length * piece.eighth - 0.02 + _LAST_RING * (number == len(bars) - 1)
            band[player].append(Note(at, seconds, pitch, velocity))
    return band


def _bars(piece: Piece) -> Iterator[list[_Played]]:
    closing = piece.bars(piece.form[-1])[-1]
    for _ in range(INTRO_BARS):
        yield list(_accompany(piece, closing, piece.chords[1], piece.bass[1]))
    for turn, (part, lead) in enumerate(zip(piece.form, piece.leads, strict=True)):
        bars, last_turn = piece.bars(part), turn == len(piece.form) - 1
        for bar in bars:
            played: list[_Played] = [(Player("lead", lead), *tone) for tone in bar.tune]
            if last_turn:
                played += _second_voice(Player("second", lead), bar)
            if last_turn and bar is bars[-1]:
                played += _accompany(piece, bar, "x", "1")
            else:
                played += _accompany(piece, bar, piece.chords[1], piece.bass[1])
                played += _drum(piece.drums if turn else "")
            yield played


def _second_voice(player: Player, bar: Bar) -> Iterator[_Played]:
    """A third or a sixth below each of the tune's longer notes, within the chord."""
    for start, length, pitch in bar.tune:
        chord = bar.chords[start]
        below = [pitch - gap for gap in (3, 4, 8, 9) if (pitch - gap) % 12 in chord]
        if length > 1 and pitch % 12 in chord and below:
            yield player, start, length, below[0]


def _accompany(piece: Piece, bar: Bar, chords: str, bass: str) -> Iterator[_Played]:
    for start, length, sign in _strokes(bass, bar):
        pitch = _above(_LOWEST_BASS, bar.chords[start][0 if sign == "1" else 2])
        yield Player("bass", piece.bass[0]), start, length, pitch
    for start, length, sign in _strokes(chords, bar):
        voicing = _voicing(bar.chords[start])
        for index, pitch in enumerate(voicing if sign == "x" else [voicing["abc".index(sign)]]):
            late = index * _STRUM / piece.eighth
            yield Player("chords", piece.chords[0]), start + late, length - late, pitch


def _strokes(pattern: str, bar: Bar) -> Iterator[tuple[int, int, str]]:
    """Each rings until it is played again or the chord changes. A bass note, until the next."""
    signs = pattern.split()
    signs += ["."] * (len(bar.chords) - len(signs))
    for start, sign in enumerate(signs):
        if sign != ".":
            stops = "15" if sign in "15" else sign
            ends = (
                at
                for at in range(start + 1, len(signs))
                if signs[at] in stops or bar.chords[at] != bar.chords[start]
            )
            yield start, next(ends, len(signs)) - start, sign


def _drum(pattern: str) -> Iterator[_Played]:
    for start, sign in enumerate(pattern.split()):
        if sign != ".":
            yield Player("drums", "drums"), start, 1, _DRUMS[sign]


def _voicing(chord: Chord) -> list[int]:
    """Within one octave, so that each voice moves little. A seventh leaves its root to the bass."""
    return sorted(_above(_LOWEST_CHORD, step) for step in chord[-3:])


def _above(lowest: int, step: int) -> int:
    return lowest + (step - lowest) % 12
