"""The routes that phones may use, and the checks before each."""

from functools import partial
from http import HTTPStatus
from importlib.resources import files

import bottle
import msgspec

from assets import asset
from game.phones import limits, words
from game.phones.limits import Allowance
from game.phones.requests import BadRequestError, Join, read_request
from game.phones.switchboard import Switchboard
from game.text import Language, best_language

_SCRIPT = "text/javascript; charset=utf-8"
_JSON = "application/json"
FILES = {
    "/": ("phone/index.html", "text/html; charset=utf-8"),
    "/style.css": ("phone/style.css", "text/css; charset=utf-8"),
    "/icon.svg": ("phone/icon.svg", "image/svg+xml"),
    **{
        f"/{name}.svg": (f"interface/icons/{name}.svg", "image/svg+xml")
        for name in ("undo", "hint", "rules")
    },
    **{
        f"/{name}.js": (f"phone/{name}.js", _SCRIPT)
        for name in ("main", "line", "dom", "door", "table", "picks", "touch")
    },
}
"""Besides the font, nothing else is ever read from the disk."""
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Site:
    """The WSGI application. It knows nothing of games: it only carries requests and sheets."""

    def __init__(self, board: Switchboard, host: str) -> None:
        """`host` is the one "ADDRESS:PORT" that requests may name."""
        self._board = board
        self._host = host
        # Browsers share an address's cookies among its ports, and two tables may be open.
        self._cookie = f"wildtable-{host.rpartition(':')[2]}"
        self._phone_requests = Allowance(limits.PHONE_REQUESTS)
        self._stranger_requests = Allowance(limits.STRANGER_REQUESTS)
        self._wrong_codes = Allowance(limits.WRONG_CODES)
        self._all_wrong_codes = Allowance(limits.ALL_WRONG_CODES)
        self.application = app = bottle.Bottle()
        app.default_error_handler = lambda error: _bare_error(error).body
        app.add_hook("before_request", self._check)
        for path, (name, media_type) in FILES.items():
            app.get(path)(partial(_file, name, media_type))
        app.get("/font.ttf")(_font)
        app.get("/words")(_words)
        app.get("/sheet/<known:re:[0-9]{1,9}>")(self._sheet)
        app.get("/attachment/<name>")(self._attachment)
        app.post("/request")(self._request)

    @property
    def _token(self) -> str:
        """Empty unless it is a phone's."""
        cookies = bottle.request.environ.get("HTTP_COOKIE", "").split(";")
        tokens = (each.strip().removeprefix(f"{self._cookie}=") for each in cookies)
        return next(filter(self._board.knows, tokens), "")

    def _check(self) -> None:
        environ, token = bottle.request.environ, self._token
        own = f"http://{self._host}"
        origin = environ.get("HTTP_ORIGIN", own if environ["REQUEST_METHOD"] == "GET" else "")
        if environ.get("HTTP_HOST") != self._host or origin != own:
            raise _reply(HTTPStatus.FORBIDDEN)
        allowance = self._phone_requests if token else self._stranger_requests
        if not allowance.spend(token or environ["REMOTE_ADDR"]):
            raise _reply(HTTPStatus.TOO_MANY_REQUESTS)

    def _sheet(self, known: str) -> bottle.HTTPResponse:
        if not (token := self._token):
            return _reply(HTTPStatus.UNAUTHORIZED)
        if not (news := self._board.await_sheet(token, int(known), limits.POLL_SECONDS)):
            return _reply(HTTPStatus.NO_CONTENT)
        return _reply(HTTPStatus.OK, b'{"version":%d,"sheet":%s}' % news, _JSON)

    def _attachment(self, name: str) -> bottle.HTTPResponse:
        if not (attachment := self._board.attachment(self._token, name)):
            return _reply(HTTPStatus.NOT_FOUND)
        return _cacheable(_reply(HTTPStatus.OK, attachment.make(), attachment.media_type))

    def _request(self) -> bottle.HTTPResponse:
        try:
            request = read_request(bottle.request.body.read(limits.BODY_BYTES + 1))
        except BadRequestError:
            return _reply(HTTPStatus.BAD_REQUEST)
        token = self._token
        if isinstance(request, Join):
            return _reply(HTTPStatus.NO_CONTENT) if token else self._join(request.code)
        if not token:
            return _reply(HTTPStatus.UNAUTHORIZED)
        posted = self._board.post(token, request)
        return _reply(HTTPStatus.NO_CONTENT if posted else HTTPStatus.TOO_MANY_REQUESTS)

    def _join(self, code: str) -> bottle.HTTPResponse:
        address = bottle.request.environ["REMOTE_ADDR"]
        # The right code is refused too, or the limit would not slow a guesser down.
        if not (self._wrong_codes.has_room(address) and self._all_wrong_codes.has_room(None)):
            return _reply(HTTPStatus.TOO_MANY_REQUESTS)
        if not self._board.fits(code):
            self._wrong_codes.spend(address)
            self._all_wrong_codes.spend(None)
            return _reply(HTTPStatus.FORBIDDEN)
        if not (token := self._board.admit(_language())):
            return _reply(HTTPStatus.CONFLICT)
        reply = _reply(HTTPStatus.NO_CONTENT)
        reply.set_cookie(self._cookie, token, httponly=True, samesite="strict", max_age=86400)
        return reply


def _file(name: str, media_type: str) -> bottle.HTTPResponse:
    return _reply(HTTPStatus.OK, asset(name).read_bytes(), media_type)


def _language() -> Language:
    """Browsers list the best first."""
    return best_language(bottle.request.environ.get("HTTP_ACCEPT_LANGUAGE", "").split(","))


def _font() -> bottle.HTTPResponse:
    font = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    return _cacheable(_reply(HTTPStatus.OK, font.read_bytes(), "font/ttf"))


def _cacheable(reply: bottle.HTTPResponse) -> bottle.HTTPResponse:
    reply.set_header("Cache-Control", "private, max-age=43200")
    return reply


def _words() -> bottle.HTTPResponse:
    language = _language()
    rendered = {name: message.render(language) for name, message in words.PAGE.items()}
    rendered["language"] = language.code
    return _reply(HTTPStatus.OK, msgspec.json.encode(rendered), _JSON)


def _reply(
    status: HTTPStatus, body: bytes = b"", media_type: str = "text/plain"
) -> bottle.HTTPResponse:
    return bottle.HTTPResponse(body, status.value, {**_HEADERS, "Content-Type": media_type})


def _bare_error(error: bottle.HTTPError) -> bottle.HTTPResponse:
    """In place of bottle's error page, which repeats the address that was asked for."""
    reply = _reply(HTTPStatus(error.status_code))
    reply.apply(bottle.response)
    return reply
