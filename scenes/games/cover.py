"""A game's cover as a small picture."""

from scenes.games.catalogue import LISTINGS
from scenes.kit.render.cards import Vignette


def cover(game: str, w: float, h: float) -> Vignette:
    return Vignette(w, h, min(w, h) * 0.16, LISTINGS[game].cover)
