"""All that the app has told, and what its data folder must therefore hold after a kill."""

from collections import Counter, defaultdict

from game.play.match import Match
from game.play.record_file import read_record
from game.storage.folder import Folder

FLIGHT = 6
"""A change is in flight until the app has finished this many frames after it."""


class Ledger:
    """Follows the journal, and raises AssertionError if anything is lost beyond the flight."""

    def __init__(self):
        self.steps = defaultdict(list)
        """By game, the journal's line for each step."""
        self.lags = []
        """For each step at the real rate, the seconds and the frames until it was written."""
        self.most_unsaved = Counter()
        """By who took them, the most steps that ever waited for the disk at once."""
        self.lost = Counter()
        self.ended, self.planned = set(), set()
        """The games in the history, and those that the night named at the last launch."""
        self._frame, self._sprinting = 0, False
        self._stored = Counter()
        self._changes = {"night": [], "people": []}
        self._allowed = {"night": [], "people": []}
        """What the next launch may find."""
        self._points, self._stars = {}, []

    def note(self, line):
        line["frame"] = self._frame
        match line["kind"]:
            case "frame":
                self._frame, self._sprinting = self._frame + 1, line["sprinting"]
            case "step":
                self._note_step(line)
            case "stored":
                game, number = line["game"], line["number"]
                written = [] if self._sprinting else self.steps[game][self._stored[game] : number]
                self.lags += [(line["time"] - s["time"], self._frame - s["frame"]) for s in written]
                self._stored[game] = number
            case "night" | "people":
                self._changes[line["kind"]].append(line)
            case "points":
                self._points = line["value"]
            case "stars":
                self._stars = line["value"]
            case "found":
                self._check_found(line)

    def check_files(self, home):
        """After a kill. What was in flight and is lost, the ledger forgets too."""
        assert not list(home.rglob("*.damaged-*")), "a file was set aside"
        saves, history = (
            [read_record(path) for path in Folder(home).documents(name)]
            for name in ("saves", "history")
        )
        entries = Counter(record.details.id for record in history)
        assert set(entries.values()) <= {1}, "a game is in the history twice"
        assert all(record.details.finished for record in history), "a game was given up"
        records = {record.details.id: record for record in (*saves, *history)}
        assert set(records) <= set(self.steps), "a game that nobody played"
        for game, taken in self.steps.items():
            self._check_game(taken, records.get(game))
            assert bool(taken and taken[-1]["last"]) == (game in entries), "not in the history"
            self._stored[game] = len(taken)
        self.ended = set(entries)
        for kind, changes in self._changes.items():
            for change in changes:
                earlier = self._allowed[kind] if self._in_flight(change) else []
                self._allowed[kind] = [*earlier, change["value"]]
            changes.clear()

    def _note_step(self, line):
        taken = self.steps[line["game"]]
        assert line["number"] == len(taken) + 1, "the game did not go on from its save"
        taken.append(line)
        unsaved = Counter(step["by"] for step in taken[self._stored[line["game"]] :])
        self.most_unsaved |= unsaved + Counter(anybody=unsaved.total())

    def _check_game(self, taken, record):
        kept = record.steps if record else ()
        assert kept == tuple(step["step"] for step in taken[: len(kept)]), "the steps differ"
        lost = taken[len(kept) :]
        # A winning roll is saved only after its response window. The seed gives it again.
        held = record and lost and lost[0]["by"] == "chance"
        if held:
            assert str(Match(record).chance()) == lost[0]["step"], "chance would differ"
        for step in lost[bool(held) :]:
            assert self._in_flight(step), f"lost: {step}, at frame {self._frame}"
        self.lost.update(step["by"] for step in lost)
        del taken[len(kept) :]

    def _check_found(self, found):
        """The next launch."""
        assert not found["trouble"], found["trouble"]
        begun = {game for game, taken in self.steps.items() if taken} - self.ended
        assert begun <= set(found["unfinished"]), "a game cannot be continued"
        assert not self.ended & set(found["unfinished"]), "a finished game can be continued"
        for kind, allowed in self._allowed.items():
            assert not allowed or found[kind] in allowed, f"lost: a change to the {kind}"
            allowed[:] = [found[kind]]
        self.planned = planned = {each["record"] for each in found["night"]["games"]}
        assert set(found["points"]) == planned & self.ended, "the night has lost a game"
        for game in planned & set(self._points):
            assert found["points"][game] == self._points[game], "the night's points differ"
        assert all(map(int.__le__, self._stars, found["stars"])), "a star is lost"
        self._points, self._stars = found["points"], found["stars"]

    def _in_flight(self, line):
        return self._frame - line["frame"] < FLIGHT
