"""NetworkManager, through nmcli. Any call may take seconds, and raises `NetworkError` if it fails."""

import os
import re
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from companion.frozen import replace
from companion.network import HOTSPOT, Hotspot, Security, Wifi

# The files under deploy/system answer the phones' checks for the internet at this address.
HOTSPOT_ADDRESS = "10.42.0.1"
HOTSPOT_PROFILE = "5c1b7e0a-3f6d-4c58-9a41-7ab1ec0a2025"
WAIT_SECONDS, HAND_OVER_SECONDS = 60, 10
_WITH_PASSWORD = ("wpa-psk", "sae", "wpa-eap", "wpa-eap-suite-b-192")
_SSID, _KEYS = "802-11-wireless.ssid", "802-11-wireless-security.key-mgmt"

Run = Callable[[Sequence[str], str], subprocess.CompletedProcess[str]]  # A command, and its input.


class NetworkError(Exception):
    pass


class WrongPassword(NetworkError):
    pass


class _TimedOut(NetworkError):
    pass


_ERRORS = {"Secrets were required": WrongPassword, "Timeout expired": _TimedOut}


class Profile(NamedTuple):
    uuid: str
    name: str
    key_management: str
    interface: str  # On which it is connected, if it is.

    @property
    def identity(self) -> str:
        return HOTSPOT if self.uuid == HOTSPOT_PROFILE else f"wifi {self.uuid}"

    @property
    def has_password(self) -> bool:
        return self.key_management in _WITH_PASSWORD


def run_command(command: Sequence[str], text: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        input=text,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""},  # Its errors are read in English.
        timeout=WAIT_SECONDS + 10,
    )


