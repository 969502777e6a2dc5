"""LumberJerks in motion."""

from dataclasses import replace

from game.narration.lumberjerks.words import CHOPPED
from game.rules import Event
from game.rules.events import GameEnded, StarterChosen
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import CHAINSAW, JERKS, RAIN_DANCE, TREE, Card
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks import effects, reactions, readout, tree, words
from scenes.games.lumberjerks.camp import Camp
from scenes.games.lumberjerks.lumberjack import STRIKE
from scenes.games.lumberjerks.pieces import HEAP, card_piece, lay_out
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import timing
from scenes.kit.motion.effects import pop, shout, travel
from scenes.kit.motion.pieces import Piece, placed
from scenes.kit.motion.script import Script
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Motion

_WIND_UP = 0.5
_SUM = 0.6
"""How long a roll's sum is shown before the axe falls."""
_FLIGHT = 0.85
"""Seconds in which a card flies to a rival's tree."""


class LumberJerksMotion(Motion[LumberJerksView]):
    """Throws the die, swings the axes, and strips the trees or lets them grow."""

    def __init__(
        self, context: TableContext[LumberJerksView], stage: Stage[LumberJerksView], camp: Camp
    ) -> None:
        super().__init__(context, stage)
        self._camp = camp

    @property
    def busy(self) -> bool:
        return self._camp.moving

    def update(self, seconds: float, real_seconds: float) -> None:
        self._camp.update(seconds, real_seconds)

    def shows_hands(self, event: Event) -> bool:
        """Anybody may play a Jerk card in the very first turn."""
        return isinstance(event, events.Dealt)

    def lay_down(self, event: Event, view: LumberJerksView) -> None:
        if isinstance(event, events.Played):
            self.stage.lay_down(_before_discarding(view), self._held_up(None))
        elif isinstance(event, events.Aimed):
            self.stage.lay_down(replace(view, aim=None), self._held_up(None))

    def perform(self, event: Event, view: LumberJerksView) -> Script:
        reactions.cue(self.context, event, view)
        match event:
            case events.Dealt():
                yield from self._deal(view)
            case StarterChosen(seat):
                yield from self._camp.roll_off.perform(self.stage, seat)
            case events.ChopAnnounced(seat):
                self.stage.set_view(view)
                yield from self._wind_up(seat)
            case events.Rolled(_, die):
                yield from self._roll(die, view)
            case events.ChopSettled():
                yield from self._swing(event, view)
            case events.TreeChanged():
                yield from self._turn_tree_cards(event, view)
            case events.Skipped(seat, swing):
                self.stage.add(
                    shout(words.SKIPPED, self.context.spot("tree", seat).center, 38, theme.CREAM)
                )
                yield timing.READ * (1 if swing.needs() else 2.2)
            case GameEnded((winner,)):
                yield from self._camp.ending.perform(self.stage, winner, view)
            case events.TurnBegan() | events.Passed():
                yield from self.stage.show(view)
                yield timing.READ if isinstance(event, events.Passed) else timing.BEAT / 2
            case _:
                yield from self._perform_card(event, view)

    def _perform_card(self, event: Event, view: LumberJerksView) -> Script:
        deck, discards = self.context.map["deck"].center, self.context.map["discards"].center
        match event:
            case events.Drew():
                self.stage.sound("deal")
                yield from self.stage.show(view, seconds=1.4 * timing.MOVE, source=deck)
            case events.Shuffled():
                self.stage.sound("slide")
                yield from self.stage.show(view, seconds=2 * timing.MOVE, sink=deck)
            case events.Played():
                yield from self._play(event, view)
            case events.Aimed():
                self.stage.sound("whoosh")
                self.stage.arrange(view, _FLIGHT * 0.8)
                yield _FLIGHT
            case events.Landed():
                self._drop_lowest_discard(view)
                yield from self.stage.show(view, seconds=1.4 * timing.MOVE)
                self.stage.sound("place")
            case events.WildlifeLeft():
                self.stage.sound("slide")
                yield from self._send_off(view, discards)
            case _:
                self.stage.sound("roar" if isinstance(event, events.Stampeded) else "whoosh")
                yield from self.stage.show(view, seconds=timing.FLOURISH)
                yield timing.BEAT

    def _deal(self, view: LumberJerksView) -> Script:
        self.stage.sound("deal")
        yield from self.stage.show(view, seconds=0.5, source=self.context.map["deck"].center)
        yield timing.BEAT

    def _wind_up(self, seat: int) -> Script:
        """At a shared screen the time to call follows, and the motion runs on through it."""
        self._camp.jacks[seat].wind_up(_WIND_UP)
        if self.context.shared:
            self._camp.die.wind_up(2 * _WIND_UP, self.stage.board.reduced_motion)
        elif not self._camp.die.flung:
            self._camp.die.wind_up(_WIND_UP, self.stage.board.reduced_motion)
            yield _WIND_UP

    def _roll(self, die: int, view: LumberJerksView) -> Script:
        self._camp.die.roll(die, self.stage.board.reduced_motion)
        yield lambda: not self._camp.die.moving
        self.stage.set_view(view)
        self._camp.keep_sum(readout.sum_of(view))
        yield 0 if self.context.shared else _SUM

    def _swing(self, chop: events.ChopSettled, view: LumberJerksView) -> Script:
        jack, fir = self._camp.jacks[chop.seat], self.context.spot("tree", chop.seat)
        self.stage.set_view(view)
        self._camp.keep_sum(readout.sum_of(view))
        if chop.outcome is Outcome.MISS:
            jack.miss()
            self.stage.sound("whoosh")
            self.stage.add(shout(words.MISS, fir.center, 36, theme.CREAM))
        elif chop.outcome is Outcome.BOUNCED:
            jack.bounce()
            self.stage.sound("bounce")
            self.stage.add(shout(words.BOING, fir.center, 36, "#ff9ecb"))
        else:
            jack.strike()
        yield STRIKE if chop.outcome in (Outcome.HIT, Outcome.CRITICAL) else timing.FLOURISH
        self._camp.die.put_back(chop.die)
        if chop.outcome is Outcome.CRITICAL:
            self.stage.sound("critical")
            self.stage.add(effects.flash(fir.at(0.5, 0.7)))
            self.stage.add(effects.chips(fir.at(0.5, 0.7), 30, 280))
            # "Timber!" is about to be called in the same place.
            if view.scores[chop.seat] + view.swing.chops(chop.die) < TREE:
                at = effects.on_stage(fir.at(0.5, 0.25), 210)
                self.stage.add(shout(words.CRITICAL, at, 56, seconds=1.5))

    def _turn_tree_cards(self, change: events.TreeChanged, view: LumberJerksView) -> Script:
        """One at a time, and the score with them."""
        seat, fir = change.seat, self.context.spot("tree", change.seat)
        self._count_aloud(change, change.before)
        if change.cause is CHAINSAW:
            saw = Box.around(tree.bough_at(fir, change.after), fir.w)
            self.stage.sound("sizzle")
            self.stage.add(
                travel(self.context.art("chainsaw"), saw.at(-0.5, 0.5), saw.at(1, 0.5), 120, hops=9)
            )
            yield timing.FLOURISH / 2
        elif change.cause is RAIN_DANCE:
            self.stage.add(effects.rain(fir.inset(-20, 0)))
            yield timing.BEAT
        if change.hippy:
            self.stage.add(pop(self.context.figure("family-hippy", 70), fir.at(0.5, 0.3)))
        way = 1 if change.after > change.before else -1
        for chopped in range(change.before + way, change.after + way, way):
            level = max(chopped, chopped - way)
            at = tree.bough_at(fir, level)
            if way > 0 and level < TREE:
                self._cut_off(seat, level)
            self.stage.sound("chop" if way > 0 else "grow")
            self.stage.add(effects.chips(at) if way > 0 else effects.leaves(at))
            scores = (*view.scores[:seat], chopped, *view.scores[seat + 1 :])
            self.stage.arrange(replace(view, scores=scores), 1.3 * timing.MOVE)
            self._count_aloud(change, chopped)
            yield self.stage.landed
        self.stage.set_view(view)
        yield timing.READ if change.after == change.before else timing.BEAT / 2

    def _count_aloud(self, change: events.TreeChanged, chopped: int) -> None:
        """Says the count so far. The event's own line has the final count, and comes last."""
        name = self.context.names[change.seat]
        so_far = CHOPPED.format(name=name, after=chopped, tree=TREE)
        self.stage.say(so_far if chopped < change.after else "")

    def _cut_off(self, seat: int, level: int) -> None:
        for sprite in list(self.stage.board.sprites):
            if sprite.piece.zone == ("tree", seat, level):
                self.stage.board.remove(sprite)
                self.stage.add(effects.falling(sprite.piece))

    def _play(self, played: events.Played, view: LumberJerksView) -> Script:
        """Held up for all to read, unless the only person there has played it."""
        if self.context.people != [played.seat]:
            before = lay_out(self.context, _before_discarding(view))
            self.stage.sound("flip")
            self.stage.board.arrange(
                [*before, self._held_up(played.card)], seconds=1.4 * timing.MOVE
            )
            if played.card in JERKS:
                self.stage.add(shout(words.JERK, self.context.spot("tree", played.seat).center, 52))
            yield timing.READ * (1.7 if played.card in JERKS else 0.7)
        self._drop_lowest_discard(view)
        yield from self.stage.show(view)
        self.stage.sound("place")

    def _held_up(self, card: Card | None) -> Piece:
        pose = placed(self.context.back, self.context.map["spotlight"])
        return card_piece(self.context, card, pose, "spotlight")

    def _send_off(self, view: LumberJerksView, discards: Point) -> Script:
        """The figures run to the discards, and are cards again there."""
        staying = replace(view, discards=self.stage.view.discards)
        self.stage.board.arrange(
            lay_out(self.context, staying), seconds=2 * timing.MOVE, sink=discards
        )
        yield self.stage.landed
        self.stage.lay(view)

    def _drop_lowest_discard(self, view: LumberJerksView) -> None:
        """Takes away the lowest discard unseen, or the board would lift it to the top."""
        heap = [sprite for sprite in self.stage.board.sprites if sprite.piece.zone == "discards"]
        coming = len(view.discards) - len(self.stage.view.discards)
        for sprite in heap[: max(0, len(heap) + coming - HEAP)]:
            self.stage.board.remove(sprite)


def _before_discarding(view: LumberJerksView) -> LumberJerksView:
    return replace(view, discards=view.discards[:-1])
