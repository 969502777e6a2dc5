"""Cards for the kit's tests."""

from scenes.kit.motion.pieces import Piece, Pose
from scenes.kit.render.cards import CardBack, CardFace

BACK = CardBack("awimbawe/back")
MOUSE, SNAKE = (CardFace("#ffffff", f"awimbawe/{name}", name) for name in ("mouse", "snake"))


def piece(picture, x, zone):
    return Piece(picture, Pose((x, 0)), zone)
