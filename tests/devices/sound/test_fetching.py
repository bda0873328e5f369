import hashlib
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.request import urlretrieve

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.devices.sound.synthesis import try_voice
from companion.devices.sound.voice_files import VOICES, FetchFailed, PublishedVoice, fetch_voice, find_voice
from companion.storage.settings import Settings, settings_bytes

FILES = {".onnx.json": b"{}", ".onnx": b"weights"}
CHECKSUMS = tuple(hashlib.sha256(content).hexdigest() for content in FILES.values())
PINNED = PublishedVoice("en_US-ljspeech-medium", "", CHECKSUMS)
UNPINNED = PINNED._replace(sha256=None)
# Like Piper's process, it speaks only with a whole model.
WORKER = "import sys; assert open(sys.argv[1]).read() == 'weights'; input(); print('RIFF\\0\\0\\0\\0')"
try_out = partial(try_voice, worker=(sys.executable, "-S", "-c", WORKER))


def whole(voice, folder):
    for ending, content in FILES.items():
        (folder / f"{voice}{ending}").write_bytes(content)


def cut_short(voice, folder):
    whole(voice, folder)
    (folder / f"{voice}.onnx").write_bytes(b"wei")


def offline(_voice, _folder):
    raise OSError("Network is unreachable")


@pytest.mark.parametrize("voice", [PINNED, UNPINNED])
def test_a_voice_is_fetched_once_and_again_if_it_gets_damaged(tmp_path, voice):
    fetch_voice(tmp_path, voice, whole, try_out)
    fetch_voice(tmp_path, voice, offline, try_out)
    model = find_voice(tmp_path, "en")
    model.write_bytes(b"rot")
    fetch_voice(tmp_path, voice, whole, try_out)
    assert model.read_bytes() == b"weights"


@pytest.mark.parametrize(
    ("voice", "download", "cause"),
    [
        (PINNED, cut_short, "checksum"),
        (UNPINNED, cut_short, "cannot speak"),
        (PINNED, offline, "unreachable"),
    ],
)
def test_a_failed_fetch_names_its_cause_and_leaves_no_file(tmp_path, voice, download, cause):
    with pytest.raises(FetchFailed, match=cause):
        fetch_voice(tmp_path, voice, download, try_out)
    assert list((tmp_path / "voices").iterdir()) == []


def test_without_piper_the_command_says_what_to_do_and_who_speaks(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "piper.download_voices", None)
    result = CliRunner().invoke(main, ["sound", "--fetch-voice", "--data-dir", str(tmp_path)])
    assert result.exit_code == 1
    assert "Run `make voice`" in result.output
    assert "espeak-ng" in result.output


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Runs the command at a German table, with a server on loopback that has the voices of some languages."""
    (hub := tmp_path / "hub").mkdir()
    (tmp_path / "settings.json").write_bytes(settings_bytes(Settings(language="de")))
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=hub))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()

    def download_voice(voice, folder):
        for ending in FILES:
            urlretrieve(f"http://127.0.0.1:{server.server_port}/{voice}{ending}", folder / f"{voice}{ending}")

    def run(served, *options):
        for language in served:
            whole(VOICES[language].name, hub)
        result = CliRunner().invoke(main, ["sound", "--fetch-voice", "--data-dir", str(tmp_path), *options])
        return result, [language for language in VOICES if find_voice(tmp_path, language, "natural")]

    monkeypatch.setitem(sys.modules, "piper.download_voices", SimpleNamespace(download_voice=download_voice))
    monkeypatch.setattr("companion.cli.sound.try_voice", try_out)
    monkeypatch.setattr("socket.setdefaulttimeout", lambda _seconds: None)
    yield run
    server.shutdown()
    server.server_close()


def test_the_command_fetches_the_voice_of_the_apps_language_and_gives_its_credit(fetch):
    result, fetched = fetch(["nl"])
    assert (result.exit_code, fetched) == (1, [])
    assert "could not be fetched: HTTP Error 404" in result.output
    result, fetched = fetch(["de"])
    assert (result.exit_code, fetched) == (0, ["de"])
    assert "Multilingual LibriSpeech by Pratap et al., CC BY 4.0" in result.output


def test_another_languages_voice_that_cannot_be_had_holds_nothing_up(fetch):
    result, fetched = fetch(["de", "en", "nl"], "--all-languages")
    assert (result.exit_code, fetched) == (0, ["de", "nl"])
    assert "en_US-ljspeech-medium does not have the expected checksum" in result.output
    assert "it_IT-serena-medium is left out: HTTP Error 404" in result.output


def test_a_voice_that_garbles_speaks_only_if_asked_and_the_owners_own_comes_first(tmp_path):
    def speakers(language):
        models = (find_voice(tmp_path, language, choice) for choice in ("automatic", "natural", "simple"))
        return [model and model.name.split("-")[1] for model in models]

    for language in ("de", "nl"):
        fetch_voice(tmp_path, VOICES[language], whole, try_out)
    assert (speakers("de"), speakers("nl_BE")) == ([None, "mls", None], ["alex", "alex", None])
    whole("de_DE-thorsten-medium", tmp_path)
    assert speakers("de") == ["thorsten", "thorsten", None]
