"""What the cards do to trees and hands."""

from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import (
    CHAINSAW,
    FERTILIZER,
    GROW,
    GROWTH,
    HIPPY,
    JERKS,
    RAIN_DANCE,
    REPELLENT,
    STAMPEDE,
    TREE,
    Card,
)
from game.rules.lumberjerks.choices import RIVALS
from game.rules.lumberjerks.position import Position
from game.rules.lumberjerks.view import Loot


class Effects(Position):
    """Carries out what each card does to trees, wildlife, hippies and hands."""

    __slots__ = ()

    def _give_up(self, seat: int, card: Card) -> None:
        """Takes a card out of a hand in plain sight."""
        self.hands[seat].remove(card)
        if self.sure_jerks[seat] and card in JERKS:
            self.sure_jerks[seat] -= 1
        if card in self.unshuffled:
            place = self.unshuffled.index(card)
            self.unshuffled = self.unshuffled[:place] + self.unshuffled[place + 1 :]
        if self.loot:
            self._lose_track(seat, card, range(self.players))

    def _lose_track(self, holder: int, card: Card, witnesses: range | tuple[int, ...]) -> None:
        """Each witness who saw such a card leave the hand must take it for the one it lost."""
        loot = list(self.loot)
        for witness in witnesses:
            if (lost := Loot(holder, witness, card)) in loot:
                loot.remove(lost)
        self.loot = tuple(loot)

    def _steal(self, thief: int, victim: int, card: Card) -> None:
        self.hands[victim].remove(card)
        self.hands[thief].append(card)
        self.sure_jerks[victim] = max(0, self.sure_jerks[victim] - 1)
        self._lose_track(victim, card, (thief,))
        # The others do not see which card went, so they can no longer be sure of any.
        kept = [loot for loot in self.loot if loot.thief != victim or loot.victim == thief]
        self.loot = (*kept, Loot(thief, victim, card))
        if self.watched:
            self._tell(events.Stole(thief, victim, card))

    def _apply_jerk(self, seat: int, card: Card, target: int | None) -> None:
        """Does what a Jerk card does to the trees, if anything."""
        if target is None:
            if card is CHAINSAW:
                self._cut(seat, 1, card)
            elif card is RAIN_DANCE:
                for rival in RIVALS[self.players][seat]:
                    if self.scores[rival]:
                        self._grow(rival, card)
        elif card is FERTILIZER:
            self._grow(target, card)
        elif card is REPELLENT:
            self._move_hippy(seat, target, by_repellent=True)
        elif card is STAMPEDE:
            herd, self.wildlife[seat] = self.wildlife[seat], ()
            self.wildlife[target] += herd
            if self.watched:
                self._tell(events.Stampeded(seat, target, herd))

    def _land(self, card: Card, target: int) -> None:
        self.aim = None
        if card is GROW:
            self.discards.append(card)
        elif card is HIPPY:
            self.hippies[target] = True
        else:
            self.wildlife[target] += (card,)
        if self.watched:
            penalty = self.ruleset.penalty_of.get(card, 0)
            self._tell(events.Landed(self.chopper, card, target, penalty))
        if card is GROW:
            self._grow(target, card)

    def _cut(self, seat: int, cards: int, cause: Card | None) -> None:
        before = self.scores[seat]
        self.scores[seat] = min(TREE, before + cards)
        if self.watched:
            self._tell(events.TreeChanged(seat, before, self.scores[seat], cause))

    def _grow(self, seat: int, cause: Card) -> None:
        before = self.scores[seat]
        after = self.scores[seat] = max(0, before - GROWTH[cause] - self.hippies[seat])
        if self.watched:
            helped = before - after > GROWTH[cause]
            self._tell(events.TreeChanged(seat, before, after, cause, helped))

    def _clear_wildlife(self, seat: int) -> None:
        if gone := self.wildlife[seat]:
            self.wildlife[seat] = ()
            self.discards += gone
            if self.watched:
                self._tell(events.WildlifeLeft(seat, gone))

    def _move_hippy(self, seat: int, target: int, by_repellent: bool) -> None:
        self.hippies[seat], self.hippies[target] = False, True
        if self.watched:
            self._tell(events.HippyMoved(seat, target, by_repellent))
