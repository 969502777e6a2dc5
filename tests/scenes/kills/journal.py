"""What the app tells the trial as it goes, one line of JSON for each thing."""

import json
import os
import sys
from time import monotonic

import msgspec

from game.family.night import NightFile
from game.family.night_score import NightScore
from game.family.people_file import PeopleFile
from game.play.match import Match
from game.rules import CHANCE, GAMES
from game.storage.history import History
from game.storage.save_file import SaveFile
from game.trail.progress import Progress


def tell(kind, **fields):
    """In one write, so that a kill leaves the whole line or none of it."""
    line = json.dumps({"kind": kind, "time": monotonic(), **msgspec.to_builtins(fields)})
    os.write(sys.stdout.fileno(), f"{line}\n".encode())


def listen_in():
    """Tells of each change where it is made in memory, before anything is asked to save it."""
    take, store, keep, change = Match.take, SaveFile.store, NightFile.keep, PeopleFile.change

    def told_take(match, step):
        actor = match.actor
        moments = take(match, step)
        by = "chance" if actor == CHANCE else "computer" if match.seats[actor].level else "person"
        game_id, number = match.record.details.id, len(match.record.steps)
        tell("step", game=game_id, number=number, step=str(step), by=by, last=match.over)
        return moments

    def told_store(file, record, ended):
        store(file, record, ended)
        tell("stored", game=record.details.id, number=len(record.steps))

    def told_keep(night, plan):
        tell("night", value=plan)
        keep(night, plan)

    def told_change(family, edit):
        def told_edit(people):
            tell("people", value=(edited := edit(people)).by_id)
            return edited

        change(family, told_edit)

    Match.take, SaveFile.store = told_take, told_store
    NightFile.keep, PeopleFile.change = told_keep, told_change


def tell_what_is_found(app):
    """As the home screen, the standings and the trail would have it."""
    history, people = History(app.folder.root), app.family.people
    history.catch_up()
    tell(
        "found",
        unfinished=[save.record.details.id for save in app.saves.unfinished()],
        night=app.night.plan,
        points=points_of(NightScore(app.night.plan, app.saves)),
        people=people.by_id,
        stars=stars_of(Progress(history.entries, people, "ann")),
        trouble=[str(each) for each in (*app.folder.notices, history.trouble) if str(each)],
    )


def points_of(score):
    return {each.record.details.id: each.points for each in score.outcomes.values()}


def stars_of(progress):
    return [stars for game in GAMES for stars in progress.stars_on(game)]
