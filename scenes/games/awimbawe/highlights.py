"""True things to tell of a finished match."""

from collections.abc import Iterator, Sequence

from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import crowns
from game.text import Message
from scenes.games.awimbawe import words
from scenes.table.results import Feat


def highlights(log: Sequence[Event], winner: int, names: Sequence[str]) -> list[Feat]:
    """The winner's two best feats, and the loser's best."""
    return [
        Feat(seat, sentence.format(name=names[seat], rival=names[1 - seat]))
        for seat, most in ((winner, 2), (1 - winner, 1))
        for sentence in list(_feats(log, seat, seat == winner))[:most]
    ]


def _feats(log: Sequence[Event], seat: int, won: bool) -> Iterator[Message]:
    """All that can be said in the seat's praise, the rarest first."""
    rounds = [event for event in log if isinstance(event, events.RoundEnded)]
    own = [each for each in rounds if each.winner == seat]
    tricks = [e for e in log if isinstance(e, events.TrickTaken) and e.winner == seat]
    edges = [e.edge for e in log if isinstance(e, events.TrickDecided) and e.winner == seat]
    if won and rounds[0].winner != seat:
        yield words.CAME_BACK
    if any(each.by_hyenas for each in own):
        yield words.GAVE_HYENAS
    if counted_out := [each.crowns[seat] for each in own if not each.by_hyenas]:
        yield words.BEST_ROUND.format(count=max(counted_out))
    if scares := edges.count(events.Edge.MOUSE_OVER_ELEPHANT):
        yield words.SCARED_ELEPHANTS.format(count=scares)
    if (richest := max((crowns(each.cards) for each in tricks), default=0)) > 0:
        yield words.RICHEST_TRICK.format(count=richest)
    if not won:
        yield words.PLAYED_ON
