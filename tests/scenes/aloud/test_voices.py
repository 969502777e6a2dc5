"""The Linux voice against a Speech Dispatcher of the test's own, and the thread around a voice."""

import shutil
import subprocess
import sys
from threading import Event
from time import monotonic, sleep

import pytest

from build.recording_voice import RecordingVoice
from scenes.aloud.speaker import Speaker
from scenes.aloud.voices.background import BackgroundVoice
from scenes.aloud.voices.speechd import SpeechdVoice
from scenes.aloud.voices.voice import SpeechError

needs_speechd = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("speech-dispatcher"),
    reason="Speech Dispatcher is not installed",
)
CONFIG = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


def until(condition):
    end = monotonic() + 30
    while not condition():
        assert monotonic() < end
        sleep(0.02)


def failed(voice):
    try:
        voice.speaking  # noqa: B018
    except SpeechError:
        return True
    return False


@pytest.fixture
def folder(tmp_path_factory, monkeypatch):
    """Holds the only socket that a voice may try. A socket's path must be short."""
    folder = tmp_path_factory.mktemp("spd")
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder / 'socket'}")
    return folder


@pytest.fixture
def server(folder):
    (folder / "modules").mkdir()
    (folder / "modules" / "espeak-ng.conf").touch()
    (folder / "speechd.conf").write_text(CONFIG)
    (folder / ".libao").write_text("default_driver=null\n")
    process = subprocess.Popen(
        [
            *(shutil.which("speech-dispatcher"), "--run-single", "--timeout", "60"),
            *("--communication-method", "unix_socket", "--socket-path", folder / "socket"),
            *("--config-dir", folder, "--pid-file", folder / "pid"),
            *("--log-dir", folder, "--log-level", "5"),
        ],
        env={"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        until((folder / "socket").exists)
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def voice(folder):
    voices = []

    def start():
        voices.append(BackgroundVoice(lambda: SpeechdVoice(autospawn=False)))
        return voices[-1]

    yield start
    for each in voices:
        each.close()


@needs_speechd
def test_sentences_reach_the_server_in_their_language_and_their_end_is_reported(
    server, folder, voice
):
    voice = voice()
    voice.say("Awimbawé: 100% <b>{0}</b>", "en")
    voice.say("Grüße", "de")
    assert voice.speaking
    until(lambda: not voice.speaking)
    log = (folder / "speech-dispatcher.log").read_text(errors="replace")
    assert log.index("Awimbawé: 100% <b>{0}</b>") < log.index("LANGUAGE de") < log.index("Grüße")
    assert log.count("702 END") >= 2
    voice.say("A word. " * 2000, "en")
    voice.hush()
    until(lambda: not voice.speaking)
    assert "CANCEL" in (folder / "speech-dispatcher.log").read_text(errors="replace")


@needs_speechd
def test_a_server_that_dies_is_noticed(server, voice):
    voice = voice()
    voice.say("One", "en")
    until(lambda: not voice.speaking)
    server.kill()
    server.wait()
    voice.say("Two", "en")
    until(lambda: failed(voice))


@needs_speechd
def test_a_server_that_is_not_there_is_noticed(voice):
    voice = voice()
    until(lambda: failed(voice))


def test_a_service_that_hangs_holds_nobody_up_and_counts_as_dead():
    released = Event()
    voice = BackgroundVoice(lambda: released.wait() and RecordingVoice(), patience=0.01)
    voice.say("One", "en")
    until(lambda: failed(voice))
    released.set()
    voice.close()


@pytest.mark.parametrize(("speaking", "seconds"), [(False, 1), (None, 3), (True, 6)])
def test_the_wait_follows_the_voice_or_else_the_length_of_the_words(speaking, seconds):
    voice = RecordingVoice()
    speaker, voice.speaking, waited = Speaker(voice), speaking, 0
    speaker.say(["x" * 32])
    while speaker.busy:
        speaker.update(1)
        waited += 1
    assert waited == seconds
