"""Make the sound effects in companion/devices/sound/effects/: python scripts/make-effects.py [FOLDER].

They imitate a box of wooden toys. Tunes stay in C major, so that any two effects agree when they overlap,
and above 250 Hz, which is as low as a small loudspeaker goes.
"""

import struct
import sys
import wave
from math import exp, pi, sin, sqrt
from pathlib import Path
from random import Random

RATE = 22050
PEAK = 0.48  # Below one half: playback.py relies on it.
LOUDNESS = 0.19  # The RMS of the loudest tenth of a second, unless PEAK allows less.
FOLDER = Path(__file__).parent.parent / "companion/devices/sound/effects"

Samples = list[float]
# An instrument's overtones: multiple of the pitch, strength, and seconds to die down to a third.
Instrument = tuple[tuple[float, float, float], ...]
MARIMBA: Instrument = ((1, 1, 0.13), (4, 0.3, 0.035), (9.2, 0.06, 0.012))
BELL: Instrument = ((1, 1, 0.2), (2, 0.2, 0.12), (2.76, 0.12, 0.06), (5.4, 0.04, 0.03))
WOOD: Instrument = ((1, 1, 0.014), (1.58, 0.6, 0.009), (2.43, 0.4, 0.006), (3.7, 0.2, 0.004))
PLUCK: Instrument = ((1, 1, 0.06), (2, 0.7, 0.05), (3, 0.5, 0.035), (4, 0.3, 0.025), (5, 0.15, 0.02))


def hertz(note: str) -> float:
    """Of a note like "C5" or "Eb4"."""
    semitones = "C D EF G A B".index(note[0]) - ("b" in note) + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** ((semitones - 9) / 12)


def strike(instrument: Instrument, pitch: float, strength: float = 1) -> Samples:
    overtones = [overtone for overtone in instrument if pitch * overtone[0] < 0.4 * RATE]
    return [
        strength
        * min(1, time / 0.002)  # A harder start would click.
        * sum(
            level * exp(-time / decay) * sin(2 * pi * pitch * ratio * time)
            for ratio, level, decay in overtones
        )
        for time in (index / RATE for index in range(int(6 * instrument[0][2] * RATE)))
    ]


def glide(first: str, last: str, seconds: float, strength: float = 1) -> Samples:
    """A slide whistle, with a little wobble."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for index in range(count):
        share = index / count
        pitch = hertz(first) * (hertz(last) / hertz(first)) ** share
        phase += 2 * pi * pitch * (1 + 0.012 * sin(2 * pi * 7 * index / RATE)) / RATE
        swell = min(1, index / (0.008 * RATE), 3 * (1 - share))
        samples.append(strength * swell * (sin(phase) + 0.25 * sin(2 * phase) + 0.1 * sin(3 * phase)))
    return samples


def swish(first: float, last: float, seconds: float, strength: float) -> Samples:
    """Noise through a band filter that moves between two frequencies: something sliding on card."""
    chance, count = Random(1), int(seconds * RATE)
    samples, low, band, smooth = [], 0.0, 0.0, 0.0
    for index in range(count):
        share = index / count
        tuning = 2 * sin(pi * first * (last / first) ** share / RATE)
        low += tuning * band
        band += tuning * (chance.uniform(-1, 1) - low - 0.35 * band)
        smooth += 0.5 * (band - smooth)
        samples.append(strength * smooth * sin(pi * share) ** 0.4)
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part is its start in seconds, and its sound."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += sample
    return mixed


def tune(instrument: Instrument, notes: str, beat: float, strength: float = 1) -> Samples:
    """A word a beat: a note, a chord like "C5+E5", or "-" for a rest."""
    return mix(
        *(
            (index * beat, strike(instrument, hertz(note), strength / sqrt(word.count("+") + 1)))
            for index, word in enumerate(notes.split())
            if word != "-"
            for note in word.split("+")
        )
    )


def beeps(notes: str, beat: float) -> Samples:
    """A robot's voice. Each word, like "C5-E5", is a glide that buzzes."""
    glides = (glide(word[:2], word[3:], 0.9 * beat) for word in notes.split())
    return mix(*((index * beat, [sin(1.8 * one) for one in samples]) for index, samples in enumerate(glides)))


