"""The monkey's phones, which come, go and tap through real requests."""

import json
from itertools import pairwise

from build.phone import Phone
from game.play.characters import FACES
from game.text import best_language, language_codes, speaking
from scenes.games.catalogue import LISTINGS
from scenes.phones.attachments import Attachments
from scenes.table.scene import TableScene
from tests.scenes.checks import true_view, truth

NAMES = ["Ann", "Зоя", "{0}", "<b>", "../x", "游戏", "🦊", " ", "W" * 40]
_MOST_PHONES = 6


class Handset(Phone):
    """A phone with a language of its own, which remembers a move that it was offered once."""

    def __init__(self, join_address, language):
        super().__init__(join_address)
        self.language = best_language([language])
        self.old_move = {"step": "pass", "at": "0.0"}
        self.holder = None
        """The name under which it first sat down."""

    def fetch(self, path, body=None, **headers):
        return super().fetch(path, body, **{"Accept-Language": self.language.code}, **headers)

    def refresh(self):
        """False if the table has hung up."""
        status, body = self.fetch("/sheet/0")
        assert status in (200, 204, 401), status
        self.sheet = json.loads(body)["sheet"] if status == 200 else {}
        if me := self.sheet.get("me"):
            self.holder = self.holder or me["name"]
        return status != 401


class Crowd:
    """Plays every phone that has joined the app's present server."""

    def __init__(self, monkey):
        self._monkey, self._rng = monkey, monkey.rng
        self._link, self._phones = None, []

    @property
    def phones(self):
        if self._link is not self._monkey.app.phones:
            self._link, self._phones = self._monkey.app.phones, []
        return self._phones

    def antic(self):
        if self._monkey.app.phones:
            if not self.phones or (len(self.phones) < _MOST_PHONES and self._rng.random() < 0.05):
                self.arrive()
            elif self._look(phone := self._rng.choice(self.phones)):
                self._rng.choice([self._tap, self._tap, self._tap_astray, self._leave])(phone)

    def arrive(self):
        """A new phone joins, and sits down if it may."""
        if link := self._monkey.app.phones:
            phone = Handset(link.server.join_address, self._rng.choice(language_codes()))
            self.phones.append(phone)
            self._send(phone, "join", code=phone.code)
            self._monkey.step(3)
            if self._look(phone):
                self._tap(phone)

    def answer(self, awaited):
        """A phone that the game waits for makes a legal move. With none there, one arrives."""
        for phone in list(self.phones):
            if self._seat_of(phone) in (None, *awaited) and self._look(phone) and phone.steps():
                self._tap(phone)
                return
        doors = [phone for phone in self.phones if phone.sheet.get("type") == "door"]
        if doors:
            self._tap(doors[0])
        elif self._link and self._link.party.open_seats:
            self.arrive()

    def check_sheets(self):
        """The table must be at rest."""
        self._monkey.step(8 if self.phones else 0)  # Only a few sheets are made in each frame.
        stack = self._monkey.app.scenes.stack
        scene = next((each for each in stack if isinstance(each, TableScene)), None)
        seated = [p for p in list(self.phones) if self._look(p) and self._seat_of(p) is not None]
        assert len(set(map(self._seat_of, seated))) == len(seated), "two phones in one seat"
        for phone in seated:
            assert phone.sheet["at"] == self._link.at(scene), "stale sheet"
            with speaking(phone.language):
                self._check_sheet(phone, scene)
            self._monkey.tally["sheets checked"] += 1
        for phone, other in pairwise(seated):
            for card in other.sheet["hand"][:1]:
                if card["picture"] not in json.dumps(phone.sheet):
                    assert phone.fetch(card["picture"])[0] == 404, "another seat's picture"

    def _check_sheet(self, phone, scene):
        """Against the match's own view for the seat, and not against the feed."""
        sheet, seat, context = phone.sheet, self._seat_of(phone), scene.table.context
        feed = scene.runner.feed(seat)
        assert seat in scene.runner.phones
        if not truth(scene).record.seats[seat].person:  # A person's name can be changed.
            assert sheet["me"]["name"] == phone.holder, "another person's seat"
        assert bool(phone.steps()) == (feed.question is not None and feed.question.seat == seat)
        if not (feed.news or feed.window):
            assert set(phone.steps()) <= set(map(str, truth(scene).legal()))
        view = feed.view if feed.news or feed.window else true_view(scene, seat)
        assert view.viewer == seat
        allowed = LISTINGS[context.game].load().phone(context, view, ())
        things = [*allowed.hand, *(thing for shelf in allowed.shelves for thing in shelf.things)]
        items = [*sheet["hand"], *(item for row in sheet["rows"] for item in row["items"])]
        address = Attachments(self._monkey.app.screen.picture_cache).picture
        assert [(each["key"], each["name"], each["picture"]) for each in items] == [
            (each.key, str(each.tip.name), address(each.picture)) for each in things
        ], "the sheet differs from the seat's view"

    def _seat_of(self, phone):
        return int(phone.sheet["me"]["key"]) if phone.sheet.get("type") == "hand" else None

    def _look(self, phone):
        if phone in self.phones and not phone.refresh():
            self.phones.remove(phone)
        return phone in self.phones

    def _tap(self, phone):
        rng, sheet = self._rng, phone.sheet
        if sheet.get("type") == "door":
            if sheet["faces"] and rng.random() < 0.2:
                self._send(phone, "make", name=rng.choice(NAMES), face=rng.choice(FACES))
            else:
                self._send(phone, "pick", key=rng.choice(sheet["people"])["key"])
        elif steps := phone.steps():
            move = {"step": rng.choice(steps), "at": sheet["at"]}
            phone.old_move = rng.choice([phone.old_move, move])
            self._send(phone, "move", **move)
            self._monkey.tally["legal moves by phone"] += 1

    def _tap_astray(self, phone):
        """What a late, doubled or confused page would send."""
        rng, at = self._rng, phone.sheet.get("at", "")
        pictures = [card["picture"] for card in phone.sheet.get("hand", ())]
        match rng.randrange(8):
            case 0 | 1:
                self._send(phone, "move", **phone.old_move)
            case 2:
                self._send(phone, "move", step=rng.choice(self.phones).old_move["step"], at=at)
            case 3:
                self._send(phone, "pick", key=rng.choice(["guest", "seat 0", "person 0"]))
            case 4 if pictures:
                assert phone.fetch(rng.choice([*pictures, phone.sheet["rules"]]))[0] == 200
            case _:
                when = rng.choice([at, at, phone.old_move["at"]])
                self._send(phone, rng.choice(["undo", "hint", "wait"]), at=when)

    def _leave(self, phone):
        """For good, now and then. Any phone is away once time has jumped, until it looks again."""
        if self._rng.random() < 0.03:
            self.phones.remove(phone)

    def _send(self, phone, kind, **fields):
        status = phone.send(kind, **fields)
        assert status == 204 or (kind, status) == ("join", 409), status
        self._monkey.count_event("phones' requests")
        self._monkey.step()
