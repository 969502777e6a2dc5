"""Reasons in LumberJerks: the odds of a roll, who is ahead, and which answer comes."""

from collections.abc import Iterator

from game.coach import words
from game.coach.reasoner import Reasoner
from game.narration.lumberjerks.narrator import card_name
from game.rules import Event, Step
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import (
    AGAIN,
    BACK_AT_YA,
    BUTTERFINGERS,
    CHAINSAW,
    FERTILIZER,
    GROWTH,
    HIPPY,
    JERKS,
    RAIN_DANCE,
    REPELLENT,
    RUBBER_AXE,
    STAMPEDE,
    STICKY_FINGERS,
    SUPER_AXE,
    TREE,
    WILDLIFE,
    Card,
)
from game.rules.lumberjerks.odds import FACES, SUPER_AXE_BONUS, Swing
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.steps import CHOP, PLAYS, SKIP, Play, Shoo
from game.rules.lumberjerks.view import LumberJerksView
from game.text import Message, Value

_NEARLY_DOWN = TREE - 2
"""From here one roll can fell a tree."""


class LumberJerksReasoner(Reasoner[LumberJerksView, LumberJerksState]):
    """Compares the steps of one decision of LumberJerks. The die's odds need no trials."""

    def name(self, step: Step) -> Message | None:
        if step == CHOP:
            return words.A_CHOP
        if step == SKIP:
            return words.SKIPPING
        return card_name(step.card) if isinstance(step, Play) else None

    def plain_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        if _card(better) is _card(worse) and _target(better) is not None:
            yield from self._targets(better, worse)
            return
        yield from self._drawbacks(better, worse)
        if effect := self._effect(better):
            if self._is_enough(better, worse):
                yield words.SAVES.format(card=self.name(worse))
            elif effect != self._effect(worse):
                yield effect

    def lesser_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        if _card(worse) in JERKS and _card(better) is not _card(worse):
            yield words.KEEPS_JERK

    def harm(self, event: Event) -> float:
        match event:
            case events.TreeChanged(seat, before, after):
                lost = before - after if seat == self.seat else after - before
                return 2 + lost + after / TREE if lost > 0 else 0
            case events.ChopSettled(self.seat, die, swing) if not swing.chops(die):
                return 3.5
            case events.Landed(_, _, self.seat):
                return 1
        return 0

    def _drawbacks(self, better: Step, worse: Step) -> Iterator[Message]:
        """What speaks against the worse step by itself."""
        view, card = self.view, _card(worse)
        if view.is_wasted(worse) and not view.is_wasted(better):
            yield words.DOES_NOTHING
        if card is AGAIN and _card(better) not in JERKS:
            for thief, _, loot in view.loot:
                grows = loot in (RAIN_DANCE, FERTILIZER) and view.scores[self.seat]
                if grows or loot in (RUBBER_AXE, BUTTERFINGERS):
                    yield self._say(words.STOLEN_ANSWER, thief, card=card_name(loot))
        hindered = view.swing.hits < view.swing._replace(penalty=0).hits
        if hindered and view.needs and worse in (CHOP, PLAYS[AGAIN]) and _card(better) not in JERKS:
            yield words.POOR_ODDS.format(count=view.swing.hits)
        if card is BUTTERFINGERS and view.die:
            if bool(view.swing.chops(view.die)) == (view.chopper == self.seat):
                yield words.ROLL_SUITS_YOU
        elif card in JERKS and _card(better) not in JERKS:
            yield words.TOO_EARLY if max(view.scores) < _NEARLY_DOWN else words.KEEPS_JERK

    def _targets(self, better: Step, worse: Step) -> Iterator[Message]:
        """The same thing, done to one rival or another."""
        seat, other, view = _target(better), _target(worse), self.view
        assert seat is not None and other is not None
        if view.scores[seat] > view.scores[other]:
            yield self._say(words.CLOSER_TO_WINNING, seat, other=self.names[other])
        if _card(better) in WILDLIFE and self._rivals_hits(better) < self._rivals_hits(worse):
            yield self._wildlife_effect(better, seat)
        if (seat - view.chopper) % view.players < (other - view.chopper) % view.players:
            yield self._say(words.CHOPS_SOONER, seat, other=self.names[other])
        if effect := self._effect(better):
            yield effect

    def _effect(self, step: Step) -> Message | None:
        """What the step does for the seat."""
        view, card, target = self.view, _card(step), _target(step)
        if view.is_wasted(step):
            return None
        if step == CHOP or card is AGAIN:
            if needs := next(filter(view.fells, FACES), None):
                return words.COULD_FELL.format(needs=needs)
            return words.YOUR_ODDS.format(count=view.swing.hits)
        if step == SKIP or card is STAMPEDE:
            return words.CLEARS_WILDLIFE
        if card is RAIN_DANCE:
            rivals = (seat for seat in range(view.players) if seat != self.seat)
            target = max(rivals, key=view.scores.__getitem__)
        if target is None:
            return self._jerk_effect(card) if card else None
        if card in GROWTH:
            before = view.scores[target]
            after = max(0, before - GROWTH[card] - view.hippies[target])
            return self._say(words.SETS_BACK, target, before=before, after=after)
        if card in WILDLIFE:
            return self._wildlife_effect(step, target)
        assert card in (None, HIPPY, REPELLENT, STICKY_FINGERS)
        return self._say(words.STEALS if card is STICKY_FINGERS else words.HIPPY_HELPS, target)

    def _jerk_effect(self, card: Card) -> Message | None:
        view = self.view
        if card is SUPER_AXE:
            return words.HELPS_ROLL.format(bonus=SUPER_AXE_BONUS)
        if card is CHAINSAW:
            return words.CUTS_FOR_SURE
        if card is RUBBER_AXE:
            return self._say(words.CANNOT_HIT, view.chopper)
        if card is BACK_AT_YA and view.aim:
            return self._say(words.SENDS_BACK, view.chopper, card=card_name(view.aim.card))
        chopped = view.swing.chops(view.die or 0)
        if view.chopper == self.seat:
            is_best = view.fells(view.die or 0) or chopped == view.swing.chops(FACES[-1])
            return None if is_best else words.SECOND_TRY
        return self._say(words.UNDOES_HIT, view.chopper) if chopped else None

    def _wildlife_effect(self, step: Step, target: int) -> Message:
        hits = self._rivals_hits(step)
        if hits:
            return self._say(words.RIVALS_ODDS, target, count=hits)
        return self._say(words.CANNOT_HIT, target)

    def _rivals_hits(self, step: Step) -> int:
        """How many faces hit for the target, once the step's animal is at its tree."""
        assert isinstance(step, Play) and step.target is not None
        view = self.view
        return Swing(view.ruleset.penalty((*view.wildlife[step.target], step.card))).hits

    def _is_enough(self, better: Step, worse: Step) -> bool:
        """Whether the better step sends a weaker animal to the same tree."""
        penalties, card, other = self.view.ruleset.penalty_of, _card(better), _card(worse)
        if card not in penalties or other not in penalties:
            return False
        return _target(better) == _target(worse) and penalties[card] < penalties[other]

    def _say(self, sentence: Message, seat: int, **details: Value) -> Message:
        return sentence.format(name=self.names[seat], **details)


def _card(step: Step) -> Card | None:
    return step.card if isinstance(step, Play) else None


def _target(step: Step) -> int | None:
    return step.target if isinstance(step, Play | Shoo) else None