def die() -> Samples:
    """It bounces ever faster and more softly."""
    bounces = zip(
        (0, 0.12, 0.21, 0.285, 0.345, 0.39, 0.425, 0.45),
        (900, 1180, 820, 1090, 950, 1240, 1010, 1120),
        strict=True,
    )
    return mix(*((start, strike(WOOD, pitch, 1 - 1.5 * start)) for start, pitch in bounces))


def effects() -> dict[str, tuple[Samples, float]]:
    """By the name of its cue: each sound, and its share of LOUDNESS. What comes every turn is softer."""
    knocks = mix((0, strike(WOOD, 620)), (0.045, strike(WOOD, 740, 0.7)), (0.08, strike(WOOD, 560, 0.5)))
    whistle = mix((0, glide("G6", "A6", 0.07, 0.4)), (0.1, glide("G6", "C7", 0.16, 0.4)))
    fanfare = "G4 C5 E5 G5 - E5 C5+E5+G5 - - A5 B5 E5+G5+C6"
    return {
        "die": (die(), 0.8),
        "tilt": (mix((0, swish(700, 1500, 0.22, 0.45)), (0.2, knocks)), 0.6),
        "card": (mix((0, swish(1400, 3000, 0.09, 0.5)), (0.08, strike(WOOD, 1300, 0.8))), 0.6),
        "catch": (mix((0, whistle), (0.28, tune(MARIMBA, "C5 E5 G5 C5+G5+C6", 0.085))), 1),
        "mismatch": (tune(MARIMBA, "A4 - A4", 0.08), 0.75),
        "lead": (tune(BELL, "G5 C6", 0.1), 0.8),
        "dead-end": (mix((0, strike(WOOD, 420, 0.7)), (0, tune(PLUCK, "E4 C4", 0.13))), 0.8),
        "right": (mix((0, tune(MARIMBA, "C5 E5 G5", 0.09)), (0.27, tune(BELL, "C6+E6", 0))), 1),
        "wrong": (mix((0, glide("G4", "F4", 0.18)), (0.22, glide("E4", "C4", 0.38))), 0.8),
        "furriarty": (tune(PLUCK, "C4 Eb4 F4 Gb4 G4", 0.13), 0.85),  # On tiptoe, and out of key on purpose.
        "win": (mix((0, tune(MARIMBA, fanfare, 0.12)), (1.32, tune(BELL, "C6 E6 G6 C7", 0.07, 0.45))), 1),
        "star": (tune(BELL, "E6 G6 C7", 0.055), 0.7),
        "robot-glad": (beeps("C5-E5 G5-G5 E5-G5 C6-E6", 0.08), 0.7),
        "robot-oops": (beeps("A5-G5 E5-A4", 0.17), 0.7),
        "robot-amazed": (beeps("G4-C5 C5-C6", 0.19), 0.7),
    }


def finish(samples: Samples, share: float) -> bytes:
    """Cuts off the inaudible end, fades out, and sets the level."""
    peak, tenth = max(map(abs, samples)), RATE // 10
    samples = samples[: max(index for index, sample in enumerate(samples) if abs(sample) > peak / 50)]
    starts = range(0, len(samples), tenth // 4)
    loudest = max(sqrt(sum(sample**2 for sample in samples[at : at + tenth]) / tenth) for at in starts)
    gain = 32767 * min(PEAK / peak, share * LOUDNESS / loudest)
    faded = (
        sample * min(1, (len(samples) - 1 - index) / (0.02 * RATE)) for index, sample in enumerate(samples)
    )
    return struct.pack(f"<{len(samples)}h", *(round(gain * sample) for sample in faded))


def main(folder: Path) -> None:
    for name, (samples, share) in effects().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(finish(samples, share))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
