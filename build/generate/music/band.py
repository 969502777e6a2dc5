"""Plays a piece through FluidSynth, with each player at the level of their role."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np

from build.generate.music.arrangement import Note, Player, arrange
from build.generate.music.score import Piece
from build.generate.music.signals import Samples, level
from build.generate.synth import RATE

_PROGRAMS = {
    "drums": 0,
    "celesta": 8,
    "vibraphone": 11,
    "marimba": 12,
    "guitar": 24,
    "steel guitar": 25,
    "bass": 32,
    "harp": 46,
    "banjo": 105,
    "kalimba": 108,
}
_BALANCE = {"lead": 0, "second": -9, "chords": -7, "bass": -13, "drums": -18}
"""In dB(A), which makes little of a bass."""
_SOUND_CHECK = 16
"""Seconds that each player plays alone."""
_DRUM_CHANNEL, _VOLUME, _REVERB = 9, 7, 91
_TICKS_A_SECOND = 960  # at MIDI's default tempo and mido's default resolution
_TAIL = 3


def perform(piece: Piece, soundfont: Path) -> Samples:
    band = {who: _even_out(who, notes, soundfont) for who, notes in arrange(piece).items()}
    # The sound font's instruments differ in loudness, so each is measured first.
    needs = {
        player: _BALANCE[player.role] - _level_alone(player, notes, soundfont)
        for player, notes in band.items()
    }
    most = max(needs.values())
    volumes = {player: round(127 * 10 ** ((need - most) / 40)) for player, need in needs.items()}
    return _render(band, volumes, soundfont)


def _even_out(player: Player, notes: list[Note], soundfont: Path) -> list[Note]:
    """Strikes weak notes harder. Neighbouring samples of one instrument differ by up to 10 dB."""
    pitches = sorted({note.pitch for note in notes})
    scale = [Note(second, 0.3, pitch, 70) for second, pitch in enumerate(pitches)]
    heard = _render({player: scale}, {player: 127}, soundfont)
    sizes = heard[: len(scale) * RATE].reshape(-1, RATE)[:, : RATE // 4].std(axis=1)
    # A note's amplitude goes with the square of its velocity.
    force = dict(zip(pitches, np.sqrt(np.median(sizes) / sizes), strict=True))
    return [n._replace(velocity=min(120, round(n.velocity * force[n.pitch]))) for n in notes]


def _level_alone(player: Player, notes: list[Note], soundfont: Path) -> float:
    moved = (note._replace(start=note.start - notes[0].start) for note in notes)
    opening = [note for note in moved if note.start < _SOUND_CHECK]
    return level(_render({player: opening}, {player: 127}, soundfont)[: _SOUND_CHECK * RATE])


def _render(band: dict[Player, list[Note]], volumes: dict[Player, int], soundfont: Path) -> Samples:
    with TemporaryDirectory() as folder:
        midi, raw = Path(folder, "piece.mid"), Path(folder, "piece.raw")
        mido.MidiFile(tracks=[_track(band, volumes)]).save(midi)
        # At twice the rate, since FluidSynth would fold the samples' highest partials back.
        options = f"-niq -C0 -R1 -r{2 * RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1"
        options += " -o synth.reverb.room-size=0.5 -o synth.reverb.damp=0.4"
        subprocess.run(["fluidsynth", *options.split(), "-F", raw, soundfont, midi], check=True)
        left = np.fromfile(raw, np.float32)[::2]  # Added to the right, some notes would cancel.
    taps = np.sinc(np.arange(-24, 25) * 0.4) * np.hanning(49)  # passes what is below 8.8 kHz
    return np.convolve(left, taps / taps.sum(), "same")[::2]


def _track(band: dict[Player, list[Note]], volumes: dict[Player, int]) -> "mido.MidiTrack":
    timed = []
    for index, (player, notes) in enumerate(band.items()):
        channel = _DRUM_CHANNEL if player.role == "drums" else index
        events: list[tuple[float, str, dict[str, int]]] = [
            (0, "program_change", {"program": _PROGRAMS[player.instrument]}),
            (0, "control_change", {"control": _VOLUME, "value": volumes[player]}),
            (0, "control_change", {"control": _REVERB, "value": 60}),
        ]
        for start, length, pitch, velocity in notes:
            events.append((start, "note_on", {"note": pitch, "velocity": velocity}))
            events.append((start + length, "note_off", {"note": pitch}))
        timed += [(at, mido.Message(kind, channel=channel, **rest)) for at, kind, rest in events]
    track, before = mido.MidiTrack(), 0
    for at, message in sorted(timed, key=lambda each: each[0]):
        tick = round(at * _TICKS_A_SECOND)
        track.append(message.copy(time=tick - before))
        before = tick
    track.append(mido.MetaMessage("end_of_track", time=_TAIL * _TICKS_A_SECOND))
    return track
