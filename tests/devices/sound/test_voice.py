import io
import os
import queue
import subprocess
import sys
import threading
import wave
from pathlib import Path

import pytest

from companion.devices.sound import synthesis
from companion.devices.sound.mixer import RATE, SoundError
from companion.devices.sound.phrase_cache import PhraseCache
from companion.devices.sound.synthesis import Synthesiser, espeak
from companion.devices.sound.voice import Voice, sentences

# Answers as Piper's process does, with its model's name and the sentence in place of samples.
STAND_IN = """
import os, sys, time
for line in sys.stdin.buffer:
    if b"crash" in line: sys.exit(1)
    if b"hang" in line: time.sleep(60)
    body = b"%s %d %s" % (os.path.basename(sys.argv[1]).encode(), os.getpid(), line.strip())
    os.write(1, b"RIFF" + len(body).to_bytes(4, "little") + body)
"""


def add_voice(folder, name):
    folder.mkdir(exist_ok=True)
    for ending in (".onnx", ".onnx.json"):
        (folder / f"{name}{ending}").touch()


def wav_of(size):
    return b"RIFF" + (size - 8).to_bytes(4, "little") + bytes(size - 8)


@pytest.fixture
def synthesiser(tmp_path):
    add_voice(tmp_path / "voices", "en_US-ljspeech-medium")
    synthesiser = Synthesiser(tmp_path, (sys.executable, "-S", "-c", STAND_IN))
    yield synthesiser
    synthesiser.rest()


def by_espeak(wav):
    return wav[8:12] == b"WAVE"


def test_piper_runs_in_one_other_process_and_says_nothing_twice(synthesiser):
    first, second = (synthesiser.synthesise(sentence, "en") for sentence in ("Zoë wins.", "Well done."))
    pid = int(first[8:].split()[1])
    assert first[8:].decode() == f"en_US-ljspeech-medium.onnx {pid} Zoë wins."
    assert int(second[8:].split()[1]) == pid != os.getpid()
    synthesiser.rest()
    assert not Path(f"/proc/{pid}").exists()
    assert synthesiser.synthesise("Zoë wins.", "en") == first


def test_espeak_ng_says_nothing_twice_either(synthesiser, monkeypatch):
    first = synthesiser.synthesise("Ada gewinnt.", "de")
    monkeypatch.setenv("PATH", "")
    assert synthesiser.synthesise("Ada gewinnt.", "de") == first


def test_german_is_espeaks_until_a_voice_is_put_in_the_data_folder(synthesiser, tmp_path):
    (tmp_path / "de_DE-half-copied.onnx").touch()
    assert by_espeak(synthesiser.synthesise("Ada gewinnt.", "de"))
    add_voice(tmp_path, "de_DE-thorsten-medium")
    add_voice(tmp_path / "voices", "en_US-zed-low")
    assert b"de_DE-thorsten" in synthesiser.synthesise("Ada gewinnt.", "de")
    assert b"en_US-zed" in synthesiser.synthesise("Ada wins.", "en")


def test_when_piper_fails_espeak_says_it_and_after_two_failures_takes_over(synthesiser, caplog, monkeypatch):
    spoken = [synthesiser.synthesise(sentence, "en") for sentence in ("crash", "one", "crash", "two")]
    with monkeypatch.context() as patch:
        patch.setattr(synthesis, "select", lambda *_wait: ([], [], []))
        spoken.append(synthesiser.synthesise("hang", "en"))
    spoken += [synthesiser.synthesise(sentence, "en") for sentence in ("crash", "three")]
    assert list(map(by_espeak, spoken)) == [True, False, True, False, True, True, True]
    assert "espeak-ng speaks: it has stopped" in caplog.text
    assert "espeak-ng speaks: it does not answer" in caplog.text


@pytest.mark.parametrize("language", ["en", "de"])
def test_espeak_ng_makes_a_whole_wav_file(language):
    with wave.open(io.BytesIO(espeak("--help, Zoë: roll the die", language))) as file:
        assert 1 < file.getnframes() / RATE < 4
        assert len(set(file.readframes(file.getnframes()))) > 200


