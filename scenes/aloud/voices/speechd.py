"""Speaks on Linux through Speech Dispatcher, which the screen reader Orca uses too."""

from ctypes import CDLL, CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_int, c_size_t

from scenes.aloud.voices.voice import SpeechError

# Not written into the call, where PyInstaller would find it and bundle the builder's copy.
_LIBRARY = "libspeechd.so.2"
_THREADED = 1
_QUEUED = 2
"""SPD_MESSAGE, the priority at which no text cuts an earlier one short."""
_END, _CANCEL = 2, 8
_Callback = CFUNCTYPE(None, c_size_t, c_size_t, c_int)


class _Connection(Structure):
    """The public head of libspeechd's SPDConnection."""

    _fields_ = (("on_begin", _Callback), ("on_end", _Callback), ("on_cancel", _Callback))


class SpeechdVoice:
    """One connection to the server that SPEECHD_ADDRESS names, or else to the user's own."""

    def __init__(self, autospawn: bool = True) -> None:
        """With `autospawn`, the server is started if it is not running."""
        self._library = library = CDLL(_LIBRARY)
        library.spd_open2.restype = POINTER(_Connection)
        error = c_char_p()
        self._connection = library.spd_open2(
            b"wildtable", b"main", None, _THREADED, None, int(autospawn), byref(error)
        )
        if not self._connection:
            raise SpeechError(error.value)
        self._language = ""
        self._last_given = self._last_ended = 0
        self._callback = _Callback(self._note_end)
        self._connection.contents.on_end = self._connection.contents.on_cancel = self._callback
        for event in (_END, _CANCEL):
            self._call("spd_set_notification_on", event)

    @property
    def speaking(self) -> bool:
        return self._last_ended < self._last_given

    def say(self, text: str, language: str) -> None:
        if language != self._language:
            self._call("spd_set_language", language.encode())
            self._language = language
        self._last_given = self._call("spd_say", _QUEUED, text.encode(errors="replace"))

    def hush(self) -> None:
        self._call("spd_cancel")
        self._last_given = 0

    def close(self) -> None:
        self._library.spd_close(self._connection)

    def _note_end(self, message: int, _client: int, _event: int) -> None:
        self._last_ended = max(self._last_ended, message)

    def _call(self, function: str, *arguments: object) -> int:
        result: int = self._library[function](self._connection, *arguments)
        if result < 0:
            raise SpeechError(function)
        return result
