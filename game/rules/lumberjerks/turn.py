"""The course of a turn: its chops, its draws, its cards, and who is asked in between."""

from collections.abc import Sequence, Set

from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import (
    AGAIN,
    BACK_AT_YA,
    BEFORE_ROLL_JERKS,
    BUTTERFINGERS,
    HAND_SIZE,
    HIPPY,
    JERKS,
    RUBBER_AXE,
    STICKY_FINGERS,
    SUPER_AXE,
    TREE,
    Card,
)
from game.rules.lumberjerks.choices import RIVALS, jerk_plays
from game.rules.lumberjerks.effects import Effects
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.odds import FACES, SHOO_FACE, cards_chopped
from game.rules.lumberjerks.view import Phase, Theft
from game.rules.seats import CHANCE, ONLOOKER, clockwise
from game.rules.state import ResponseWindow
from game.rules.steps import PASS

START, ROLL, ROLLED, CARD, AIMED = Phase.START, Phase.ROLL, Phase.ROLLED, Phase.CARD, Phase.AIMED
_OUTCOMES = (Outcome.MISS, Outcome.HIT, Outcome.CRITICAL)


class Turn(Effects):
    """Moves a turn along. Each public method takes one legal step, unchecked."""

    __slots__ = ()

    def chop(self) -> None:
        self.phase, self.actor = ROLL, CHANCE
        if self.watched:
            self._tell(events.ChopAnnounced(self.chopper, self.swing, self.again))
        self._go_round(self.chopper + 1)

    def skip(self) -> None:
        if self.watched:
            self._tell(events.Skipped(self.chopper, self.swing))
        self._clear_wildlife(self.chopper)
        self._begin_turn(self.chopper + 1)

    def roll(self, die: int) -> None:
        self.die, self.phase = die, ROLLED
        if self.watched:
            self._tell(events.Rolled(self.chopper, die, self.swing))
            self._invite(clockwise(self.chopper, self.players), {BUTTERFINGERS})
        for hand in self.hands:
            if BUTTERFINGERS in hand:
                self.actor = self.hands.index(hand)
                return
        self._settle_chop()

    def play(self, card: Card, target: int | None = None) -> None:
        seat = self.actor
        self._give_up(seat, card)
        if target is not None:
            self.attackers[target] = seat
        if card in JERKS:
            self._play_jerk(seat, card, target)
        elif target is None:
            self.discards.append(AGAIN)
            self.again = True
            if self.watched:
                self._tell(events.Played(seat, card, None))
            self.chop()
        else:
            self.aim, self.phase, self.actor = (card, target), AIMED, CHANCE
            if self.watched:
                self._tell(events.Aimed(seat, card, target))
                self._invite([] if card is HIPPY else [target], {BACK_AT_YA})
            if card is not HIPPY and BACK_AT_YA in self.hands[target]:
                self.actor = target
            else:
                self._land_aim(sent_back=False)

    def decline(self) -> None:
        """Says `pass`."""
        seat, phase = self.actor, self.phase
        if phase is ROLL:
            self._ask_from(seat + 1)
        elif phase is CARD:
            self.sure_jerks[seat] = len(self.hands[seat])
            if self.watched:
                self._tell(events.Passed(seat))
            self._begin_turn(seat + 1)
        else:
            self.actor = CHANCE
            if phase is ROLLED:
                self._settle_chop()
            else:
                self._land_aim(sent_back=False)

    def shoo(self, target: int) -> None:
        self._move_hippy(self.chopper, target, by_repellent=False)
        self._after_chop()

    def pick(self, card: Card) -> None:
        assert self.theft
        thief, victim, self.phase = self.theft
        self.theft, self.actor = None, thief
        self._steal(thief, victim, card)
        if self.phase is ROLL:
            self._go_round(thief)

    def _begin_turn(self, seat: int) -> None:
        self.actor = self.chopper = seat % self.players
        self.phase = START
        self.again = self.super_axe = self.rubber_axe = False
        if self.watched:
            self._tell(events.TurnBegan(self.chopper))

    def _go_round(self, first: int) -> None:
        """Gives the chopper's rivals, from `first` on, their chance before the roll."""
        if self.watched:
            rivals = RIVALS[self.players][self.chopper]
            self._invite(rivals[rivals.index(first % self.players) :], BEFORE_ROLL_JERKS)
        self._ask_from(first)

    def _invite(self, seats: Sequence[int], answers: Set[Card]) -> None:
        """Opens a window for those of the seats that, for all anybody knows, hold an answer."""
        if not answers.isdisjoint(set(self.ruleset.deck) - set(self.discards)):
            decisive = self.phase is AIMED or self.view(ONLOOKER).fells(FACES[-1])
            holding = tuple(seat for seat in seats if self.hands[seat])
            self._open_window(ResponseWindow(holding, PASS, self.phase is ROLL, decisive))

    def _ask_from(self, seat: int) -> None:
        """Asks the next rival that can play a Jerk card. After the last, the die is rolled."""
        while (seat := seat % self.players) != self.chopper:
            if not JERKS.isdisjoint(self.hands[seat]) and jerk_plays(self, seat, RUBBER_AXE):
                self.actor = seat
                return
            seat += 1
        self.actor = CHANCE

    def _play_jerk(self, seat: int, card: Card, target: int | None) -> None:
        self.discards.append(card)
        self.super_axe |= card is SUPER_AXE
        self.rubber_axe |= card is RUBBER_AXE
        if self.watched:
            self._tell(events.Played(seat, card, target))
        if card is BUTTERFINGERS:
            self.phase, self.actor = ROLL, CHANCE
        elif card is BACK_AT_YA:
            self._land_aim(sent_back=True)
        elif card is STICKY_FINGERS and target is not None:
            self.theft = Theft(seat, target, self.phase)
            self.phase, self.actor = Phase.PICK, CHANCE
        else:
            self._apply_jerk(seat, card, target)
            if self.phase is ROLL:
                self._go_round(seat)

    def _land_aim(self, sent_back: bool) -> None:
        assert self.aim
        card, target = self.aim
        self._land(card, self.chopper if sent_back else target)
        self._begin_turn(self.chopper + 1)

    def _settle_chop(self) -> None:
        seat, die = self.chopper, self.die
        wildlife = self.wildlife[seat]
        lost = self.ruleset.penalty(wildlife) if wildlife else 0
        cards = cards_chopped(die, lost, self.super_axe, self.rubber_axe)
        if self.watched:
            outcome = Outcome.BOUNCED if self.rubber_axe else _OUTCOMES[cards]
            self._tell(events.ChopSettled(seat, die, self.swing, wildlife, outcome))
        if cards:
            self._cut(seat, cards, None)
            self._clear_wildlife(seat)
        if self.scores[seat] == TREE:
            self._finish([seat])
        elif die == SHOO_FACE and self.hippies[seat]:
            self.phase, self.actor = Phase.SHOO, seat
        else:
            self._after_chop()

    def _after_chop(self) -> None:
        if self.again:
            self._begin_turn(self.chopper + 1)
        else:
            self._fill_hand()

    def _fill_hand(self) -> None:
        self.phase, self.actor = CARD, self.chopper
        hand = self.hands[self.chopper]
        while len(hand) < HAND_SIZE:
            if not self.deck:
                self.phase, self.actor = Phase.SHUFFLE, CHANCE
                return
            hand.append(self.deck.pop())
            if self.watched:
                self._tell(events.Drew(self.chopper, hand[-1]))
