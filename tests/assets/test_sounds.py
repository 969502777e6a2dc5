"""The shipped sound effects, measured."""

import subprocess
import sys
import wave
from array import array
from collections import Counter
from itertools import combinations
from math import log10, sin, tau
from pathlib import Path
from statistics import correlation

import pytest

from build.generate.synth import loudness

ROOT = Path(__file__).parents[2]
FILES = sorted((ROOT / "assets" / "audio" / "effects").glob("*.wav"))
RATE = 22_050
MILLISECOND = RATE // 1000
FULL_SCALE = 32_767
FREQUENT = {
    "bounce",
    "chop",
    "click",
    "deal",
    "flip",
    "munch",
    "place",
    "slide",
    "thud",
    "trick",
    "whoosh",
}
RARE = {
    "critical",
    "grow",
    "hiss",
    "look",
    "look-away",
    "refusal",
    "roar",
    "sizzle",
    "timber",
    "victory",
}


def read(file):
    with wave.open(str(file)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, RATE)
        return [sample / FULL_SCALE for sample in array("h", sound.readframes(sound.getnframes()))]


def effect(name):
    return name.rpartition("-")[0]


def peak(samples):
    return max(map(abs, samples))


def decibels(amplitude):
    return 20 * log10(amplitude)


@pytest.fixture(scope="module")
def sounds():
    assert FILES
    return {file.stem: read(file) for file in FILES}


def failing(sounds, holds):
    return [name for name, samples in sounds.items() if not holds(samples)]


def test_every_effect_is_there_and_the_frequent_ones_have_three_variants(sounds):
    variants = Counter(effect(name) for name in sounds)
    assert variants.keys() == FREQUENT | RARE
    assert all(variants[name] >= 3 for name in FREQUENT)


def test_the_variants_of_an_effect_differ_in_more_than_level(sounds):
    for one, other in combinations(sounds, 2):
        if effect(one) == effect(other):
            shared = min(len(sounds[one]), len(sounds[other]))
            assert correlation(sounds[one][:shared], sounds[other][:shared]) < 0.9, (one, other)


def test_the_files_are_small():
    assert sum(file.stat().st_size for file in FILES) < 900_000


def test_peaks_stay_well_below_full_scale(sounds):
    assert failing(sounds, lambda samples: decibels(peak(samples)) < -5) == []


def test_no_sound_has_an_offset(sounds):
    assert failing(sounds, lambda samples: abs(sum(samples)) / len(samples) < 0.0005) == []


def test_sounds_rise_from_silence(sounds):
    assert failing(sounds, lambda samples: samples[0] == 0 and peak(samples[:3]) < 0.002) == []


def test_sounds_fade_to_silence(sounds):
    assert failing(sounds, lambda samples: peak(samples[-MILLISECOND:]) < 0.0002) == []


def test_sounds_come_within_20_decibels_of_their_peak_in_5_milliseconds(sounds):
    def starts_promptly(samples):
        return peak(samples[: 5 * MILLISECOND]) > peak(samples) / 10

    assert failing(sounds, starts_promptly) == []


def test_sounds_are_level_with_each_other(sounds):
    assert failing(sounds, lambda samples: -28.1 < loudness(samples) < -23.9) == []


@pytest.mark.parametrize(("hertz", "weight"), [(100, -19.1), (500, -3.2), (1000, 0), (2000, 1.2)])
def test_the_loudness_meter_follows_the_a_weighting_curve(hertz, weight):
    sine = [sin(tau * hertz * frame / RATE) for frame in range(RATE // 4)]
    assert loudness(sine) == pytest.approx(weight, abs=0.3)


def test_the_script_reproduces_the_shipped_files(sounds, tmp_path):
    names = ["deal", "bounce", "refusal"]  # noise, wood and marimba; all of them would be slow
    script = [sys.executable, "-m", "build.generate.sounds"]
    subprocess.run([*script, "--folder", tmp_path, "--only", *names], check=True, cwd=ROOT)
    made = {file.stem: read(file) for file in tmp_path.iterdir()}
    assert made.keys() == {name for name in sounds if effect(name) in names}
    for name, samples in made.items():
        # Another system's sine may round a sample the other way.
        differences = (new - old for new, old in zip(samples, sounds[name], strict=True))
        assert peak(differences) < 1.5 / FULL_SCALE, name
