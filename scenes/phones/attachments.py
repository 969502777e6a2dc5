"""The pictures and texts that one sheet points to."""

from collections.abc import Callable
from functools import lru_cache, partial
from io import BytesIO
from zlib import adler32, crc32

import msgspec
import pygame

from game.phones.switchboard import Attachment
from game.rules import Ruleset
from game.teaching.rulebook import rulebook
from game.text import Language, current_language, speaking
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.pictures import Picture

_SCALE = 2.2
"""Pixels to a stage unit: a card is then sharp in a phone's hand, at about 15 kB."""


class Attachments:
    """Names each by what it shows, so that a name tells nothing that the picture does not."""

    def __init__(self, pictures: PictureCache) -> None:
        self.by_name: dict[str, Attachment] = {}
        self._pictures = pictures

    def picture(self, picture: Picture | None) -> str:
        """The address at which the phone finds it."""
        if picture is None:
            return ""
        w, h = picture.size
        # JPEG is a fifth of the size, and the page rounds a card's corners itself.
        kind = "jpeg" if picture.corner is not None and w < h else "png"
        return self._add(picture, f"image/{kind}", partial(self._encode, picture, kind))

    def rules(self, game: str, ruleset: Ruleset) -> str:
        return self._add((game, ruleset), "application/json", partial(_rules, game, ruleset))

    def _add(self, content: object, media_type: str, make: Callable[[], bytes]) -> str:
        language = current_language()

        def make_in_language() -> bytes:
            with speaking(language):
                return make()

        name = f"{_digest(content, language)}.{media_type.partition('/')[2]}"
        self.by_name[name] = Attachment(media_type, make_in_language)
        return f"/attachment/{name}"

    def _encode(self, picture: Picture, kind: str) -> bytes:
        file = BytesIO()
        pygame.image.save(picture.render(_SCALE, self._pictures), file, kind)
        return file.getvalue()


@lru_cache(maxsize=512)
def _digest(content: object, language: Language) -> str:
    described = f"{language.code} {content!r}".encode()
    return f"{crc32(described):08x}{adler32(described):08x}"


def _rules(game: str, ruleset: Ruleset) -> bytes:
    points = (point for chapter in rulebook(game, ruleset).chapters for point in chapter.points)
    return msgspec.json.encode([[str(point.head), str(point.text)] for point in points])
