"""Tells Jalape-NO!"""

from game.narration.jalape_no import words
from game.narration.narrator import Narrator
from game.rules import Event, Step
from game.rules.jalape_no import events
from game.rules.jalape_no.cards import PEPPERS, Card
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView
from game.text import Message, Value, listed


def card_name(card: Card) -> Message:
    names = words.PEPPER_CARDS if card.is_pepper else words.NUMBER_CARDS
    return names[card.colour].format(rank=card.rank)


class JalapeNoNarrator(Narrator[JalapeNoView]):
    """Puts the events, prompts and hints of Jalape-NO! into words."""

    def prompt(self, view: JalapeNoView) -> Message:
        if view.led is None:
            return self._say(words.PROMPT_LEAD, view.actor)
        hand, peppers = view.hands[view.actor], view.peppers[view.actor]
        owns_pepper = PEPPERS[view.led] in peppers
        if None in hand:
            sentence = words.PROMPT_UNSEEN
        elif any(card and card.colour is view.led for card in hand):
            sentence = words.PROMPT_FOLLOW_OR_PEPPER if owns_pepper else words.PROMPT_FOLLOW
        elif owns_pepper:
            sentence = words.PROMPT_DISCARD_OR_PEPPER
        else:
            sentence = words.PROMPT_DISCARD_OR_SHED if peppers else words.PROMPT_DISCARD
        return self._say(sentence, view.actor, colour=words.COLOURS[view.led])

    def suggest(self, step: Step, view: JalapeNoView) -> Message:
        assert isinstance(step, Play)
        return words.STEP_PLAY.format(card=card_name(step.card))

    def _tell(self, event: Event) -> Message | None:
        match event:
            case events.Dealt(number, rounds):
                return words.DEALT.format(round=number, rounds=rounds)
            case events.PepperLaidOut(seat, pepper):
                return self._say(words.PEPPER_LAID_OUT, seat, pepper)
            case events.MostPointsLead(seat):
                return self._say(words.MOST_POINTS, seat)
            case events.Played(seat, card, leads):
                return self._say(words.LEADS if leads else words.PLAYS, seat, card)
            case events.TrickDecided(winner, card, followed):
                return self._say(words.HIGHEST if followed else words.NOT_FOLLOWED, winner, card)
            case events.PeppersWon(winner, peppers):
                sentence = words.PEPPER_WON if len(peppers) == 1 else words.PEPPERS_WON
                colours = listed([words.COLOURS[pepper.colour] for pepper in peppers])
                return self._say(sentence, winner, peppers[0], colours=colours)
            case events.HandsRanOut((seat, *others)):
                return words.HANDS_RAN_OUT if others else self._say(words.HAND_RAN_OUT, seat)
            case events.LeftoversPiled(seat, cards):
                sentence = words.LEFTOVER if len(cards) == 1 else words.LEFTOVERS
                return self._say(sentence, seat, cards[0], count=len(cards))
            case events.RoundScored(number, _, points):
                costs = [self._say(words.COST, s, points=p) for s, p in enumerate(points) if p]
                return words.SCORED.format(round=number, costs=listed(costs))
        return None

    def _say(
        self, sentence: Message, seat: int, card: Card | None = None, **details: Value
    ) -> Message:
        return sentence.format(name=self.names[seat], card=card and card_name(card), **details)
