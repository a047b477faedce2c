"""The names by which a server can be reached, given the address it listens on."""

import socket
from ipaddress import ip_address

import psutil
from django.conf import settings

EVERY_INTERFACE = "0.0.0.0"


def _interface_addresses() -> list[str]:
    """This machine's addresses, with the usual home network's first."""
    states = psutil.net_if_stats()
    found = [
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and (name not in states or states[name].isup)
    ]
    return sorted(found, key=lambda address: not address.startswith("192.168."))


def local_url(bound: str, port: int) -> str:
    return f"http://{'127.0.0.1' if bound == EVERY_INTERFACE else bound}:{port}"


def answer_to(host: str, bound: str, port: int) -> None:
    """Allows the names that reach this socket, and points invitations at one that others can."""
    addresses = _interface_addresses() if bound == EVERY_INTERFACE else [bound]
    shared = [address for address in addresses if not ip_address(address).is_loopback]
    names = [host, *addresses]
    if shared:
        machine = socket.gethostname()
        names += [machine, f"{machine}.local"]
        settings.PUBLIC_URL = settings.PUBLIC_URL or local_url(shared[0], port)
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]
