"""Two routers and a phone on simulated radios, each in a network namespace of its own."""

import ctypes
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HOME, CAFE = "Home: 1", "Cafe"
PASSWORD = ' a\\B:"$ü#9 '  # With whatever a shell, a file of settings or nmcli might take amiss.
_CLONE_NEWNET = 0x40000000


def run(command: str) -> None:
    subprocess.run(command, shell=True, check=True, stdout=subprocess.DEVNULL)


def set_apart() -> None:
    for number, place in enumerate(("home", "cafe", "phone"), start=1):
        run(f"ip netns add {place} && iw phy phy{number} set netns name {place}")


def start_routers() -> None:
    """Both give the table the same address, as many real ones would."""
    secured = f"wpa=2\nwpa_key_mgmt=WPA-PSK\nrsn_pairwise=CCMP\nwpa_passphrase={PASSWORD}\n"
    for place, radio, name, security in (("home", "wlan1", HOME, secured), ("cafe", "wlan2", CAFE, "")):
        Path(f"/run/{place}.conf").write_text(
            f"interface={radio}\nssid={name}\nhw_mode=g\nchannel=1\n{security}"
        )
        inside = f"ip netns exec {place}"
        run(f"{inside} hostapd -B /run/{place}.conf && {inside} ip address add 192.168.1.1/24 dev {radio}")
        leases = f"--dhcp-range=192.168.1.20,192.168.1.20 --dhcp-leasefile=/run/{place}.leases"
        run(f"{inside} dnsmasq --port=0 --no-ping --dhcp-authoritative --pid-file= {leases}")


def join_with_the_phone(name: str, password: str) -> None:
    """It takes nothing but WPA2 with AES, and gets its address from the table."""
    network = f'ssid="{name}"\npsk="{password}"\nproto=RSN\npairwise=CCMP\ngroup=CCMP'
    Path("/run/phone.conf").write_text(f"network={{\n{network}\n}}\n")
    script = Path("/root/lease.sh")
    script.write_text(
        "#!/bin/sh\n[ $1 != bound ] || { ip address add $ip/$mask dev wlan3; echo $dns >/run/dns; }\n"
    )
    script.chmod(0o755)
    run("ip netns exec phone wpa_supplicant -B -i wlan3 -c /run/phone.conf")
    run(f"ip netns exec phone busybox udhcpc -q -n -t 30 -i wlan3 -s {script} 2>&1")


@contextmanager
def standing_in(place: str) -> Iterator[None]:
    """Sockets that are opened meanwhile, and programs that are started, belong to that namespace."""
    setns = ctypes.CDLL(None).setns
    with Path("/proc/thread-self/ns/net").open() as own, Path("/run/netns", place).open() as other:
        if setns(other.fileno(), _CLONE_NEWNET):
            raise OSError(f"cannot enter {place}")
        try:
            yield
        finally:
            setns(own.fileno(), _CLONE_NEWNET)
