"""Tells LumberJerks."""

from collections.abc import Mapping, Sequence

from game.narration.lumberjerks import words
from game.narration.narrator import Narrator
from game.rules import Event, Step
from game.rules.lumberjerks import events, steps
from game.rules.lumberjerks.cards import GROW, HIPPY, JERKS, TREE, Card
from game.rules.lumberjerks.odds import FACES, Swing
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Message, Value, Words, percent


def card_name(card: Card) -> Message:
    return words.CARDS[card]


def odds(swing: Swing, sentences: Mapping[str, Message]) -> Message:
    """What a roll needs, in the sentence that fits: for SOME faces, a SIX, a SURE hit or NONE."""
    needs = swing.needs()
    case = {None: "NONE", FACES[0]: "SURE", FACES[-1]: "SIX"}.get(needs, "SOME")
    return sentences[case].format(needs=needs, chance=percent(swing.hits / len(FACES)))


def roll_sum(die: int, swing: Swing, wildlife: Sequence[Card]) -> Words:
    """How a result comes about: "4 − 2 fox = 2"."""
    if wildlife:
        line = words.SUM_WITH_BOTH if swing.super_axe else words.SUM_WITH_WILDLIFE
    elif swing.super_axe:
        line = words.SUM_WITH_AXE
    else:
        return str(die)
    return line.format(
        die=die,
        bonus=swing.bonus,
        penalty=swing.penalty,
        wildlife=words.ANIMALS[wildlife[0]] if len(wildlife) == 1 else words.WILDLIFE,
        result=str(swing.result(die)).replace("-", "−"),
    )


class LumberJerksNarrator(Narrator[LumberJerksView]):
    """Puts the events, prompts and hints of LumberJerks into words."""

    def prompt(self, view: LumberJerksView) -> Message:
        return self._say(
            self._question(view),
            view.actor,
            view.aim.card if view.aim else None,
            view.chopper,
            penalty=view.swing.penalty,
            die=view.die,
        )

    def suggest(self, step: Step, view: LumberJerksView) -> Message:
        match step:
            case steps.Chop():
                return words.STEP_CHOP
            case steps.Skip():
                return words.STEP_SKIP
            case steps.Play(card, target):
                line = words.STEP_PLAY if target is None else words.STEP_PLAY_ON
                return self._say(line, view.actor, card, target)
            case steps.Shoo(host):
                return self._say(words.STEP_SHOO, view.actor, target=host)
        return words.STEP_PASS

    def _question(self, view: LumberJerksView) -> Message:
        match view.phase:
            case Phase.START if not view.wildlife[view.chopper]:
                return words.PROMPT_CHOP
            case Phase.START:
                return words.PROMPT_CHOP_OR_SKIP if view.needs else words.PROMPT_MUST_SKIP
            case Phase.ROLL:
                return words.PROMPT_BEFORE_ROLL
            case Phase.ROLLED:
                own = view.actor == view.chopper
                return words.PROMPT_REROLL_OWN if own else words.PROMPT_REROLL
            case Phase.AIMED:
                return words.PROMPT_SEND_BACK
            case Phase.SHOO:
                return words.PROMPT_SHOO
        return words.PROMPT_PASS if JERKS.issuperset(view.hands[view.actor]) else words.PROMPT_CARD

    def _tell(self, event: Event) -> Message | None:
        match event:
            case events.Dealt():
                return words.DEALT
            case events.Skipped(seat, swing):
                line = words.SKIPS if swing.needs() else words.MUST_SKIP
                return self._say(line, seat, penalty=swing.penalty)
            case events.ChopAnnounced(seat, swing):
                return self._say(odds(swing, words.CHOPS), seat)
            case events.ChopSettled(seat, die, swing, wildlife, outcome):
                total = roll_sum(die, swing, wildlife)
                return self._say(words.SETTLED[outcome.name], seat, die=die, sum=total)
            case events.TreeChanged(seat, before, after):
                return self._say(_tree_line(event), seat, before=before, after=after, tree=TREE)
            case events.WildlifeLeft(seat):
                return self._say(words.WILDLIFE_LEFT, seat)
            case events.Drew(seat, card):
                return self._say(words.DREW if card else words.DREW_UNSEEN, seat, card)
            case events.Shuffled():
                return words.SHUFFLED
            case events.Passed(seat):
                return self._say(words.PASSED, seat)
        return self._tell_card(event)

    def _tell_card(self, event: Event) -> Message | None:
        match event:
            case events.Played(seat, card, target):
                plain = words.PLAYS if target is None else words.PLAYS_ON
                return self._say(words.PLAYED.get(card, plain), seat, card, target)
            case events.Aimed(seat, card, target):
                return self._say(
                    words.PLAYS_ON if card is GROW else words.SENDS, seat, card, target
                )
            case events.Landed(seat, card, target, penalty) if card is not GROW:
                line = words.HIPPY_LANDED if card is HIPPY else words.WILDLIFE_LANDED
                return self._say(line, seat, card, target, penalty=penalty)
            case events.Stampeded(seat, target):
                return self._say(words.STAMPEDED, seat, target=target)
            case events.Stole(seat, victim, loot):
                return self._say(words.STOLE if loot else words.STOLE_UNSEEN, seat, loot, victim)
            case events.HippyMoved(seat, target, by_repellent):
                line = words.REPELLED if by_repellent else words.SHOOED
                return self._say(line, seat, target=target)
        return None

    def _say(
        self,
        sentence: Message,
        seat: int,
        card: Card | None = None,
        target: int | None = None,
        **details: Value,
    ) -> Message:
        return sentence.format(
            name=self.names[seat],
            card=card and card_name(card),
            animal=card and words.ANIMALS.get(card),
            target=None if target is None else self.names[target],
            **details,
        )


def _tree_line(change: events.TreeChanged) -> Message:
    if change.after > change.before:
        return words.TIMBER if change.after == TREE else words.CHOPPED
    if change.after == change.before:
        return words.UNTOUCHED
    return words.GROWS_WITH_HIPPY if change.hippy else words.GROWS
