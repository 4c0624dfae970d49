"""Where the server listens, and how it is reached."""

from __future__ import annotations

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from attrs import frozen


@frozen
class Address:
    local: str  # the URL for this machine's own browser
    public: tuple[str, ...]  # the URLs for other devices, likeliest first; none on loopback
    names: frozenset[str]
    is_loopback: bool

    def answers_to(self, name: str) -> bool:
        """No other site can have a bare IP address as its name, so those are safe."""
        ip = _as_ip(name)
        if ip is None:
            return name in self.names
        return ip.is_loopback or not self.is_loopback

    def for_others(self, name: str | None) -> str | None:
        """The URL to share: the one by which a page came, if it came over the network."""
        used = [url for url in self.public if urlsplit(url).hostname == name]
        return next(iter(used or self.public), None)


def address_of(host: str, bound: str, port: int) -> Address:
    """`host` is what the user asked for, and `bound` is the IP address that it resolved to."""
    ip = ip_address(bound)
    names = {"localhost", host.lower()} - {""}
    if ip.is_loopback:
        return Address(_url(bound, port), (), frozenset(names), is_loopback=True)
    machine = socket.gethostname().lower()
    names |= {machine, f"{machine.partition('.')[0]}.local"}
    if ip.is_unspecified:
        local = "127.0.0.1" if ip.version == 4 else "::1"
        public = likeliest_first(_own_ips())
    else:
        local = bound
        public = [bound]
    urls = tuple(_url(each, port) for each in public)
    return Address(_url(local, port), urls, frozenset(names), is_loopback=False)


def likeliest_first(ips: Iterable[str]) -> list[str]:
    """Homes use 192.168 and schools 10, while 172 is most often a container's bridge."""

    def rank(ip: str) -> tuple[bool, bool]:
        return not ip.startswith("192.168."), ip.startswith("172.")

    parsed = map(ip_address, ips)
    usable = [str(each) for each in parsed if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=rank)


def _own_ips() -> list[str]:
    """This machine's IPv4 addresses. `ifaddr` gives the IPv6 ones as tuples."""
    adapters = ifaddr.get_adapters()
    return [each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str)]


def _url(ip: str, port: int) -> str:
    return f"http://[{ip}]:{port}/" if ":" in ip else f"http://{ip}:{port}/"


def _as_ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
