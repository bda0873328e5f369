"""Finding the sound outputs that can be heard. On a Pi 5 the system's default is HDMI, even unplugged."""

import os
import re
from collections.abc import Mapping
from enum import IntEnum
from pathlib import Path

from companion.frozen import Frozen

# The two lines of a card in /proc/asound/cards begin: ` 2 [Device         ]: USB-Audio - USB PnP Sound`
_CARD = re.compile(r"^ *(\d+) \[(\S+?) *\]: (.*?) - (.*)$", re.MULTILINE)
_EDID_BLOCK, _CTA_TAG, _BASIC_AUDIO = 128, 0x02, 0x40


class Kind(IntEnum):
    """In order of preference. Nobody can tell whether anything is plugged into a jack, so it comes last."""

    CHOSEN = 0  # By an environment variable, or in the desktop's own sound settings.
    USB = 1
    CARD = 2
    HDMI = 3
    JACK = 4


class Output(Frozen):
    kind: Kind
    name: str
    alsa_device: str | None = None  # None leaves the choice to SDL.
    card: int | None = None
    plugged_at: int = 0  # Tells a speaker that was pulled out and put back from one that stayed.


def find_outputs(root: Path = Path("/"), environment: Mapping[str, str] = os.environ) -> list[Output]:
    """The best first."""
    if device := environment.get("AUDIODEV"):
        return [Output(Kind.CHOSEN, f"AUDIODEV={device}", device)]
    if driver := environment.get("SDL_AUDIODRIVER"):
        return [Output(Kind.CHOSEN, f"SDL_AUDIODRIVER={driver}")]
    cards = _CARD.findall(_read(root / "proc/asound/cards").decode(errors="replace"))
    outputs = [output for card in cards if (output := _output_of(root, *card))]
    if _has_sound_server(environment):
        outputs.append(Output(Kind.CHOSEN, "the desktop's own output"))
    return sorted(outputs, key=lambda output: output.kind)


def _output_of(root: Path, number: str, card_id: str, driver: str, name: str) -> Output | None:
    try:
        plugged_at = (root / f"dev/snd/pcmC{number}D0p").stat().st_ctime_ns
    except OSError:
        return None  # A microphone or a camera, which plays nothing.
    # `plughw` converts the rate, and adds no mixer's delay.
    kind, device = Kind.CARD, f"plughw:CARD={card_id}"
    if driver == "USB-Audio":
        kind = Kind.USB
    elif card_id == "Headphones":
        kind = Kind.JACK
    elif card_id.startswith("vc4hdmi"):
        if not _screen_takes_sound(root, port=int(card_id.removeprefix("vc4hdmi") or 0) + 1):
            return None
        # The Pi's HDMI takes only IEC 958 frames, which its own default device makes.
        kind, device = Kind.HDMI, f"sysdefault:CARD={card_id}"
    return Output(kind, name.strip(), device, int(number), plugged_at)


def _screen_takes_sound(root: Path, port: int) -> bool:
    """A screen says so in an extension block of its EDID, which is empty while nothing is plugged in."""
    for path in root.glob(f"sys/class/drm/card*-HDMI-A-{port}/edid"):
        edid = _read(path)
        starts = range(_EDID_BLOCK, len(edid) - 3, _EDID_BLOCK)
        if any(edid[start] == _CTA_TAG and edid[start + 3] & _BASIC_AUDIO for start in starts):
            return True
    return False


def _has_sound_server(environment: Mapping[str, str]) -> bool:
    """PulseAudio or PipeWire, in this user's session. The kiosk has neither."""
    folder = environment.get("XDG_RUNTIME_DIR")
    return "PULSE_SERVER" in environment or bool(
        folder and any(os.access(Path(folder, name), os.F_OK) for name in ("pulse/native", "pipewire-0"))
    )


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
