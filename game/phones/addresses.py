"""Where the server may listen."""

from ipaddress import IPv4Address
from typing import NamedTuple

from game.phones import words
from game.rules.errors import quoted
from game.text import ExplainedError

_VIRTUAL = ("docker", "br-", "veth", "virbr", "virtual", "vmnet", "vmware", "vbox", "tun", "vpn")


class AddressError(ExplainedError, ValueError):
    """An address that cannot be read, or cannot be listened on."""


class Address(NamedTuple):
    host: str
    port: int = 0
    """0 takes a free one."""

    def __str__(self) -> str:
        """As a browser names it."""
        return self.host if self.port == 80 else f"{self.host}:{self.port}"


class Adapter(NamedTuple):
    name: str
    host: str


class PhonePlan(NamedTuple):
    """Where to listen, and which seats wait for a phone."""

    address: Address
    seats: list[int]


def likeliest_address() -> Address:
    if not (adapters := home_adapters()):
        raise AddressError(words.NO_NETWORK)
    return Address(adapters[0].host)


def read_address(text: str) -> Address:
    """From "192.168.1.5:8000", or with no port."""
    host, _, port = text.strip().partition(":")
    try:
        number = IPv4Address("127.0.0.1" if host.lower() == "localhost" else host)
        address = Address(str(number), int(port or 0))
    except ValueError as error:
        raise AddressError(words.NOT_AN_ADDRESS.format(text=quoted(text))) from error
    if not 0 <= address.port < 2**16:
        raise AddressError(words.NOT_AN_ADDRESS.format(text=quoted(text)))
    if number.is_unspecified:
        raise AddressError(words.ONE_ADDRESS)
    return address


def home_adapters() -> list[Adapter]:
    """Those on a private network, the likeliest first. Nothing is sent to find them."""
    import ifaddr

    found = [
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_home(IPv4Address(ip.ip))
    ]
    return sorted(found, key=_unlikeliness)


def _is_home(number: IPv4Address) -> bool:
    return number.is_private and not (number.is_loopback or number.is_link_local)


def _unlikeliness(adapter: Adapter) -> tuple[bool, bool]:
    virtual = any(word in adapter.name.lower() for word in _VIRTUAL)
    return virtual, not adapter.host.startswith("192.168.")
