"""Listens on one address, on a thread of its own."""

import logging
import socket
from collections import Counter
from threading import Thread

from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.server import TcpWSGIServer

from game.phones import limits, words
from game.phones.addresses import Address, AddressError
from game.phones.site import Site
from game.phones.switchboard import Switchboard

_SPARE_THREADS = 6
"""Besides one for each phone's waiting poll."""


class _CrowdedServer(TcpWSGIServer):  # type: ignore[misc]
    """At its limit, waitress would stop accepting, and silent sockets would lock the phones out."""

    def handle_accept(self) -> None:
        super().handle_accept()
        channels = list(self.active_channels.values())
        if len(channels) > limits.MOST_CONNECTIONS:
            crowd = Counter(channel.addr[0] for channel in channels)
            idle = [channel for channel in channels if not channel.requests] or channels[-1:]
            max(idle, key=lambda each: (crowd[each.addr[0]], -each.last_activity)).handle_close()


class Server:
    """Serves a switchboard's phones from when it is made until it is closed."""

    def __init__(self, board: Switchboard, address: Address) -> None:
        """Raises AddressError if the address cannot be had."""
        try:
            listener = socket.create_server((address.host, address.port))
        except OSError as error:
            cause = error.strerror or ""
            refusal = words.CANNOT_LISTEN.format(address=str(address), cause=cause)
            raise AddressError(refusal) from error
        self.address = Address(*listener.getsockname())
        self._board = board
        logging.getLogger("waitress").setLevel(logging.CRITICAL)
        settings = Adjustments(
            threads=limits.MOST_PHONES + _SPARE_THREADS,
            connection_limit=2 * limits.MOST_CONNECTIONS,
            max_request_body_size=limits.BODY_BYTES + 1,
            max_request_header_size=limits.HEADER_BYTES,
            channel_timeout=limits.SILENT_SECONDS,
            cleanup_interval=5,
            ident="Wildtable",
        )
        self._sockets: dict[int, object] = {}
        self._server = _CrowdedServer(
            Site(board, str(self.address)).application,
            self._sockets,
            _sock=listener,
            adj=settings,
            sockinfo=(listener.family, listener.type, listener.proto, self.address),
            bind_socket=False,
        )
        self._thread = Thread(target=self._server.run, name="phones", daemon=True)
        self._thread.start()

    @property
    def join_address(self) -> str:
        """A browser never sends what follows the "#". The page posts it."""
        return f"http://{self.address}/#{self._board.code}"

    def close(self) -> None:
        self._board.close()
        self._server.task_dispatcher.shutdown(timeout=1)
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join(1)
