"""The faces of Awimbawé's cards."""

from dataclasses import dataclass
from functools import cache

from game.narration.awimbawe.narrator import card_name
from game.narration.awimbawe.words import ANIMALS
from game.rules import Ruleset
from game.rules.awimbawe.cards import CARDS, SKY, Card, Suit
from game.text import capitalized, lines, signed
from scenes.games.awimbawe import words
from scenes.games.awimbawe.figures import Heir
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.canvas import OffscreenCanvas
from scenes.kit.render.cards import CARD, CardFace, CardShaped, Sign, Vignette
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import title

_PORTRAITS = dict(enumerate(("mouse", "rhinoceros", "cheetah", "hyena", "snake", "elephant"), 1))
_BADGES = {
    Suit.GRASSLAND: "#2b7a43",
    Suit.DESERT: "#ffcf2e",
    Suit.MOUNTAIN: "#566074",
    Suit.PLAINS: "#6e3a1c",
    Suit.SKY: "#2368b8",
}


@cache
def face(card: Card) -> CardFace:
    land, eagle = card.suit.name.lower(), card.suit is SKY
    animal = _animal(card)
    crowns = [Sign("awimbawe/crown", size=20, step=17)] * card.crowns
    if card.crowns < 0:
        crowns = [Sign("awimbawe/crown-broken", step=21), Sign(text=worth(card), plate=theme.RED)]
    return CardFace(
        backdrop=f"awimbawe/land-{land}",
        portrait=f"awimbawe/{animal}",
        name=words.EAGLE if eagle else capitalized(ANIMALS[card.rank]),
        badge=str(card.rank),
        badge_colour=_BADGES[card.suit],
        edge=(Sign(f"awimbawe/suit-{land}", step=24), *crowns),
        badge_ink=_badge_ink(card.suit),
        emblem=f"awimbawe/powers/{animal}",
    )


def _animal(card: Card) -> str:
    return "eagle" if card.suit is SKY else _PORTRAITS[card.rank]


def _badge_ink(suit: Suit) -> theme.Colour:
    return theme.INK if suit is Suit.DESERT else theme.WHITE


def worth(*cards: Card) -> str:
    return signed(sum(card.crowns for card in cards)).removeprefix("+")


def tip(card: Card, blocked: bool = False) -> Tip:
    rule = words.EAGLE_RULE if card.suit is SKY else words.RULES[card.rank]
    crowns = words.CARD_CROWNS.format(crowns=worth(card))
    return Tip(
        capitalized(card_name(card)), lines([rule, crowns, words.BLOCKED if blocked else ""])
    )


def gallery(_: Ruleset) -> list[tuple[Picture, Tip]]:
    cards = [CARDS[name] for name in ("G1", "P2", "D3", "P4", "G5", "M6", "E7", "E10")]
    heirs = [(Heir(seat, bool(seat)), heir_tip(seat)) for seat in (0, 1)]
    return [*((face(card), tip(card)) for card in cards), *heirs]


def specimen(name: str, _: Ruleset) -> Picture:
    return face(CARDS[name])


def heir_tip(seat: int) -> Tip:
    return Tip(words.HEIRS[seat], words.HEIR_RULE)


@dataclass(frozen=True)
class WorthLabel(CardShaped):
    """Covers a won card, which is small, with its rank, suit, animal and crowns drawn large."""

    card: Card

    def paint(self, canvas: OffscreenCanvas) -> None:
        suit, land = self.card.suit, self.card.suit.name.lower()
        head, rest = CARD.inset(4).cut_top(44)
        foot, window = rest.cut_bottom(42)
        rank, sign = head.inset(1, -4).cut_left(52)
        crown, figure = foot.inset(1, -4).moved(0, 2).cut_left(34)
        canvas.panel(CARD, theme.CREAM, self.corner)
        canvas.draw(
            Vignette(window.w, window.h + 12, 6, f"awimbawe/land-{land}"), window.at(0.5, 0.37)
        )
        canvas.panel(head, _BADGES[suit], 6)
        canvas.art(f"awimbawe/{_animal(self.card)}", Box(18, window.bottom - 64, 64, 64))
        canvas.text(str(self.card.rank), rank, title(41, _badge_ink(suit)))
        canvas.art(f"awimbawe/suit-{land}", sign.inset(1))
        canvas.art("awimbawe/crown-broken" if self.card.crowns < 0 else "awimbawe/crown", crown)
        canvas.text(worth(self.card), figure, title(41, theme.INK))


@dataclass(frozen=True)
class Coil(CardShaped):
    """A snake round the card's animal. It leaves the number, the crowns and the name in view."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art("awimbawe/coil", Box(24, 12, 76, 106))


@dataclass(frozen=True)
class Buried(CardShaped):
    """Repeats the suit's shape beside the rank, on a card of which only the top shows."""

    suit: Suit

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art(f"awimbawe/suit-{self.suit.name.lower()}", Box.around((76, 17), 24))
