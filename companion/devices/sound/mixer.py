"""SDL_mixer, from Kivy's wheel. It mixes on a thread in C, so a slow frame cannot make the sound stutter.

Kivy's own sound classes cannot choose an output, shorten the buffer or let go of the device.
"""

import os
from ctypes import CDLL, POINTER, Structure, c_char_p, c_int, c_uint32, c_void_p
from functools import cache
from typing import Any

from companion.devices.sound.outputs import Output
from companion.sdl import sdl

RATE = 22050  # Of the effects and most voices. SDL converts any other. Mono, 16 bits.
PERIOD = 256  # Samples mixed at a time: 12 ms. The device holds two periods.
CHANNELS = 3
FULL_GAIN = 128
_SDL_INIT_AUDIO, _AUDIO_S16LSB = 0x10, 0x8010
_SDL_AUDIO_STOPPED, _DEVICE_IDS = 0, range(1, 17)


class SoundError(Exception):
    """An output cannot be opened, or a sound cannot be made or read."""


class _Chunk(Structure):
    _fields_ = (("allocated", c_int), ("samples", c_void_p), ("size", c_uint32))


@cache
def _library() -> CDLL:
    try:
        sdl()  # The mixer finds SDL only if that is loaded already.
        mixer = sdl("SDL2_mixer")
    except OSError as error:
        raise SoundError(str(error)) from None
    mixer.SDL_GetError.restype = c_char_p
    mixer.SDL_RWFromConstMem.restype = c_void_p
    mixer.Mix_LoadWAV_RW.restype = POINTER(_Chunk)
    return mixer


class Mixer:
    """An open output. There can be one at a time, and only one thread may use it."""

    def __init__(self, output: Output) -> None:
        self._sdl = sdl = _library()
        self._playing: dict[int, Any] = {}
        sdl.SDL_SetHint(b"SDL_AUDIODRIVER", b"alsa" if output.alsa_device else None)
        # SDL takes an ALSA name only from here. `os.environ` is left alone: it holds what the owner chose.
        os.putenv("AUDIODEV", output.alsa_device or "default")
        if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO):
            raise self._error()
        if sdl.Mix_OpenAudioDevice(RATE, _AUDIO_S16LSB, 1, PERIOD, None, 0):
            error = self._error()
            sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
            raise error
        sdl.Mix_AllocateChannels(CHANNELS)

    def is_lost(self) -> bool:
        """SDL stops a device for good once it fails to take sound, even if the same speaker comes back."""
        # The mixer does not tell its device's id, but it is the only one that the app opens.
        return all(self._sdl.SDL_GetAudioDeviceStatus(id_) == _SDL_AUDIO_STOPPED for id_ in _DEVICE_IDS)

    def play(self, channel: int, wav: bytes) -> float:
        """Replaces what that channel plays. Returns the sound's length in seconds."""
        sdl = self._sdl
        chunk = sdl.Mix_LoadWAV_RW(c_void_p(sdl.SDL_RWFromConstMem(wav, len(wav))), 1)
        if not chunk:
            raise self._error()
        sdl.Mix_PlayChannelTimed(channel, chunk, 0, -1)
        self.stop(channel)
        self._playing[channel] = chunk
        return int(chunk.contents.size) / 2 / RATE

    def stop(self, channel: int) -> None:
        if chunk := self._playing.pop(channel, None):
            self._sdl.Mix_FreeChunk(chunk)  # This also halts it.

    def set_gain(self, gain: float) -> None:
        """Of every channel, from 0 to 1."""
        self._sdl.Mix_Volume(-1, round(gain * FULL_GAIN))

    def close(self) -> None:
        for channel in list(self._playing):
            self.stop(channel)
        self._sdl.Mix_CloseAudio()
        self._sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)

    def _error(self) -> SoundError:
        return SoundError(self._sdl.SDL_GetError().decode(errors="replace"))
