"""How the animals act out a lunch."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.rules import Event
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import BAT_DRAIN, TIGER, WARTHOG
from game.rules.jungle_brunch.diners import BESIDE, Diner, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import signed
from scenes.games.jungle_brunch.life import LEAF
from scenes.games.jungle_brunch.queue import zone
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Point
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, pop, shout
from scenes.kit.motion.pieces import Piece, Pose
from scenes.kit.motion.script import Script
from scenes.kit.render.pictures import Art
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.context import TableContext
from scenes.table.stage import Stage

_HOP = 0.38
_BITE = 0.24
_PAUSE = 0.6
"""Added to a scene that is over before its sentence can be read."""
_LEAPING_SIDE = 190


class LunchPlay:
    """Moves the figures of the queue through one scene for each event, and cues the cast."""

    def __init__(
        self, context: TableContext[JungleBrunchView], stage: Stage[JungleBrunchView]
    ) -> None:
        self._context, self._stage = context, stage

    def act(self, event: Event, view: JungleBrunchView) -> Script:
        match event:
            case events.Ate():
                yield from self._eat(event, view)
            case events.Hunted():
                yield from self._hunt(event, view)
            case events.BatLanded(bat, host):
                yield from self._land(bat, host, view)
            case events.SnakesHissed(snakes, scared):
                yield from self._hiss(snakes, scared, view)
            case events.RanAway(runner):
                yield from self._run(runner, view)
            case events.WentUnfed(diner) | events.CubLostMeal(diner) | events.NoPrey(diner):
                yield from self._go_hungry(diner, view)
            case events.HerdFormed(herd):
                self._stage.sound("slide")
                yield from self._stage.show(view, seconds=_HOP)
                self._stage.add(pop(self._context.figure("herd", 90), self._figure(herd.place).at))
                yield _PAUSE
            case _:
                self._stage.arrange(view, _HOP)
                yield timing.READ

    def _land(self, bat: Diner, host: Diner, view: JungleBrunchView) -> Script:
        self._stage.sound("whoosh")
        flier, target = self._call(bat.place), self._figure(host.place)
        self._context.cast.look_at(target.at)
        above = Pose(target.box.at(0.5, -0.35), 1.2)
        yield from self._carry({flier: replace(flier, pose=above)}, _HOP)
        yield from self._stage.show(view, seconds=_HOP)
        if host.strength is not None:
            at = self._figure(host.place).at
            self._stage.add(shout(signed(-BAT_DRAIN), at, 64))
            self._harm(bat.place.seat, host.place.seat)
        yield _PAUSE

    def _hiss(
        self, snakes: Sequence[Place], scared: Sequence[Place], view: JungleBrunchView
    ) -> Script:
        self._stage.sound("hiss")
        figures = [self._figure(snake) for snake in snakes]
        self._context.cast.look_at(figures[0].at)
        for place in scared:
            self._context.cast.react(place.seat, Expression.GASP)
        strikes = {
            snake: self._leaping(snake, "snake-striking", snake.box.at(0.7, 0.3))
            for snake in figures
        }
        yield from self._carry(strikes, timing.MOVE)
        yield _PAUSE
        yield from self._stage.show(view)

    def _run(self, runner: Diner, view: JungleBrunchView) -> Script:
        figure = self._call(runner.place)
        self._stage.sound("whoosh")
        self._stage.add(burst([self._context.figure("dirt", 50)], figure.at, 5, 70, gravity=20))
        self._context.cast.react(runner.place.seat, Expression.WINCE)
        self._context.cast.say(runner.place.seat, Occasion.SETBACK)
        away = replace(figure, pose=Pose((STAGE.right + 400, figure.at[1] - 30), 1, 18))
        yield from self._carry(self._escorted(runner, figure, away), timing.FLOURISH)
        self._take_away(runner.place)
        yield from self._stage.show(view)

    def _eat(self, event: events.Ate, view: JungleBrunchView) -> Script:
        eater, plant = event.eater, event.plant
        figure = self._call(eater.place)
        dish = [p for p in self._stage.lying(("plants", plant.kind)) if p.about == plant][-1]
        self._context.cast.look_at(dish.at)
        beside = dish.box.at(-0.3 if figure.at[0] < dish.at[0] else 1.3, 0.95)
        if digs := eater.animal.species is WARTHOG:
            arrived = self._leaping(figure, "warthog-digging", beside, 150)
        else:
            arrived = replace(figure, pose=Pose(beside, 0.85))
        yield from self._carry(self._escorted(eater, figure, arrived), _HOP)
        crumb = self._context.figure("dirt", 50) if digs else LEAF
        self._stage.add(burst([crumb], dish.at, 5, 70))
        yield from self._swallow([dish], arrived.at, eater.place.seat, plant.points, view)

    def _hunt(self, event: events.Hunted, view: JungleBrunchView) -> Script:
        hunter, prey = event.hunter, event.prey
        figure, victim = self._call(hunter.place), self._figure(prey.place)
        tiger = hunter.animal.species is TIGER
        self._context.cast.look_at(victim.at)
        self._context.cast.react(prey.place.seat, Expression.GASP)
        self._stage.sound("roar" if tiger else "whoosh")
        look = "tiger-pouncing" if tiger else "vulture-flying"
        down = self._leaping(figure, look, victim.box.at(0.5, 0.3))
        top = (figure.at[0] + victim.at[0]) / 2, victim.box.y - (50 if tiger else 130)
        up = replace(down, pose=Pose(top, 1.15))
        yield from self._carry({figure: up}, 1.2 * _HOP)
        yield from self._carry({up: down}, _BITE)
        self._stage.sound("thud")
        self._stage.add(pop(self._context.figure("claws", 130), victim.at, _PAUSE, rise=0))
        self._harm(hunter.place.seat, prey.place.seat)
        self._context.cast.say(prey.place.seat, Occasion.ANIMAL_CAUGHT)
        pile = self._stage.lying(("food", prey.place.seat))
        stolen = [[p for p in pile if p.about == card][-1] for card, _ in hunter.meal[1:]]
        points = sum(food.points for food in hunter.meal)
        yield from self._swallow([victim, *stolen], down.at, hunter.place.seat, points, view)

    def _swallow(
        self, catch: list[Piece], mouth: Point, seat: int, points: int, view: JungleBrunchView
    ) -> Script:
        """The food goes to the animal, then on to its seat's hamper, and only then counts."""
        self._stage.sound("munch")
        colour = theme.GOLD if points else theme.SAND
        self._stage.add(shout(signed(points), (mouth[0] + 84, mouth[1] - 44), 48, colour))
        mouthful = Pose(mouth, 0.6, 8)
        bites = {
            each: replace(each, pose=mouthful, zone=("food", seat), kind="card", marks=())
            for each in catch
        }
        yield from self._carry(bites, _BITE)
        yield from self._stage.show(view, seconds=1.25 * _HOP)
        self._context.cast.react(seat, Expression.GRIN if points else Expression.SULK)
        if points >= max(plant.points for plant in view.ruleset.plants):
            self._context.cast.say(seat, Occasion.GAIN)
        yield _BITE

    def _go_hungry(self, diner: Diner, view: JungleBrunchView) -> Script:
        figure = self._call(diner.place)
        self._context.cast.look_at(figure.at)
        self._stage.sound("bounce")
        self._stage.add(pop(self._context.figure("hungry", 80), figure.box.at(0.5, 0)))
        for angle in (-7, 7):
            tilted = replace(figure, pose=figure.pose._replace(angle=angle))
            yield from self._carry({self._figure(diner.place): tilted}, _BITE)
        if not diner.meal:
            self._context.cast.react(diner.place.seat, Expression.SULK)
        yield from self._stage.show(view, seconds=_BITE)
        yield timing.BEAT

    def _call(self, place: Place) -> Piece:
        """Lights the animal whose turn it is, and its owner's name."""
        self._stage.arrange(replace(self._stage.view, acting=place, actor=place.seat))
        return self._figure(place)

    def _escorted(self, diner: Diner, figure: Piece, moved: Piece) -> dict[Piece, Piece]:
        """An animal's move, with that of the rest of its herd or of the bat on its head."""
        place = BESIDE[diner.place] if diner.herd else diner.bat
        if place is None:
            return {figure: moved}
        escort = self._figure(place)
        x, y = Vector2(escort.at) + moved.at - figure.at
        along = replace(escort, pose=Pose((x, y), escort.pose.zoom * moved.pose.zoom))
        return {escort: along, figure: moved} if diner.herd else {figure: moved, escort: along}

    def _harm(self, culprit: int, victim: int) -> None:
        self._context.cast.react(victim, Expression.WINCE)
        if culprit != victim:
            self._context.cast.react(culprit, Expression.GRIN)
            self._context.cast.say(culprit, Occasion.PAYBACK)

    def _leaping(self, figure: Piece, look: str, goal: Point, side: float = _LEAPING_SIDE) -> Piece:
        """The animal in action, facing the way that it goes."""
        picture = Art(self._context.art(look), side, side, mirrored=goal[0] < figure.at[0])
        return replace(figure, picture=picture, pose=Pose(goal), marks=(), in_action=True)

    def _carry(self, moves: dict[Piece, Piece], seconds: float) -> Script:
        """Moves each key to its value, on top of the rest. Of equal pieces only one moves."""
        board = self._stage.board
        others = board.pieces
        for piece, moved in moves.items():
            sprite = board.sprite_of(piece)
            assert sprite is not None
            hops = moved.at != piece.at and not board.reduced_motion
            sprite.send(moved, seconds, arc=hops)
            others.remove(piece)
        board.arrange([*others, *moves.values()])
        yield self._stage.landed

    def _take_away(self, place: Place) -> None:
        sprite = self._stage.board.sprite_of(self._figure(place))
        assert sprite is not None
        self._stage.board.remove(sprite)

    def _figure(self, place: Place) -> Piece:
        (figure,) = self._stage.lying(zone(place))
        return figure