class NetworkManager:
    def __init__(self, run: Run = run_command) -> None:
        self._run = run

    def has_radio(self) -> bool:
        return "wifi" in self._nmcli("--fields", "TYPE", "device").split()

    def radio_is_on(self) -> bool:
        """Raspberry Pi OS keeps it off until it knows the country."""
        return self._nmcli("radio", "wifi").strip() == "enabled"

    def country(self) -> str:
        found = re.search(r"^country (\w\w):", self._call(["iw", "reg", "get"]), re.MULTILINE)
        return found[1] if found and found[1].isalpha() else ""

    def set_country(self, code: str) -> None:
        self._call(["systemctl", "--no-ask-password", "start", f"table-companion-country@{code}.service"])

    def profiles(self) -> list[Profile]:
        found = []
        for line in self._nmcli("--fields", "UUID,TYPE,STATE,DEVICE", "connection").splitlines():
            uuid, kind, state, interface = line.split(":", 3)
            if kind == "802-11-wireless":
                keys, name = (self._field(uuid, field) for field in (_KEYS, _SSID))
                found.append(Profile(uuid, name, keys, interface if state == "activated" else ""))
        return found

    def wifis(self, *, scan: bool) -> list[Wifi]:
        """Those in range and those remembered, each name once."""
        heard: dict[str, Wifi] = {}
        listing = ("--fields", "SSID-HEX,SIGNAL,SECURITY", "device", "wifi", "list")
        for line in self._nmcli(*listing, "--rescan", "yes" if scan else "no").splitlines():
            digits, signal, security = line.split(":")
            name = bytes.fromhex(digits).decode(errors="surrogateescape")
            wifi = Wifi(name, _security(security.split()), 1 + min(int(signal), 99) * 3 // 100)
            # An open one of the same name must not stand in for one with a password.
            if name and "\0" not in name and _rank(wifi) > _rank(heard.get(name)):
                heard[name] = wifi
        for profile in self.profiles():
            if profile.uuid != HOTSPOT_PROFILE:
                kinds = {"": Security.OPEN, "wpa-psk": Security.WPA2, "sae": Security.WPA3}
                wifi = heard.get(profile.name) or Wifi(
                    profile.name, kinds.get(profile.key_management, Security.OTHER)
                )
                heard[profile.name] = replace(wifi, profiles=(*wifi.profiles, profile.uuid))
        return sorted(heard.values(), key=lambda wifi: (not wifi.profiles, -wifi.bars, wifi.name.casefold()))

    def join(self, wifi: Wifi, password: str) -> None:
        """What is remembered of that Wi-Fi changes only once it has been joined."""
        if wifi.profiles and not password:
            self._bring_up(wifi.profiles[0], "")
            return
        uuid, keys = str(uuid4()), "sae" if wifi.security is Security.WPA3 else "wpa-psk"
        settings = [] if wifi.security is Security.OPEN else ["wifi-sec.key-mgmt", keys]
        self._try_out(uuid, wifi.name, password, *settings, "wifi.hidden", "no" if wifi.bars else "yes")
        self._nmcli("connection", "modify", "uuid", uuid, "connection.autoconnect", "yes")
        self.forget(wifi)

    def forget(self, wifi: Wifi) -> None:
        for uuid in wifi.profiles:
            self._delete(uuid)

    def open_hotspot(self, hotspot: Hotspot) -> None:
        """It is never saved, so after a power cut the radio looks for the home network again."""
        self.close_hotspot()
        self._try_out(
            HOTSPOT_PROFILE, hotspot.name, hotspot.password,
            "wifi.mode", "ap", "wifi.band", "bg",
            "wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.proto", "rsn",
            "wifi-sec.pairwise", "ccmp", "wifi-sec.group", "ccmp",
            "wifi-sec.pmf", "disable",  # Or NetworkManager offers WPA3 too, which a Pi's radio cannot serve.
            "ipv4.method", "shared", "ipv4.addresses", f"{HOTSPOT_ADDRESS}/24", "ipv6.method", "disabled",
        )  # fmt: skip

    def close_hotspot(self) -> None:
        """NetworkManager then returns to a remembered Wi-Fi by itself."""
        if HOTSPOT_PROFILE in self._nmcli("--fields", "UUID", "connection").split():
            self._delete(HOTSPOT_PROFILE)

    def _try_out(self, uuid: str, name: str, password: str, *settings: str) -> None:
        self._nmcli(
            "connection", "add", "save", "no", "type", "wifi", "con-name", name, "ssid", name,
            "connection.uuid", uuid, "connection.autoconnect", "no", *settings,
        )  # fmt: skip
        try:
            self._bring_up(uuid, password)
        except NetworkError:
            with suppress(NetworkError):
                self._delete(uuid)
            raise

    def _bring_up(self, uuid: str, password: str) -> None:
        """The password goes through a pipe, since anybody can read a command line."""
        up = ("connection", "up", "uuid", uuid)
        if password:
            escaped = "".join(f"\\{byte:03o}" for byte in password.encode())  # Or outer spaces would be lost.
            line = f"802-11-wireless-security.psk:{escaped}\n"
            # nmcli would offer a wrong password again for ever. Once the profile has it, a try without the
            # pipe ends at the first refusal.
            with suppress(_TimedOut):
                self._nmcli("--wait", str(HAND_OVER_SECONDS), *up, "passwd-file", "/dev/stdin", text=line)
                return
        self._nmcli("--wait", str(WAIT_SECONDS), *up)

    def _delete(self, uuid: str) -> None:
        self._nmcli("connection", "delete", "uuid", uuid)

    def _field(self, uuid: str, field: str) -> str:
        return self._nmcli("--get-values", field, "connection", "show", "uuid", uuid).removesuffix("\n")

    def _nmcli(self, *arguments: str, text: str = "") -> str:
        mode = [] if "--get-values" in arguments else ["--terse"]
        return self._call(["nmcli", *mode, "--escape", "no", *arguments], text)

    def _call(self, command: Sequence[str], text: str = "") -> str:
        try:
            result = self._run(command, text)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NetworkError(str(error)) from None
        if result.returncode:
            kind = next((kind for words, kind in _ERRORS.items() if words in result.stderr), NetworkError)
            raise kind(result.stderr.strip())
        return result.stdout


def _security(words: list[str]) -> Security:
    if "802.1X" in words or "WEP" in words:
        return Security.OTHER
    if "WPA1" in words or "WPA2" in words:
        return Security.WPA2
    if "WPA3" in words:
        return Security.WPA3
    return Security.OTHER if words == ["OWE"] else Security.OPEN


def _rank(wifi: Wifi | None) -> tuple[bool, int]:
    return (wifi.security is not Security.OPEN, wifi.bars) if wifi else (False, 0)
