"""Jungle Brunch in motion."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules import Event
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import BAT_DRAIN, CUB, TIGER, VULTURE, WARTHOG
from game.rules.jungle_brunch.diners import BESIDE, Diner, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words
from scenes.games.jungle_brunch import effects, words
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.faces import gain
from scenes.games.jungle_brunch.layout import JungleBrunchLayout
from scenes.games.jungle_brunch.queue import standing_room, zone
from scenes.kit.geometry import STAGE, Point
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, pop, shout, travel
from scenes.kit.motion.pieces import Piece, Pose
from scenes.kit.motion.script import Script
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Motion

_STRIDE = 1.6 * timing.MOVE
_MOUTHFUL_ZOOM = 0.6
_CIRCLING = 1.5 * timing.FLOURISH


class JungleBrunchMotion(Motion[JungleBrunchView]):
    """Acts out the lunch, one animal at a time."""

    def __init__(
        self,
        context: TableContext[JungleBrunchView],
        stage: Stage[JungleBrunchView],
        layout: JungleBrunchLayout,
        draft: Draft,
    ) -> None:
        super().__init__(context, stage)
        self._layout = layout
        self._draft = draft

    def reveal_label(self, event: Event) -> Words | None:
        return words.TURN_OVER if isinstance(event, events.Revealed) else None

    def perform(self, event: Event, view: JungleBrunchView) -> Script:
        self._draft.clear()
        match event:
            case events.DeckShuffled():
                yield from self.stage.show(view)
            case events.PlantTurnedUp():
                self.stage.sound("flip")
                yield from self.stage.show(view, source=self.context.map["plant-deck"].center)
            case events.HandFilled(seat):
                self.stage.sound("deal")
                yield from self.stage.show(
                    view, source=self.context.spot("seat", seat).at(0.08, 0.3)
                )
            case events.PairPlayed():
                yield from self.stage.show(view, seconds=_STRIDE)
                self.stage.sound("place")
                yield timing.BEAT
            case events.Revealed():
                yield from self._reveal(view)
            case events.RoundEnded():
                yield from self.stage.show(view)
                yield (1 + len(view.shown) / 3) * timing.READ
            case events.TableCleared():
                self.stage.sound("slide")
                yield from self.stage.show(view, seconds=_STRIDE)
            case _ if view.diners:
                yield from self._lunch(event, view)
                yield 0.7 * timing.READ
            case _:
                yield from self.stage.show(view, seconds=_STRIDE)
                yield timing.FLOURISH

    def _lunch(self, event: Event, view: JungleBrunchView) -> Script:
        match event:
            case events.HerdFormed(herd):
                self.stage.sound("slide")
                yield from self.stage.show(
                    replace(view, acting=herd.place), seconds=2 * timing.MOVE
                )
                self.stage.add(pop(self.context.figure("herd", 90), self._at(herd.place)))
            case events.BatLanded(bat, host):
                yield from self._land(bat, host, view)
            case events.NoHost(bat):
                x, y = self._at(bat.place)
                yield from self._dash("bat-flying", bat.place, (x + 400, y - 300), arc=60)
                yield from self.stage.show(view)
            case events.SnakesHissed(snakes, scared):
                yield from self._hiss(snakes, scared, view)
            case events.RanAway(runner):
                yield from self._run(runner, view)
            case events.FierceHunterTaken(seat):
                yield from self.stage.show(view, seconds=2 * timing.MOVE)
                plate = self.context.spot("seat", seat)
                at = plate.at(0.5, -0.2 if plate.y > STAGE.h / 2 else 1.35)
                self.stage.add(effects.placard(words.LEADS_NEXT, at, 2 * timing.READ))
                yield timing.READ
            case events.Ate():
                yield from self._eat(event, view)
            case events.Hunted():
                yield from self._hunt(event, view)
            case events.WentUnfed(diner) | events.CubLostMeal(diner) | events.NoPrey(diner):
                yield from self._go_hungry(diner, view)
            case _:
                yield from self.stage.show(view, seconds=2 * timing.MOVE)

    def _reveal(self, view: JungleBrunchView) -> Script:
        self.stage.say(words.TURNING)
        yield timing.BEAT
        self.stage.sound("flip")
        yield from self.stage.show(replace(view, diners=()), seconds=_STRIDE)
        self.stage.say("")
        yield 1.5 * timing.READ
        self.stage.sound("slide")
        self.stage.set_view(view)
        yield from self.stage.show(view, seconds=2 * timing.MOVE)
        yield timing.READ

    def _land(self, bat: Diner, host: Diner, view: JungleBrunchView) -> Script:
        perch = self._at(host.place)
        yield from self._dash("bat-flying", bat.place, perch, arc=30, hops=5)
        if host.strength is not None:
            self.stage.add(shout(words.LOSS.format(points=BAT_DRAIN), perch, 72))
            yield timing.FLOURISH
        yield from self.stage.show(view, seconds=2 * timing.MOVE)

    def _hiss(
        self, snakes: Iterable[Place], scared: Iterable[Place], view: JungleBrunchView
    ) -> Script:
        first = next(iter(snakes))
        yield from self._call(first)
        self.stage.sound("hiss")
        for snake in snakes:
            self.stage.add(
                pop(self.context.figure("snake-striking", 150), self._at(snake), timing.BEAT * 2)
            )
        yield timing.BEAT * 2
        for place in scared:
            self.stage.add(
                travel(self.context.art("snake-striking"), self._at(first), self._at(place), hops=3)
            )
        yield from self.stage.show(replace(view, acting=first))

    def _run(self, runner: Diner, view: JungleBrunchView) -> Script:
        yield from self._call(runner.place)
        (card,) = self.stage.lying(zone(runner.place))
        self.stage.sound("whoosh")
        self.stage.add(burst([self.context.figure("dirt", 50)], card.at, 5, 70, gravity=20))
        away = Pose((STAGE.right + 300, card.at[1] - 60), card.pose.zoom, 25)
        yield from self._carry({card: replace(card, pose=away)}, 1.4 * timing.FLOURISH)
        yield from self.stage.show(replace(view, acting=runner.place))

    def _eat(self, event: events.Ate, view: JungleBrunchView) -> Script:
        place, species = event.eater.place, event.eater.animal.species
        yield from self._call(place)
        plant = [
            p for p in self.stage.lying(("plants", event.plant.kind)) if p.about == event.plant
        ][-1]
        if species is CUB:
            parent = self._at(BESIDE[place])
            self.stage.add(
                travel(self.context.art("cub-trotting"), self._at(place), parent, 110, 0.5, hops=3)
            )
            yield 0.45
            self.stage.add(travel(self.context.art("cub-trotting"), parent, plant.at, 110, hops=5))
            yield timing.FLOURISH
        elif species is WARTHOG:
            yield from self._dash("warthog-digging", place, plant.at, hops=4)
            self.stage.sound("thud")
            self.stage.add(burst([self.context.figure("dirt", 56)], plant.at, 7, 80))
            yield timing.BEAT
        yield from self._swallow([plant], event.eater, event.plant.points, view)

    def _hunt(self, event: events.Hunted, view: JungleBrunchView) -> Script:
        hunter, prey = event.hunter, event.prey
        (card,) = catch = self.stage.lying(zone(prey.place))
        if hunter.animal.species is TIGER:
            self.stage.sound("roar")
            yield from self._dash("tiger-pouncing", hunter.place, card.at, arc=30, size=170)
        else:
            yield from self._circle(hunter.place)
            self.stage.sound("whoosh")
            sky, dive = self._sky(), timing.FLOURISH * 0.7
            self.stage.add(
                travel(
                    self.context.art("vulture-flying"), sky, card.at, 160, dive, ease=timing.ease_in
                )
            )
            yield dive * 0.9
        self.stage.sound("thud")
        self.stage.add(pop(self.context.figure("claws", 130), card.at, timing.FLOURISH, rise=0))
        yield timing.FLOURISH * 0.6
        for stolen, _ in hunter.meal[1:]:
            catch.append(
                [p for p in self.stage.lying(("food", prey.place.seat)) if p.about == stolen][-1]
            )
        yield from self._swallow(catch, hunter, sum(food.points for food in hunter.meal), view)

    def _swallow(
        self, cards: list[Piece], eater: Diner, points: int, view: JungleBrunchView
    ) -> Script:
        """The food goes to the animal, then on to its seat's pile, and only then counts."""
        (x, y), seat = self._at(eater.place), eater.place.seat
        mouthfuls = {
            card: replace(
                card,
                pose=Pose((x + 22 - 40 * index, y + 20), _MOUTHFUL_ZOOM, 8),
                zone=("food", seat),
                marks=(),
            )
            for index, card in enumerate(cards)
        }
        yield from self._carry(mouthfuls, _STRIDE)
        self.stage.sound("munch")
        yield 1.5 * timing.BEAT
        yield from self.stage.show(view, seconds=2 * timing.MOVE)
        self.stage.add(shout(gain(points), self.context.spot("food", seat).at(0.5, 0.3), 36))

    def _go_hungry(self, diner: Diner, view: JungleBrunchView) -> Script:
        if diner.animal.species is VULTURE:
            yield from self._circle(diner.place)
        yield from self._call(diner.place)
        self.stage.sound("bounce")
        self.stage.add(
            pop(self.context.figure("hungry", 96), self._at(diner.place), 1.4 * timing.READ)
        )
        yield from self.stage.show(replace(view, acting=diner.place))
        yield timing.BEAT

    def _circle(self, vulture: Place) -> Script:
        yield from self._dash("vulture-flying", vulture, self._sky(), size=160)
        self.stage.add(effects.circling(self.context.art("vulture-flying"), self._sky(), _CIRCLING))
        yield _CIRCLING * 0.9

    def _dash(
        self, figure: str, place: Place, goal: Point, arc: int = 0, hops: int = 0, size: int = 130
    ) -> Script:
        """The animal leaves its card as a figure. This ends as it reaches the goal."""
        yield from self._call(place)
        self.stage.add(
            travel(self.context.art(figure), self._at(place), goal, size, arc=arc, hops=hops)
        )
        yield timing.FLOURISH * 0.85

    def _call(self, place: Place) -> Script:
        """Lights the animal whose turn it is."""
        yield from self.stage.show(replace(self.stage.view, acting=place, actor=place.seat))
        yield timing.BEAT

    def _carry(self, moves: dict[Piece, Piece], seconds: float) -> Script:
        """Moves one copy of each of these pieces over the others, which stay as they are."""
        others = self.stage.board.pieces
        for piece, moved in moves.items():
            sprite = self.stage.board.sprite_of(piece)
            assert sprite is not None
            sprite.send(moved, seconds, arc=not self.stage.board.reduced_motion)
            others.remove(piece)
        self.stage.board.arrange([*others, *moves.values()])
        yield self.stage.landed

    def _at(self, place: Place) -> Point:
        return standing_room(
            self._layout.stall(self.stage.view, self.stage.view.front(place))
        ).center

    def _sky(self) -> Point:
        return self.context.map["plants"].at(0.5, 0.3)
