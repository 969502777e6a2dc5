"""The dialogs that show a set table's goals: before the game, and during it."""

from collections.abc import Sequence
from functools import partial

from game.ai.catalogue import definition_of
from game.deeds import Deeds, count_deeds
from game.play.characters import CAST
from game.play.record import Record
from game.play.seating import Seat
from game.rules import Event
from game.storage.saves import Save
from game.text import Words, listed
from game.trail.challenge import WALKER, Challenge, Goal
from game.trail.challenges import challenge_named
from scenes.family.cards import colour_of
from scenes.games.catalogue import LISTINGS
from scenes.games.cover import cover
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.grids import centred
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words as menu_words
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table.cast.cues import Expression
from scenes.trail import words
from scenes.trail.stops import Rivals, paint_star

_ROW = 70


def against_whom(challenge: Challenge) -> Words:
    names = listed(CAST[rival].name for rival in challenge.rivals)
    return words.AGAINST.format(title=LISTINGS[challenge.game].rules.title, names=names)


def _paint_goals(screen: Screen, room: Box, rows: Sequence[tuple[Goal, bool, Words]]) -> None:
    """Each goal with whether its star is won, and a note."""
    boxes = Box.around(room.center, room.w, len(rows) * (_ROW + 8) - 8).rows(len(rows), 8)
    for (goal, won, note), box in zip(rows, boxes, strict=True):
        screen.panel(box, "#ffe9a6" if won else theme.SAND, 16)
        star, line = box.inset(12, 4).cut_left(52, 12)
        paint_star(screen, star, won)
        if note:
            below, line = line.cut_bottom(22)
            screen.text(note, below, body(17, theme.SOFT_INK, "left"))
        screen.text(goal.sentence, line, bold(22, theme.INK, "left"))
        screen.mention(words.WON if won else "", star)


class _GoalsDialog(Dialog):
    """The rivals on the left, and room for the goals on the right."""

    def __init__(self, app: App, challenge: Challenge, h: float) -> None:
        super().__init__(app, challenge.title, 900, h)
        self.challenge = challenge
        self._table, rest = self.body.cut_top(30, 10)
        main, self.foot = rest.cut_top(226, 18)
        self._picture, self.goals = main.cut_left(290, 20)

    def paint_body(self, screen: Screen) -> None:
        game, rivals, box = self.challenge.game, self.challenge.rivals, self._picture
        screen.text(against_whom(self.challenge), self._table, body(21, theme.SOFT_INK))
        screen.panel(box, colour_of(rivals[0]), 16)
        heads = box.inset(6, 0).cut_bottom(206)[0]
        screen.draw(Rivals(heads.w, heads.h, rivals, Expression.GRIN), heads.center)
        screen.draw(cover(game, 66, 66), box.at(0.11, 0.13), angle=-8)


class InvitationDialog(_GoalsDialog):
    """Tells what a set table asks, and starts it."""

    def __init__(self, app: App, challenge: Challenge, won: set[Goal], walker: Seat) -> None:
        super().__init__(app, challenge, 448)
        self._won, self._record = won, challenge.record_for(walker)
        self._save = next(filter(self._is_of_this_table, app.saves.unfinished()), None)

    def controls(self) -> Sequence[Control]:
        routes, listing = self.app.routes, LISTINGS[self.challenge.game]
        minutes = listing.minutes(self._record.seats, self._record.options)
        rules, *going_on, play = centred(self.foot, 3 if self._save else 2, 260)
        main = partial(Button, icon="icons/play", look=Look.PRIMARY, default=True)
        start = partial(
            Button if self._save else main,
            label=menu_words.PLAY,
            note=menu_words.MINUTES.format(count=minutes),
        )
        standard = listing.rules.ruleset(self.challenge.options)
        controls: list[Control] = [
            start(play, partial(routes.to_table, self._record)),
            Button(
                rules,
                partial(routes.to_rules, listing.key, standard),
                label=menu_words.HOW_TO_PLAY,
                icon="icons/rules",
                shortcuts=(Action.RULES,),
            ),
        ]
        if self._save:
            resume = partial(routes.to_saved_game, self._save)
            controls.insert(0, main(going_on[0], resume, label=menu_words.CONTINUE))
        return [*controls, *self.close_button()]

    def paint_body(self, screen: Screen) -> None:
        super().paint_body(screen)
        rows = [(goal, goal in self._won, "") for goal in self.challenge.goals]
        _paint_goals(screen, self.goals, rows)

    def _is_of_this_table(self, save: Save) -> bool:
        """A game whose seats have changed keeps its key, but can win no star."""

        def identity(record: Record) -> Sequence[object]:
            person = self.app.family.people.id_at(record.stored_seats[WALKER])
            return record.game, record.details.challenge, person, [s.level for s in record.seats]

        return identity(save.record) == identity(self._record)


class ReminderDialog(_GoalsDialog):
    """Shows at the table how far each goal has come."""

    def __init__(self, app: App, challenge: Challenge, deeds: Deeds) -> None:
        super().__init__(app, challenge, 376)
        self.rows = [(goal, goal.is_met(deeds), _so_far(goal, deeds)) for goal in challenge.goals]

    def controls(self) -> Sequence[Control]:
        return self.close_button(Action.GOALS)

    def paint_body(self, screen: Screen) -> None:
        super().paint_body(screen)
        _paint_goals(screen, self.goals, self.rows)


def remind(app: App, record: Record, seen: Sequence[Event], scores: Sequence[int]) -> None:
    if challenge := challenge_named(record.game, record.details.challenge):
        deeds = count_deeds(definition_of(record.game).deeds, seen, scores)[WALKER]
        app.scenes.push(ReminderDialog(app, challenge, deeds))


def _so_far(goal: Goal, deeds: Deeds) -> Words:
    count = deeds.get(goal.deed, 0)
    return (
        words.SO_MANY_OF.format(count=count, total=goal.amount) if 0 < count < goal.amount else ""
    )
