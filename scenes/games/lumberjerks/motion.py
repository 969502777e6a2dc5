"""LumberJerks in motion: each event as a little scene."""

from dataclasses import replace

from game.rules import Event
from game.rules.events import GameEnded, StarterChosen
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import CHAINSAW, JERKS, RAIN_DANCE, TREE
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks import effects, readout, words
from scenes.games.lumberjerks.layout import HEAP, LumberJerksLayout
from scenes.games.lumberjerks.lumberjack import STRIKE
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Point, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.effects import pop, shout, travel
from scenes.kit.motion.pieces import placed
from scenes.kit.motion.script import Script

WIND_UP = 0.5
SUM = 0.6
"""How long a roll's sum is shown before the axe falls."""
FLIGHT = 0.85
"""Of a card to a rival's tree."""


class LumberJerksMotion(LumberJerksLayout):
    def perform(self, event: Event, view: LumberJerksView) -> Script:
        """The motion of an opening is only begun here: the director's beat lasts it out."""
        match event:
            case events.Dealt():
                yield from self._deal(view)
            case StarterChosen(seat):
                yield from self._choose_starter(seat)
            case events.ChopAnnounced(seat):
                self.view = view
                self._wind_up(seat)
            case events.Rolled(_, die):
                yield from self._roll(die, view)
            case events.ChopSettled():
                yield from self._swing(event, view)
            case events.TreeChanged():
                yield from self._turn_tree_cards(event, view)
            case events.Skipped(seat, swing):
                self.add(shout(words.SKIPPED, self.spot("tree", seat).center, 38, theme.CREAM))
                yield timing.READ * (1 if swing.needs() else 2.2)
            case GameEnded((winner,)):
                yield from self._fell(winner, view)
            case events.TurnBegan() | events.Passed():
                yield from self.show(view)
                yield timing.READ if isinstance(event, events.Passed) else timing.BEAT / 2
            case _:
                yield from self._perform_card(event, view)

    def _perform_card(self, event: Event, view: LumberJerksView) -> Script:
        deck, discards = self.layout["deck"].center, self.layout["discards"].center
        match event:
            case events.Drew():
                self.sound("deal")
                yield from self.show(view, seconds=1.4 * timing.MOVE, source=deck)
            case events.Shuffled():
                self.sound("slide")
                yield from self.show(view, seconds=2 * timing.MOVE, sink=deck)
            case events.Played():
                yield from self._play(event, view)
            case events.Aimed():
                self.sound("whoosh")
                self.view = view
                self.board.arrange(self.pieces(view), seconds=FLIGHT * 0.8)
            case events.Landed():
                self._bury_discards(view)
                yield from self.show(view, seconds=1.4 * timing.MOVE)
                self.sound("place")
            case events.WildlifeLeft():
                self.sound("slide")
                yield from self._send_off(view, discards)
            case _:
                self.sound("roar" if isinstance(event, events.Stampeded) else "whoosh")
                yield from self.show(view, seconds=timing.FLOURISH)
                yield timing.BEAT

    def _deal(self, view: LumberJerksView) -> Script:
        self.sound("deal")
        yield from self.show(view, seconds=0.5, source=self.layout["deck"].center)
        yield timing.BEAT

    def _choose_starter(self, starter: int) -> Script:
        """Chance has named the starter already, and the roll-off is made to agree with it."""
        if not self.starter_chosen:
            rng = self.die.rng
            best = rng.choice(FACES[3:])
            for seat in range(len(self.names)):
                die = best if seat == starter else rng.randrange(FACES[0], best)
                self.roller, self.remark = seat, words.ROLLS_OFF.format(name=self.names[seat])
                self.die.wind_up(timing.MOVE, reduced_motion=True)
                yield timing.MOVE
                self.die.roll(die, self.board.reduced_motion)
                yield lambda: not self.die.moving
                self.roll_off[seat] = die
                yield timing.BEAT
        self.roller, self.remark = starter, ""
        self.sound("trick")
        self.add(shout(words.STARTS, self.spot("tree", starter).center, 40))
        yield timing.READ
        self.roller, self.roll_off = None, {}
        self.die.put_back(FACES[0])

    def _wind_up(self, seat: int) -> None:
        self.jacks[seat].wind_up(WIND_UP)
        if self.beat and self.beat.callers:
            self.die.wind_up(2 * WIND_UP, self.board.reduced_motion)
        elif not self.die.flung:
            self.die.wind_up(WIND_UP, self.board.reduced_motion)

    def _roll(self, die: int, view: LumberJerksView) -> Script:
        self.die.roll(die, self.board.reduced_motion)
        yield lambda: not self.die.moving
        self.view, self.sum = view, readout.sum_of(view)

    def _swing(self, chop: events.ChopSettled, view: LumberJerksView) -> Script:
        jack, tree = self.jacks[chop.seat], self.spot("tree", chop.seat)
        self.view, self.sum = view, readout.sum_of(view)
        if chop.outcome is Outcome.MISS:
            jack.miss()
            self.sound("whoosh")
            self.add(shout(words.MISS, tree.center, 36, theme.CREAM))
        elif chop.outcome is Outcome.BOUNCED:
            jack.bounce()
            self.sound("bounce")
            self.add(shout(words.BOING, tree.center, 36, "#ff9ecb"))
        else:
            jack.strike()
        yield STRIKE if chop.outcome in (Outcome.HIT, Outcome.CRITICAL) else timing.FLOURISH
        self.die.put_back(chop.die)
        if chop.outcome is Outcome.CRITICAL:
            self.sound("critical")
            self.add(effects.chips(tree.at(0.5, 0.7), 30, 280))
            # "Timber!" is about to be called in the same place.
            if view.scores[chop.seat] + view.swing.chops(chop.die) < TREE:
                at = _on_stage(tree.at(0.5, 0.25), 210)
                self.add(shout(words.CRITICAL, at, 56, seconds=1.5))

    def _turn_tree_cards(self, change: events.TreeChanged, view: LumberJerksView) -> Script:
        """One at a time, and the score with them."""
        seat, tree = change.seat, self.spot("tree", change.seat)
        if change.cause is CHAINSAW:
            saw = self.tree_card(seat, change.after)
            self.sound("sizzle")
            self.add(travel(self.art("chainsaw"), saw.at(-0.5, 0.5), saw.at(1, 0.5), 120, hops=9))
            yield timing.FLOURISH / 2
        elif change.cause is RAIN_DANCE:
            self.add(effects.rain(tree.inset(-20, 0)))
            yield timing.BEAT
        if change.hippy:
            self.add(pop(self.figure("family-hippy", 70), tree.at(0.5, 0.3)))
        way = 1 if change.after > change.before else -1
        for chopped in range(change.before + way, change.after + way, way):
            at = self.tree_card(seat, max(chopped, chopped - way)).center
            self.sound("chop" if way > 0 else "grow")
            self.add(effects.chips(at) if way > 0 else effects.leaves(at))
            scores = (*view.scores[:seat], chopped, *view.scores[seat + 1 :])
            yield from self.show(replace(view, scores=scores), seconds=1.3 * timing.MOVE)
        self.view = view
        yield timing.READ if change.after == change.before else timing.BEAT / 2

    def _play(self, played: events.Played, view: LumberJerksView) -> Script:
        """Held up for all to read, unless the only person there has played it."""
        if self.people != [played.seat]:
            box = self.layout["spotlight"]
            card = self.card(played.card, placed(self.back, box), "spotlight")
            before = self.pieces(replace(view, discards=view.discards[:-1]))
            self.sound("flip")
            self.board.arrange([*before, card], seconds=1.4 * timing.MOVE)
            if played.card in JERKS:
                self.add(shout(words.JERK, self.spot("tree", played.seat).center, 52))
            yield timing.READ * (1.7 if played.card in JERKS else 0.7)
        self._bury_discards(view)
        yield from self.show(view)
        self.sound("place")

    def _send_off(self, view: LumberJerksView, discards: Point) -> Script:
        """The figures run to the discards, and are cards again there."""
        staying = replace(view, discards=self.view.discards)
        self.board.arrange(self.pieces(staying), seconds=2 * timing.MOVE, sink=discards)
        yield self.landed
        self.board.reset(self.pieces(view))
        self.view = view

    def _fell(self, winner: int, view: LumberJerksView) -> Script:
        tree = self.spot("tree", winner)
        way = 1 if tree.right + tree.h < STAGE.right else -1
        self.view = view
        if not self.board.reduced_motion:
            trunk = {("tree", winner, level) for level in range(2, TREE + 1)}
            self.board.arrange(piece for piece in self.pieces(view) if piece.zone not in trunk)
        self.add(effects.timber(tree, way))
        self.add(shout(words.TIMBER, _on_stage(tree.at(0.5, 0.2), 190), 84, seconds=2.4))
        yield effects.STANDS
        self.sound("timber")
        yield effects.FALLS
        for along in (0.3, 0.6, 0.9):
            self.add(effects.leaves((tree.center[0] + way * tree.h * along, tree.bottom), 9, 130))
        yield 1.2 * timing.READ
        yield from self.show(view)

    def _bury_discards(self, view: LumberJerksView) -> None:
        """Takes away the lowest discard unseen, or the board would lift it to the top."""
        heap = [sprite for sprite in self.board.sprites if sprite.piece.zone == "discards"]
        coming = len(view.discards) - len(self.view.discards)
        for sprite in heap[: max(0, len(heap) + coming - HEAP)]:
            self.board.sprites.remove(sprite)


def _on_stage(at: Point, margin: float) -> Point:
    return clamp(at[0], margin, STAGE.right - margin), at[1]
