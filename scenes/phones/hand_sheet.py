"""Puts one seat's feed into a sheet. Nothing else goes in, so no other seat's secret can."""

from collections.abc import Callable
from typing import Any

from game.narration.refusals import refusal
from game.play.feed import Feed
from game.rules import IllegalStepError, Step
from game.rules.events import GameEnded
from game.text import Words, sentences
from scenes.games.catalogue import LISTINGS
from scenes.phones import words
from scenes.phones.attachments import Attachments
from scenes.phones.sheets import Choice, Hand, Item, Row
from scenes.table.advice import whole_advice
from scenes.table.phone_hand import PhoneHand, Thing, Way
from scenes.table.table import Table


def hand_sheet(
    table: Table[Any],
    feed: Feed,
    at: str,
    caption: Words,
    why_not: Callable[[Step], IllegalStepError | None],
    attachments: Attachments,
) -> Hand:
    """`caption` is the last thing that the big screen has shown."""
    context, view, me = table.context, feed.view, feed.view.viewer
    legal = feed.question.legal if feed.question else ()
    described = LISTINGS[context.game].load().phone(context, view, legal)
    # While a window's clock runs, there is nothing to do for somebody who wants to do nothing.
    optional = bool(legal) and me not in feed.awaited
    buttons = () if optional else described.buttons

    def item(thing: Thing) -> Item:
        name, rule, picture = *thing.tip[:2], attachments.picture(thing.picture)
        return Item(
            key=thing.key, name=str(name), rule=str(rule), note=str(thing.note), picture=picture
        )

    def choice(way: Way) -> Choice:
        if way.step not in legal:
            error = why_not(way.step)
            return Choice(picks=way.picks, refusal=str(refusal(error)) if error else "")
        asked = (way.warning or context.narrator.suggest(way.step, view)) if way.confirm else ""
        return Choice(picks=way.picks, step=str(way.step), confirm=str(asked))

    seats = [
        Item(
            key=str(seat),
            name=name,
            note=str(view.scores[seat]),
            picture=attachments.picture(context.avatar(seat, 44)),
        )
        for seat, name in enumerate(context.names)
    ]
    hinted = feed.hint.step if feed.hint else None
    return Hand(
        at=at,
        me=seats[me],
        heading=str(table.layout.heading(view)),
        seats=seats,
        actor=str(view.actor) if view.actor >= 0 and not feed.window else "",
        line=str(_line(table, feed, described, caption)),
        second_line=str(described.second_pick),
        my_turn=len(legal) > optional,
        hand=[item(thing) for thing in described.hand],
        rows=[
            Row(str(title), list(map(item, things)))
            for title, things in described.shelves
            if things
        ],
        buttons=[item(thing) for thing in buttons],
        die=item(described.die) if described.die else None,
        choices=[choice(way) for way in described.ways],
        advised=next((way.picks for way in described.ways if way.step == hinted), ()),
        can_hint=bool(legal) and not feed.window,
        can_undo=feed.undo == me,
        can_wait=optional,
        rules=attachments.rules(context.game, view.ruleset),
    )


def _line(table: Table[Any], feed: Feed, described: PhoneHand, caption: Words) -> Words:
    narrator, view = table.context.narrator, feed.view
    if feed.over:
        return narrator.tell(GameEnded(view.winners)) or ""
    if not feed.question:
        return caption
    if feed.hint:
        return whole_advice(narrator, feed)
    if feed.window:
        return sentences([caption, words.MAY_ANSWER if feed.question.legal[1:] else ""])
    return described.first_pick or narrator.prompt(view)
