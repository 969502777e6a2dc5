"""LumberJerks in words."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.narration.lumberjerks.narrator import card_name, odds
from game.rules.lumberjerks.cards import AGAIN, HIPPY, RUBBER_AXE, SUPER_AXE, TREE
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Message, Words, series
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.faces import tip
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Tip
from scenes.table.teller import Teller, labelled


class LumberJerksTeller(Teller[LumberJerksView]):
    """Tells the roll that is coming, and then each tree with its visitors."""

    places: ClassVar[Mapping[str, Message]] = {"wildlife": words.AT_TREE, "hippy": words.AT_TREE}

    def cards(self, view: LumberJerksView, seat: int) -> Iterator[Tip]:
        return (tip(card, view.ruleset) for card in view.hands[seat] if card)

    def table(self, view: LumberJerksView) -> Iterator[Words]:
        if not view.winners and view.phase not in (Phase.DEAL, Phase.FIRST):
            yield from self._turn(view)
        for seat, name in enumerate(self.names):
            yield labelled(words.PHONE_TREE.format(name=name), [_tree(view, seat)])
        yield from self.other_hands(view, map(len, view.hands))
        yield words.DECK.format(cards=view.deck_size)
        yield labelled(words.LAST_PLAYED, map(card_name, view.discards[:-4:-1]))

    def at_stake(self, view: LumberJerksView) -> Iterator[Words]:
        """The odds, when the choice is between chopping and skipping."""
        if view.phase is Phase.START and view.wildlife[view.chopper]:
            yield odds(view.swing, words.NEXT_ROLL)

    def lying_at(self, view: LumberJerksView, target: Box) -> Words:
        camps = {self.parts.context.spot("camp", seat): seat for seat in range(view.players)}
        return _tree(view, camps[target]) if target in camps else ""

    def prospects(self, piece: Piece) -> Iterator[Words]:
        """The caption on a card in a hand."""
        if piece.fanned:
            penalty = self.parts.context.ruleset.penalty_of.get(piece.about)
            wildlife = words.WILDLIFE_CAPTION.format(penalty=penalty)
            yield words.CAPTIONS.get(piece.about, wildlife)

    def _turn(self, view: LumberJerksView) -> Iterator[Words]:
        yield words.TURN_OF.format(name=self.names[view.chopper])
        if view.aim:
            label = words.PHONE_AIMED.format(name=self.names[view.aim.target])
            yield labelled(label, [card_name(view.aim.card)])
        if axes := [SUPER_AXE] * view.super_axe + [RUBBER_AXE] * view.rubber_axe:
            yield labelled(words.IN_PLAY, map(card_name, axes))
        if view.phase in (Phase.START, Phase.ROLL):
            yield odds(view.swing, words.NEXT_ROLL)
        elif view.phase is Phase.ROLLED:
            yield words.DIE_SHOWS.format(die=view.die)
        elif view.phase is Phase.CARD and AGAIN in view.hands[view.chopper]:
            yield odds(view.swing, words.ANOTHER_ROLL)


def _tree(view: LumberJerksView, seat: int) -> Words:
    visitors = map(card_name, (*view.wildlife[seat], *[HIPPY] * view.hippies[seat]))
    penalty = view.ruleset.penalty(view.wildlife[seat])
    chopped = words.PHONE_CHOPPED.format(chopped=view.scores[seat], tree=TREE)
    hindered = words.WILDLIFE_CAPTION.format(penalty=penalty) if penalty else ""
    return series(filter(None, [chopped, *visitors, hindered]))
