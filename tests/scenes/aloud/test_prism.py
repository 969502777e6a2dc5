"""The voice of Windows and macOS, against a stand-in for Prism."""

import runpy
import sys
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from scenes.aloud.voices.voice import SpeechError


@pytest.fixture
def backend(monkeypatch):
    backend = Mock(voices_count=2, voice=0, get_voice_language=["en-GB", "de-DE"].__getitem__)
    context = SimpleNamespace(create_best=lambda: backend)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    return backend


def open_voice():
    return runpy.run_module("scenes.aloud.voices.prismatoid")["PrismVoice"]()


def test_it_speaks_with_a_voice_of_the_language(backend):
    backend.name = "OneCore"
    open_voice().say("Hallo", "de")
    assert (backend.voice, backend.output.mock_calls) == (1, [call("Hallo")])


def test_the_fallback_that_says_nothing_counts_as_no_voice(backend):
    backend.name = "UIA"
    with pytest.raises(SpeechError):
        open_voice()
