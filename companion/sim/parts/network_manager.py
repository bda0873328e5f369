"""A NetworkManager with one radio, as nmcli shows it. `make network-trial` compares it with the real one."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from subprocess import CompletedProcess
from typing import NamedTuple

from companion.devices.addresses import Interface

RETURN_SECONDS = 4.0  # Until it has found a remembered Wi-Fi again.
_KEYS = "wifi-sec.key-mgmt"


class Router(NamedTuple):
    name: str
    password: str = ""
    signal: int = 80
    security: str = "WPA2"  # If it has a password.


class _Failure(Exception):
    pass


class SimulatedNetworkManager:
    """Every router gives the same address, and a failed try drops the Wi-Fi that was joined."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.routers: list[Router] = []
        self.country = ""  # Without one the radio is off.
        self.running = True
        self.profiles: dict[str, dict[str, str]] = {}
        self.commands: list[Sequence[str]] = []
        self._active, self._changes, self._return_at = "", 0, 0.0

    @property
    def joined(self) -> dict[str, str]:
        """The profile that is in use."""
        profile = self.profiles.get(self._active, {})
        if self._active and not (profile.get("wifi.mode") == "ap" or self._router(profile)):
            self._drop()
        if not self._active and self._clock() >= self._return_at:
            for uuid, one in self.profiles.items():
                router = self._router(one)
                if one["connection.autoconnect"] == "yes" and router and router.password == one["psk"]:
                    self._active = uuid
        return self.profiles.get(self._active, {})

    def interfaces(self) -> Iterator[Interface]:
        if profile := self.joined:
            address = profile.get("ipv4.addresses", "192.168.1.20/24").partition("/")[0]
            yield Interface("wlan0", address, link_changes=str(self._changes))

    def cut_power(self) -> None:
        self.profiles = {uuid: one for uuid, one in self.profiles.items() if one["save"] == "yes"}
        self._drop()

    def run(self, command: Sequence[str], text: str) -> CompletedProcess[str]:
        self.commands.append(command)
        try:
            return CompletedProcess(
                command, 0, "".join(f"{line}\n" for line in self._answer(command, text)), ""
            )
        except _Failure as failure:
            return CompletedProcess(command, 4, "", f"Error: {failure}\n")

    def _answer(self, command: Sequence[str], text: str) -> list[str]:
        match command:
            case ["iw", "reg", "get"]:
                return ["global", f"country {self.country or '00'}: DFS-UNSET"]
            case ["systemctl", _, "start", unit]:
                self.country = unit.partition("@")[2][:2]
                return []
        if not self.running:
            raise _Failure("NetworkManager is not running.")
        match command[command.index("no") + 1 :]:
            case ["--fields", "TYPE", "device"]:
                return ["wifi", "loopback", "wifi-p2p"]
            case ["radio", "wifi"]:
                return ["enabled" if self.country else "disabled"]
            case ["--fields", "UUID", "connection"]:
                return list(self.profiles)
            case ["--fields", "UUID,TYPE,STATE,DEVICE", "connection"]:
                return [
                    f"{uuid}:802-11-wireless:{'activated:wlan0' if one is self.joined else ':'}"
                    for uuid, one in self.profiles.items()
                ]
            case ["--get-values", field, "connection", "show", "uuid", uuid]:
                return [self._profile(uuid).get("ssid" if field.endswith("ssid") else _KEYS, "")]
            case ["--fields", "SSID-HEX,SIGNAL,SECURITY", "device", "wifi", "list", "--rescan", _]:
                return [
                    f"{os.fsencode(name).hex().upper()}:{signal}:{security if password else ''}"
                    for name, password, signal, security in self.routers
                    if self.country and self.joined.get("wifi.mode") != "ap"
                ]
            case ["connection", "add", *settings]:
                added = {"psk": "", "save": "yes", "connection.autoconnect": "yes"} | _pairs(settings)
                self.profiles[added["connection.uuid"]] = added
            case ["connection", "modify", "uuid", uuid, *settings]:
                self._profile(uuid).update(_pairs(settings), save="yes")
            case ["connection", "delete", "uuid", uuid]:
                self._profile(uuid)
                del self.profiles[uuid]
            case ["--wait", _, "connection", "up", "uuid", uuid, *_]:
                self._bring_up(uuid, text)
            case unknown:
                raise ValueError(f"this stand-in does not know {unknown}")
        return []

    def _bring_up(self, uuid: str, text: str) -> None:
        profile = self._profile(uuid)
        if not self.country:
            raise _Failure("Connection activation failed: No suitable device found for this connection.")
        self._drop()
        given = text.partition(":")[2].strip().encode()
        password = re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), given).decode()
        profile["psk"], router = password or profile["psk"], self._router(profile)
        if profile.get("wifi.mode") != "ap":
            if password and not (router and password == router.password):
                raise _Failure("Timeout expired (10 seconds)")  # It goes on trying, and never says why.
            if not router:
                raise _Failure("Connection activation failed: The Wi-Fi network could not be found")
            if profile["psk"] != router.password:
                raise _Failure("Connection activation failed: Secrets were required, but not provided")
        self._active = uuid

    def _drop(self) -> None:
        self._active, self._changes, self._return_at = "", self._changes + 1, self._clock() + RETURN_SECONDS

    def _router(self, profile: dict[str, str]) -> Router | None:
        fitting = (
            one
            for one in self.routers
            if (one.name, bool(one.password)) == (profile.get("ssid"), _KEYS in profile)
        )
        return next(fitting, None)

    def _profile(self, uuid: str) -> dict[str, str]:
        if uuid not in self.profiles:
            raise _Failure(f"unknown connection '{uuid}'.")
        return self.profiles[uuid]


def _pairs(words: Sequence[str]) -> dict[str, str]:
    return dict(zip(words[::2], words[1::2], strict=True))
