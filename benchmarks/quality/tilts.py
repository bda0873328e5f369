"""The tilt detector's errors and delay: python -m benchmarks.quality.tilts SET...

A set is a folder, or seeds of the simulator's rough play, such as 1000-1099.
Each folder holds NAME.csv.gz, NAME.cal.csv.gz and NAME.truth.json, which lists `tilts` (side, start, down,
end) and perhaps `allowed` spans in which a detection is not false.
"""

import json
import re
import statistics
import sys
from pathlib import Path

from companion.sensing import tilt_detector
from companion.sensing.tilt_calibrator import TiltCalibrator
from companion.sim.highly_suspect.rough_play import rough_game
from companion.storage.recordings.files import read_recording

GRACE = 0.5


def score(rigs):
    delays, missed, false, refused = [], 0, 0, 0
    for calibration, play, truth in rigs:
        calibrator = TiltCalibrator()
        for sample in calibration:
            calibrator.update(sample)
        if not calibrator.result:
            refused += 1
            continue
        detector = tilt_detector.TiltDetector(calibrator.result)
        found = [(sample.t, side) for sample in play if (side := detector.update(sample))]
        for tilt in truth["tilts"]:
            if hit := next((event for event in found if within(event, tilt, GRACE)), None):
                found.remove(hit)
                delays.append(1000 * (hit[0] - tilt["down"]))
            else:
                missed += 1
        false += sum(not any(within(event, span) for span in truth.get("allowed", [])) for event in found)
    delay = f", p95 {statistics.quantiles(delays, n=20)[-1]:.0f} ms" if len(delays) > 1 else ""
    return f"{missed} of {len(delays) + missed} missed, {false} false{delay}" + (
        f", {refused} not calibrated" if refused else ""
    )


def within(event, span, grace=0.0):
    return event[1] == span["side"] and span["start"] <= event[0] <= span["end"] + grace


def load(folder):
    for labels in sorted(Path(folder).glob("*.truth.json")):
        name = str(labels).removesuffix(".truth.json")
        files = (Path(name + ending) for ending in (".cal.csv.gz", ".csv.gz"))
        yield *(list(read_recording(file)) for file in files), json.loads(labels.read_text())


def simulate(first, last):
    for seed in range(first, last + 1):
        calibration, play, presses = rough_game(seed)
        tilts = [{"side": side, "start": p.start, "down": p.down, "end": p.let_go} for side, p in presses]
        yield calibration, play, {"tilts": tilts}


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    for name in sys.argv[1:]:
        seeds = re.fullmatch(r"(\d+)-(\d+)", name)
        print(f"{name}: {score(simulate(*map(int, seeds.groups())) if seeds else load(name))}", flush=True)
