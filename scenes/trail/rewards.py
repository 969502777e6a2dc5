"""What follows the ending of a game that brought stars or badges."""

from collections.abc import Sequence
from functools import partial

from game.play.match import rematch
from game.play.record import Record
from game.storage.history import History
from game.trail.challenge import WALKER, Challenge
from game.trail.rewards import Rewards, rewards_of
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.motion import timing
from scenes.kit.render.pictures import Art
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.grids import centred
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words as menu_words
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.shell.navigation import Sequel
from scenes.table import words as table_words
from scenes.trail import words
from scenes.trail.medals import Medal
from scenes.trail.scene import TrailScene
from scenes.trail.stops import paint_star

_STARS_H, _BADGES_H, _STAR = 250, 180, 128
_SECONDS_A_STAR = 0.45
_BADGES_A_PAGE = 2


def rewards_sequel(app: App, record: Record) -> Sequel | None:
    """None if the game was no set table, and brought no badge."""
    if record.details.practice and not record.details.challenge:
        return None
    rewards = rewards_of(record, History(app.folder.root), app.family.people)

    def show() -> None:
        app.scenes.push(RewardsDialog(app, record, rewards))

    if rewards.challenge:
        return Sequel(words.SEE_STARS, "icons/star", show)
    return Sequel(words.NEW_BADGE, "icons/trophy", show) if rewards.badges else None


class RewardsDialog(Dialog):
    """Lets the stars drop in one by one, shows the new badges, and leads on."""

    def __init__(self, app: App, record: Record, rewards: Rewards) -> None:
        stars_h, badges_h = _STARS_H * bool(rewards.challenge), _BADGES_H * bool(rewards.badges)
        heading = (
            words.STARS_WON.format(count=len(rewards.stars)) if rewards.stars else words.NO_STAR
        )
        heading = heading if rewards.challenge else words.NEW_BADGE
        super().__init__(app, heading, 980, 170 + stars_h + badges_h)
        self.rewards, self._record = rewards, record
        self._buttons, rest = self.body.cut_bottom(60, 12)
        self._stars, self._badges = rest.cut_top(stars_h)
        self._pager = Pager(_BADGES_A_PAGE)
        still = app.settings.reduced_motion or app.speed == "instant"
        self._landed: float = len(rewards.stars) if still else 0

    @property
    def busy(self) -> bool:
        return super().busy or self._landed < len(self.rewards.stars)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before = self._landed
        self._landed = min(len(self.rewards.stars), before + seconds / _SECONDS_A_STAR)
        if int(self._landed + 0.6) > int(before + 0.6):  # As a star nears its full size.
            self.app.sounds.play("trick")

    def controls(self) -> Sequence[Control]:
        app, challenge = self.app, self.rewards.challenge
        other, main = centred(self._buttons, 2, 280)
        first = partial(Button, main, look=Look.PRIMARY, default=True)
        if challenge:
            label = words.DAILY if challenge.is_daily else menu_words.TRAIL
            ways = [
                first(partial(self._back_to, challenge), label=label, icon="icons/right"),
                Button(other, self._play_again, label=words.TRY_AGAIN, icon="icons/undo"),
            ]
        else:
            ways = [
                first(self._play_again, label=table_words.REMATCH, icon="icons/play"),
                Button(other, app.scenes.unwind, label=table_words.HOME, icon="icons/left"),
            ]
        return [
            *ways,
            *self._pager.buttons(self._buttons.inset(0, 6), len(self.rewards.badges)),
            *self.close_button(),
        ]

    def paint_body(self, screen: Screen) -> None:
        if challenge := self.rewards.challenge:
            self._paint_stars(screen, challenge)
        badges = self._pager.shown(self.rewards.badges)
        for (seat, badge), box in zip(badges, centred(self._badges, len(badges), 456), strict=True):
            screen.panel(box, theme.SAND, 18)
            picture, rest = box.inset(12).cut_left(box.h - 24, 12)
            whose, rest = rest.cut_top(26)
            name, sentence = rest.cut_top(40)
            screen.draw(Medal(picture.w, picture.h, badge.key), picture.center)
            line = words.BADGE_FOR.format(name=seat.name) if seat.name else words.NEW_BADGE
            screen.text(line, whose, bold(18, theme.DARK_GREEN, "left"))
            screen.text(badge.name, name, title(30, theme.INK, "left"))
            screen.text(badge.sentence, sentence, body(18, theme.INK, "left"))

    def _paint_stars(self, screen: Screen, challenge: Challenge) -> None:
        goals, rewards = challenge.goals, self.rewards
        won = [goal for goal in goals if goal in rewards.stars]
        for goal, box in zip(goals, centred(self._stars, len(goals), 290), strict=True):
            top, rest = box.cut_top(_STAR + 34, 0)
            sentence, note = rest.cut_top(62)
            place, before = Box.around(top.center, _STAR), goal in rewards.earlier_stars
            paint_star(screen, place, before and goal not in won)
            if goal in won:
                screen.mention(words.WON, sentence)
                arrived = clamp(self._landed - won.index(goal))
                screen.art("lumberjerks/rays", place.inset(-22), alpha=arrived)
                star = Art("common/star", _STAR, _STAR)
                screen.draw(star, place.center, zoom=timing.overshoot(arrived), sharp=1)
            elif before:
                screen.text(words.WON_BEFORE, note.cut_top(24)[0], body(17, theme.SOFT_INK))
            screen.text(goal.sentence, sentence, bold(21, theme.INK))

    def _play_again(self) -> None:
        self.app.routes.to_table(rematch(self._record))

    def _back_to(self, challenge: Challenge) -> None:
        person = self.app.family.people.id_at(self._record.stored_seats[WALKER])
        scene = TrailScene(self.app, challenge.game, person)
        self.app.scenes.unwind(scene)
        if challenge.is_daily:
            scene.open_calendar()
