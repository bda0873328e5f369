"""Where phones can reach this computer. The interfaces are listed, and nothing is sent."""

import socket
import struct
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

_HOME_NETWORKS = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines, tunnels and mobile data: no phone at the table is behind them.
_NOT_AT_HOME = (
    "br-", "cni", "docker", "dummy", "flannel", "lo", "lxc", "lxd", "podman", "ppp", "tailscale", "tap",
    "tun", "utun", "vboxnet", "veth", "virbr", "vmnet", "wg", "ww", "zt",
)  # fmt: skip
_GET_FLAGS, _RUNNING, _POINT_TO_POINT = 0x8913, 0x40, 0x10  # From Linux's sockios.h and if.h.


class Interface(NamedTuple):
    name: str
    address: str
    has_link: bool = True
    prefix: int = 24
    link_changes: str = ""  # A count. It tells of another network that gave the same address.

    @property
    def is_wifi(self) -> bool:
        return self.name.startswith("wl") or Path("/sys/class/net", self.name, "phy80211").exists()

    @property
    def subnet(self) -> IPv4Network:
        return IPv4Network((self.address, self.prefix), strict=False)


def interfaces() -> Iterator[Interface]:
    import ifaddr  # It would slow the first frame down.

    for adapter in ifaddr.get_adapters():
        for one in adapter.ips:
            if isinstance(one.ip, str):
                name = adapter.name
                yield Interface(name, one.ip, _has_link(name), one.network_prefix, _link_changes(name))


def home_interfaces(found: Iterable[Interface]) -> list[Interface]:
    """Wi-Fi first, since that is where phones are."""
    usable = [
        one
        for one in found
        if one.has_link
        and not one.name.startswith(_NOT_AT_HOME)
        and any(IPv4Address(one.address) in network for network in _HOME_NETWORKS)
    ]
    return sorted(usable, key=lambda one: (not one.is_wifi, not one.name.startswith("e"), one.name))


def home_addresses(found: Iterable[Interface]) -> list[str]:
    return list(dict.fromkeys(one.address for one in home_interfaces(found)))


def reachable_at(listener: socket.socket) -> list[str]:
    host: str = listener.getsockname()[0]
    return (home_addresses(interfaces()) or ["127.0.0.1"]) if host == "0.0.0.0" else [host]


def _link_changes(name: str) -> str:
    try:
        return Path("/sys/class/net", name, "carrier_changes").read_text("ascii")
    except OSError:
        return ""


def _has_link(name: str) -> bool:
    """A fixed address stays when its cable is pulled."""
    import fcntl  # Windows lacks it, and must be able to run the other commands.

    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
            answer = fcntl.ioctl(asker, _GET_FLAGS, struct.pack("16s24x", name.encode()))
    except OSError:
        return True
    flags: int = struct.unpack_from("H", answer, 16)[0]
    return flags & (_RUNNING | _POINT_TO_POINT) == _RUNNING