@pytest.mark.parametrize(
    ("program", "cause"), [(["no-such-program"], "No such file"), (["sh", "-c", "echo broken >&2"], "broken")]
)
def test_a_failure_of_espeak_ng_names_its_cause(program, cause):
    with pytest.raises(SoundError, match=cause):
        espeak("Hello.", "en", program)


def test_text_is_split_into_sentences_and_markup_in_a_name_is_read_as_words():
    assert sentences("Caught! Ada’s turn\n🙂 ...") == ["Caught!", "Ada's turn ..."]
    assert sentences("🙂") == []
    heard = {
        subprocess.check_output(["espeak-ng", "-q", "-x", *sentences(name)])
        for name in ("[[bat]] roll", "<bat/> roll", "\x01bat roll", "bat roll")
    }
    assert heard == {b"b'at r'oUl\n"}


def test_the_runtimes_telemetry_is_off_before_piper_loads_it(tmp_path):
    (tmp_path / "onnxruntime.py").write_text(
        "import os; exit(f'off: {os.getenv(\"ORT_DISABLE_TELEMETRY\")}')"
    )
    paths = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[3])])
    worker = subprocess.run(
        [*synthesis.PIPER_WORKER, "model"], env={"PYTHONPATH": paths}, capture_output=True
    )
    assert worker.stderr == b"off: 1\n"


def test_the_cache_drops_what_was_used_longest_ago(tmp_path):
    cache = PhraseCache(tmp_path, most_bytes=300)
    for key in "abc":
        cache.put(key, wav_of(100))
        for path in tmp_path.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
    cache.get("a")
    cache.put("d", wav_of(100))
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]


def test_the_cache_ignores_a_file_cut_short_and_leaves_a_full_disk_to_the_games(tmp_path, monkeypatch):
    cache = PhraseCache(tmp_path)
    cache.put("cut", wav_of(100)[:60])
    monkeypatch.setattr("companion.devices.sound.phrase_cache.LEAST_FREE_BYTES", 2**60)
    cache.put("whole", wav_of(100))
    assert (cache.get("cut"), cache.get("whole")) == (None, None)


class SlowParts:
    """A synthesiser that finishes a sentence only when the test lets it, and a loudspeaker."""

    def __init__(self, *, plugged_in=True):
        self.begun, self.heard, self.go_on = queue.Queue(), queue.Queue(), threading.Semaphore(0)
        self.asked, self.plugged_in = threading.Event(), plugged_in

    def synthesise(self, sentence, _language):
        self.begun.put(sentence)
        self.go_on.acquire(timeout=20)
        if sentence == "Fail.":
            raise SoundError("no voice")
        return sentence

    def works(self):
        self.asked.set()
        return self.plugged_in

    def speak(self, _phrase, wav):
        self.heard.put(wav)

    def rest(self, *_phrases):
        pass

    keep_only = interrupt = rest


def test_nobody_waits_for_the_voice_and_what_is_out_of_date_is_never_heard(caplog):
    parts = SlowParts()
    voice = Voice(parts, parts)
    for phrase in ("Slow", "Stale", "Fail", "Still true. Both parts"):
        voice.say(phrase, phrase, "en")
    assert parts.begun.get(timeout=20) == "Slow."
    voice.keep_only(["Fail", "Still true. Both parts"])
    parts.go_on.release(4)
    assert [parts.heard.get(timeout=20) for _ in range(2)] == ["Still true.", "Both parts."]
    assert "no voice" in caplog.messages
    voice.close()


def test_without_a_loudspeaker_no_speech_is_made():
    parts = SlowParts(plugged_in=False)
    voice = Voice(parts, parts)
    voice.say("roll", "Ada, roll the die", "en")
    assert parts.asked.wait(20)
    voice.close()
    assert parts.begun.empty()
