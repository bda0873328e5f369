"""Checks of the loudspeaker and the voice."""

import os
import re

from companion.devices.sound.mixer import SoundError
from companion.devices.sound.outputs import Kind, Output, find_outputs
from companion.devices.sound.synthesis import espeak_knows
from companion.devices.sound.voice_files import find_voice, published_voice
from companion.doctor.finding import Finding, absent, failed, ok, warning
from companion.doctor.machine import Machine

# The controls that sound passes through. Others, such as a headset's "Mic", are rightly muted.
_MAIN_CONTROL = re.compile(r"(?m)^Simple mixer control '(Master|PCM|Speaker|Digital)',0\n((?: .*\n?)*)")
_SILENT = re.compile(r"Playback [^\n]*?\[(?:off|0%)\]")
_WHERE = {Kind.USB: " (USB)", Kind.HDMI: " (the screen, through HDMI)", Kind.JACK: " (the headphone jack)"}


def sound(machine: Machine) -> Finding:
    outputs = find_outputs(machine.root, machine.environment)
    if not outputs:
        return absent("No loudspeaker, so the app is silent. A USB speaker only needs plugging in.")
    output = outputs[0]
    name = output.name + _WHERE.get(output.kind, "")
    if output.card is not None and not machine.may(
        machine.root / f"dev/snd/pcmC{output.card}D0p", os.R_OK | os.W_OK
    ):
        return failed(
            f"This user may not use {name}.",
            "Run the installer again, or `sudo usermod -aG audio $USER`. Then restart.",
        )
    if controls := muted_controls(machine, output):
        return warning(f"{name} is muted ({', '.join(controls)}).", "Run `companion sound --unmute`.")
    # A card takes one program at a time, and the running app may be that program.
    if not machine.read(f"proc/asound/card{output.card}/pcm0p/sub0/status").startswith("state:"):
        try:
            machine.try_output(output)
        except SoundError as error:
            return warning(f"{name} cannot be opened: {error}.", "Plug it in again, or try another speaker.")
    return ok(f"Sound goes to {name}.")


def voice(machine: Machine) -> Finding:
    language = machine.settings.language
    model = find_voice(machine.data_dir, language, machine.settings.voice)
    if model and machine.has_piper():
        return ok(f"Piper, with {model.name}.")
    if model:
        return warning(
            f"{model.name} is there, but Piper is not installed.", "Run the installer again, or `make voice`."
        )
    if not machine.output_of(["espeak-ng", "--version"]):
        return warning("There is no voice.", "Run the installer again, or `sudo apt install espeak-ng`.")
    if not espeak_knows(language):
        return warning(
            f"espeak-ng does not speak the language {language}.",
            "Put a Piper voice for it in the data folder.",
        )
    if find_voice(machine.data_dir, language, "natural"):
        return ok("espeak-ng. To hear Piper, choose the natural voice under Settings, Sound.")
    if published_voice(language):
        return ok("espeak-ng. The installer, or `make voice`, fetches a friendlier one.")
    return ok("espeak-ng. docs/first-evening.md says how to add a friendlier one.")


def muted_controls(machine: Machine, output: Output) -> list[str]:
    if output.card is None:
        return []
    controls = _MAIN_CONTROL.findall(machine.output_of(["amixer", "-c", str(output.card), "scontents"]))
    return [name for name, state in controls if _SILENT.search(state)]


def unmute(machine: Machine) -> None:
    """Of the output that the app would use. A level that somebody has set to be heard is left alone."""
    for output in find_outputs(machine.root, machine.environment)[:1]:
        for control in muted_controls(machine, output):
            machine.output_of(["amixer", "-M", "-c", str(output.card), "sset", control, "80%", "unmute"])
