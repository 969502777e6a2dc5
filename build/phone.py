"""A phone without a browser, for tests, the benchmark and the smoke run."""

import json
from http.client import HTTPConnection
from random import Random
from typing import Any
from urllib.parse import urlsplit


class Phone:
    """Speaks to a table as the page does."""

    def __init__(self, join_address: str) -> None:
        parts = urlsplit(join_address)
        self.host, self.code = parts.netloc, parts.fragment
        self.cookie = ""
        self.version = 0
        self.sheet: dict[str, Any] = {}

    def fetch(self, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        """The status and the body. With a body to send, it is a POST."""
        connection = HTTPConnection(self.host, timeout=20)
        usual = {"Origin": f"http://{self.host}", "Cookie": self.cookie}
        try:
            connection.request("GET" if body is None else "POST", path, body, usual | headers)
            response = connection.getresponse()
            self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
            return response.status, response.read()
        finally:
            connection.close()

    def send(self, kind: str, **fields: str) -> int:
        return self.fetch("/request", json.dumps({"type": kind, **fields}).encode())[0]

    def join(self) -> int:
        return self.send("join", code=self.code)

    def look(self, wait: bool = False) -> dict[str, Any]:
        """The present sheet, or with `wait` the next one."""
        status, body = self.fetch(f"/sheet/{self.version if wait else 0}")
        if status == 200:
            news = json.loads(body)
            self.version, self.sheet = news["version"], news["sheet"]
        return self.sheet

    def steps(self) -> list[str]:
        return [each["step"] for each in self.sheet.get("choices", ()) if each["step"]]

    def move(self, step: str) -> int:
        return self.send("move", step=step, at=self.sheet["at"])

    def move_at_random(self, rng: Random) -> int:
        return self.move(rng.choice(self.steps()))
