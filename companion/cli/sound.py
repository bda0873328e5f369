"""`companion sound`."""

from pathlib import Path

import click

from companion.cli.doctor import print_findings
from companion.cli.options import data_dir_option
from companion.cli.progress import ProgressLine
from companion.devices.sound import voice_files
from companion.devices.sound.synthesis import try_voice
from companion.doctor import sound
from companion.doctor.machine import Machine

STALLED_SECONDS = 60


@click.command()
@data_dir_option
@click.option("--fetch-voice", is_flag=True, help="First download Piper's voice for the app's language.")
@click.option("--all-languages", is_flag=True, help="With --fetch-voice: also those for the other languages.")
@click.option("--unmute", is_flag=True, help="First turn the output up, if it is muted.")
def command(data_dir: Path, fetch_voice: bool, all_languages: bool, unmute: bool) -> None:
    """Say where sound goes, and which voice speaks.

    Ends with status 1 if the voice for the app's language cannot be fetched.
    """
    if all_languages and not fetch_voice:
        raise click.UsageError("--all-languages needs --fetch-voice.")
    machine = Machine(data_dir.absolute())
    if unmute:
        sound.unmute(machine)
    try:
        if fetch_voice:
            _fetch(data_dir, machine.settings.language, all_languages=all_languages)
    finally:
        print_findings({"sound": sound.sound(machine), "voice": sound.voice(machine)})


def _fetch(data_dir: Path, language: str, *, all_languages: bool) -> None:
    needed = voice_files.published_voice(language)
    voices = [needed] if needed else []
    if not needed:
        click.echo(f"No Piper voice with a free licence is known for the language {language}.")
    if all_languages:
        voices += [voice for voice in voice_files.VOICES.values() if voice != needed]
    for voice in voices:
        try:
            voice_files.fetch_voice(data_dir, voice, _download, try_voice)
        except voice_files.FetchFailed as error:
            if voice == needed:
                raise click.ClickException(f"The voice could not be fetched: {error}.") from None
            click.echo(f"{voice.name} is left out: {error}.", err=True)
        else:
            click.echo(f"{voice.name} is ready. Recordings: {voice.credit}.")


def _download(voice: str, folder: Path) -> None:
    import socket
    from http.client import HTTPException  # Slow to import, and only needed here.

    try:
        from piper.download_voices import download_voice
    except ImportError as error:
        raise voice_files.FetchFailed(f"{error}. Run `make voice`, or the installer") from None
    click.echo(f"Fetching {voice} ...")
    socket.setdefaulttimeout(STALLED_SECONDS)  # Piper's downloader sets none.
    try:
        with ProgressLine("Fetching"):
            download_voice(voice, folder)
    except HTTPException as error:
        raise voice_files.FetchFailed(f"the download broke off ({error!r})") from None
