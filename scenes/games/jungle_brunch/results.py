"""What the dialogs say about a lunch or a game of Jungle Brunch."""

from collections.abc import Callable, Sequence

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.narration.jungle_brunch.words import KINDS
from game.rules import Event
from game.rules.jungle_brunch.cards import SNAKE, Plant
from game.rules.jungle_brunch.diners import Diner, Fate
from game.rules.jungle_brunch.events import RoundEnded
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words, listed, signed
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art
from scenes.games.jungle_brunch.highlights import highlights
from scenes.games.jungle_brunch.queue import FIGURE
from scenes.kit.render.pictures import Art
from scenes.table.results import Feat, Item, Row, Summary
from scenes.table.table import Results


class JungleBrunchResults(Results[JungleBrunchView]):
    """Tells what each animal ate, and how a tie was broken."""

    def summary(self, event: Event, view: JungleBrunchView) -> Summary | None:
        if isinstance(event, RoundEnded):
            return report(event, view.scores, self.context.names)
        return None

    def highlights(self, log: Sequence[Event], view: JungleBrunchView) -> Sequence[Feat]:
        return highlights(log, view, self.context.names, self.consolable(view))

    def score(self, view: JungleBrunchView, seat: int) -> Words:
        if view.scores.count(max(view.scores)) > 1:
            return words.RESULT.format(points=view.scores[seat], cards=len(view.food[seat]))
        return super().score(view, seat)

    def verdict(self, view: JungleBrunchView) -> Words:
        if view.scores.count(max(view.scores)) > len(view.winners):
            return words.TIE_BROKEN
        if len(view.winners) > 1:
            return words.TIE_SHARED
        return words.OUT_OF_PLANTS if len(view.spent[0]) < 2 * view.ruleset.rounds else ""


def report(event: RoundEnded, scores: Sequence[int], names: Sequence[str]) -> Summary:
    """The seat with the most points comes first."""
    narrator = JungleBrunchNarrator(names)
    ranking = sorted(range(len(scores)), key=lambda seat: (-scores[seat], -event.points[seat]))
    rows = [
        Row(
            seat,
            [_item(diner, event, narrator) for diner in _eaters(event.diners[seat])],
            (signed(event.points[seat]), str(scores[seat])),
            best=scores[seat] == max(scores),
        )
        for seat in ranking
    ]
    title = words.SUMMARY_TITLE.format(round=event.round)
    return Summary(title, words.CHOOSE_AN_ANIMAL, words.COLUMNS, rows, explains=FIGURE)


def _eaters(pair: Sequence[Diner]) -> Sequence[Diner]:
    return pair[:1] if pair[0].herd else pair


def _item(diner: Diner, lunch: RoundEnded, narrator: JungleBrunchNarrator) -> Item:
    return Item(Art(art(diner.animal.species)), _deed(diner, lunch, narrator))


def _deed(diner: Diner, lunch: RoundEnded, narrator: JungleBrunchNarrator) -> Words:
    """A few words beside the animal's picture, which name whoever it hit or was hit by."""
    everybody = {each.place: each for pair in lunch.diners for each in pair}

    def those(test: Callable[[Diner], bool]) -> list[Words]:
        return [narrator.who(each) for each in everybody.values() if test(each)]

    if diner.hunter:
        line = words.DEED_ATE_AND_CAUGHT if diner.meal else words.DEED_CAUGHT_BY
        return line.format(who=narrator.who(everybody[diner.hunter]))
    if diner.prey:
        return words.DEED_CAUGHT.format(who=narrator.who(everybody[diner.prey]))
    if hosts := those(lambda each: each.bat == diner.place):
        return words.DEED_LANDED.format(who=hosts[0])
    if diner.fate is Fate.WORKED:
        runners = those(lambda each: each.fate is Fate.FLED)
        line = words.DEED_SCARED_SEVERAL if runners[1:] else words.DEED_SCARED
        return line.format(who=runners[0], count=len(runners))
    if diner.fate is Fate.FLED:
        snakes = those(lambda each: each.animal.species is SNAKE)
        line = words.DEED_RAN_FROM_SEVERAL if snakes[1:] else words.DEED_RAN
        return line.format(who=snakes[0], count=len(snakes))
    kinds = [KINDS[card.kind] for card, points in diner.meal if isinstance(card, Plant) and points]
    if kinds:
        return words.DEED_ATE.format(food=listed(dict.fromkeys(kinds)))
    if diner.meal:
        return words.DEED_HUNGER
    return words.DEED_IDLE if diner.fate is Fate.IDLE else words.DEED_UNFED
