"""The server's guards, on loopback."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets import asset
from build.phone import Phone
from game.phones import limits
from game.phones.addresses import Address, AddressError, read_address
from game.phones.limits import Allowance, Rate
from game.phones.requests import BadRequestError, Request, read_request
from game.phones.server import Server
from game.phones.site import FILES
from game.phones.switchboard import Switchboard


@pytest.fixture
def board():
    return Switchboard(lambda: None)


@pytest.fixture
def server(board):
    server = Server(board, Address("127.0.0.1"))
    yield server
    server.close()


@pytest.fixture
def phone(server):
    return Phone(server.join_address)


def test_the_code_in_any_spelling_gives_a_token_of_128_bits(phone):
    assert phone.fetch("/sheet/0")[0] == phone.send("hint", at="1") == 401
    assert phone.send("join", code=f" {phone.code[:3].lower()}-{phone.code[3:]}") == 204
    assert len(bytes.fromhex(phone.cookie.partition("=")[2])) == 16


def test_after_five_wrong_codes_even_the_right_one_must_wait(phone):
    assert [phone.send("join", code=code) for code in ["Ж", "", *"abcd"]] == [403] * 5 + [429]
    assert (phone.join(), phone.cookie) == (429, "")


@pytest.mark.parametrize(
    "header", [{"Host": "other.test"}, {"Origin": "http://other.test"}, {"Origin": "null"}]
)
def test_another_host_or_origin_is_refused(phone, header):
    join = json.dumps({"type": "join", "code": phone.code}).encode()
    assert phone.fetch("/", **header)[0] == phone.fetch("/request", join, **header)[0] == 403


def test_only_the_listed_files_are_served(phone):
    served = {name.removeprefix("phone/") for name, _ in FILES.values()}
    assert {each.name for each in asset("phone").iterdir()} - served == {
        "jsconfig.json",
        "sheet.d.ts",
    }
    assert all(phone.fetch(path)[0] == 200 for path in [*FILES, "/words", "/font.ttf"])
    for path in [
        "/jsconfig.json",
        "/../__init__.py",
        "/%2e%2e/__init__.py",
        "/<b>",
        "/attachment/..",
    ]:
        assert phone.fetch(path) == (404, b"")


@pytest.mark.parametrize("path", ["/", "/nothing", "/sheet/0"])
def test_every_answer_carries_the_policy(server, path):
    with socket.create_connection(server.address) as line:
        line.sendall(f"GET {path} HTTP/1.1\r\nHost: {server.address}\r\n\r\n".encode())
        assert b"Content-Security-Policy: default-src 'none'" in line.recv(4096)


def test_what_is_too_long_too_often_or_unreadable_is_refused(phone):
    phone.join()
    assert phone.fetch("/request", b" " * (limits.BODY_BYTES + 1))[0] == 413
    assert phone.fetch("/", Padding="x" * limits.HEADER_BYTES)[0] == 431
    assert phone.fetch("/request", b"{")[0] == 400
    assert [phone.send("hint", at="1") for _ in range(10)][-3:] == [204, 429, 429]


def test_silent_sockets_past_the_limit_lock_no_phone_out(server, phone):
    with ExitStack() as stack:
        connect = lambda: stack.enter_context(socket.create_connection(server.address, 10))  # noqa: E731
        first, *_ = [connect() for _ in range(limits.MOST_CONNECTIONS + 20)]
        assert phone.join() == 204
        assert first.recv(1) == b""


def test_a_full_table_makes_room_only_at_the_cost_of_a_phone_that_never_sat_down(server, board):
    phones = [Phone(server.join_address) for _ in range(limits.MOST_PHONES + 2)]
    assert {phone.join() for phone in phones[:-1]} == {204}
    assert phones[0].fetch("/sheet/0")[0] == 401
    for number in board.phones:
        board.publish(number, b"{}", {}, seated=True)
    assert phones[-1].join() == 409


def test_a_waiting_poll_hears_of_a_new_sheet_and_of_no_repeated_one(board, phone, monkeypatch):
    phone.join()
    board.publish(1, b'{"n":1}', {}, True)
    assert phone.look() == {"n": 1}
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(phone.look, True)
        board.publish(1, b'{"n":1}', {}, True)
        board.publish(1, b'{"n":2}', {}, True)
        assert (waiting.result(), phone.version) == ({"n": 2}, 2)


def test_an_allowance_fills_up_again_with_time():
    now = [0]
    allowance = Allowance(Rate(2, 0.5), lambda: now[0])
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False]
    assert allowance.spend("b")
    now[0] = 2
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_an_address_that_is_taken_is_named(board, server):
    with pytest.raises(AddressError, match=str(server.address)):
        Server(board, server.address)


@pytest.mark.parametrize(
    "text", ["0.0.0.0:80", "table:1", "127.0.0.1:65536", "127.0.0.1:x", "", "::1"]
)
def test_anything_but_one_address_is_refused(text):
    with pytest.raises(AddressError):
        read_address(text)


VALUES = st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=4)
NEARLY = st.fixed_dictionaries(
    {"type": st.sampled_from(["join", "pick", "make", "move", "undo", "hint", "wait"])},
    optional=dict.fromkeys(["code", "key", "name", "face", "step", "at"], VALUES),
)


@given(st.binary() | NEARLY.map(lambda each: json.dumps(each).encode()) | st.just(b"[" * 1000))
def test_the_reader_gives_a_request_or_its_own_error(body):
    with suppress(BadRequestError):
        assert isinstance(read_request(body), Request)
