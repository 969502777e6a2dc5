"""The scores, and the recordings that are shipped, by measurement."""

import cmath
from array import array
from itertools import pairwise
from math import log10, pi, sin, tau

import pygame
import pytest

from assets import asset
from build.generate.music.arrangement import arrange
from build.generate.music.score import PLACES, pieces_of, read_bar, read_chord, timetable
from build.generate.sounds import EFFECTS, FULL_SCALE
from build.generate.synth import RATE, frames, loudness
from game.rules import GAMES

PIECES = [piece for place in PLACES for piece in pieces_of(place)]
MAJOR, MINOR = (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10)
every_piece = pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.title)


def test_each_game_has_three_minutes_of_music_without_its_rests():
    for game in GAMES.values():
        assert sum(piece.seconds for piece in pieces_of(game.package)) >= 180, game.package


def test_the_recordings_are_small():
    assert sum(asset(f"audio/music/{place}.ogg").stat().st_size for place in PLACES) < 6e6


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="'C: E5/3 -' has 4 eighths, not 6"):
        read_bar("C: E5/3 -", 6)


@every_piece
def test_a_tune_fits_its_key_and_its_chords(piece):
    root = read_chord(piece.key)[0]
    scale = {(root + step) % 12 for step in (MINOR if piece.key.endswith("m") else MAJOR)}
    for part in piece.parts:
        tones = [(tone, bar.chords[tone.start]) for bar in piece.bars(part) for tone in bar.tune]
        for (tone, chord), (following, _) in pairwise(tones):
            leap = abs(following.pitch - tone.pitch)
            assert leap <= 12, (part, tone)
            if tone.pitch % 12 not in chord:
                stressed = tone.start in (0, 4 if piece.eighths == 8 else 0)
                assert tone.pitch % 12 in scale and tone.length <= 2, (part, tone)
                assert leap <= 2 or not stressed, (part, tone)


@every_piece
def test_a_tune_repeats_its_opening_and_closes_from_the_dominant(piece):
    tonic, first, second = read_chord(piece.key), piece.bars("A"), piece.bars("B")
    dominant = tonic[2]
    assert piece.form[-1] == "A" and first[0] == first[4]
    assert first[-2].chords[-1][0] == second[-1].chords[-1][0] == dominant
    assert (first[-1].chords[0], first[-1].tune[-1].pitch % 12) == (tonic, tonic[0])


@pytest.fixture(scope="module", params=PLACES)
def recording(request):
    """A place and its samples, decoded as the app decodes them."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    raw = pygame.mixer.Sound(asset(f"audio/music/{request.param}.ogg")).get_raw()
    pygame.mixer.quit()
    return request.param, array("h", raw)


def cut(samples, start, seconds):
    return [sample / FULL_SCALE for sample in samples[frames(start) : frames(start + seconds)]]


def power(signal):
    return 10 * log10(sum(sample * sample for sample in signal) / len(signal))


def strength(signal, pitch):
    turn = -1j * tau * 440 * 2 ** ((pitch - 69) / 12) / RATE
    window = pi / len(signal)
    return abs(sum(x * sin(window * i) * cmath.exp(turn * i) for i, x in enumerate(signal)))


def test_pieces_are_even_and_the_rests_are_quiet_but_not_silent(recording):
    place, samples = recording
    *starts, seconds = timetable(place)
    assert len(samples) == seconds * RATE
    for start, piece in zip(starts, pieces_of(place), strict=True):
        assert -40 < power(cut(samples, start, piece.seconds)[::37]) < -31, piece.title
        assert -64 < power(cut(samples, start + piece.seconds + 4, 6)[::7]) < -48, piece.title


def test_the_loudest_moments_stay_below_the_call_to_look(recording):
    _, samples = recording
    thinned = samples[::7]
    blocks = [thinned[at : at + RATE // 70] for at in range(0, len(thinned), RATE // 70)]
    loudest = sorted(range(len(blocks)), key=lambda at: min(blocks[at]) - max(blocks[at]))[:8]
    for tenth in loudest:
        moment = cut(samples, tenth / 10 - 0.1, 0.3)
        assert loudness(moment) < EFFECTS["look"].level - 3
        assert max(map(abs, moment)) < 0.5


def test_the_end_runs_into_the_beginning(recording):
    _, samples = recording
    end, beginning = samples[-frames(0.05) :], samples[: frames(0.05)]
    steps = [abs(after - before) for side in (end, beginning) for before, after in pairwise(side)]
    assert abs(beginning[0] - end[-1]) <= max(steps)
    assert abs(power(end) - power(beginning)) < 4


def test_the_recording_plays_the_written_tune_in_tune(recording):
    place, samples = recording
    for start, piece in zip(timetable(place), pieces_of(place), strict=False):
        for player, notes in arrange(piece).items():
            held = [note for note in notes if note.length > 0.4 and player.role == "lead"]
            for note in held[::8]:
                heard = cut(samples, start + note.start + 0.03, 0.2)
                flat, true, sharp = (strength(heard, note.pitch + off) for off in (-0.6, 0, 0.6))
                assert true > 2 * max(flat, sharp), (piece.title, player, note)
