"""Deciding what is heard: the effects and lines of the page on the shared screen, each once."""

from collections.abc import Hashable, Sequence

from companion.cues import Cue
from companion.devices.sound.loudspeaker import Loudspeaker
from companion.devices.sound.voice import Voice
from companion.language import Phrase, _
from companion.soundtrack import Effect, Soundtrack
from companion.station.spoken_words import utterance
from companion.storage.settings import Settings
from companion.table.view import View

SOUND_CHECK = _("Hello, detectives! Can you hear me?")


class Narrator:
    """Call `show` with every page that is drawn. It never waits for a sound."""

    def __init__(
        self, loudspeaker: Loudspeaker, voice: Voice, view: View, said_as: Sequence[Phrase] = ()
    ) -> None:
        self._loudspeaker, self._voice, self._view, self._said_as = loudspeaker, voice, view, said_as
        self._game_cue: Hashable = None
        self._played: set[Effect] = set()
        self._on_screen: list[str] = []
        self._beneath: list[str] = []  # Said before a menu opened, and so not again when it closes.
        self._news: list[str] = []  # Of the page before. A scene on a timer may end before its words do.
        self._repeats = 0

    def show(self, view: View, page: Soundtrack) -> None:
        before, self._view = self._view, view
        old, new = before.settings, view.settings
        again, self._repeats = page.repeats != self._repeats, page.repeats
        cues = self._new_cues(before, view, page)
        if wants_sound(new):
            self._loudspeaker.get_ready(new.volume)
        # Whoever changes a sound setting hears the result, which also tests the loudspeaker.
        if _plays_effects(new) and (new.volume, new.effects) != (old.volume, old.effects):
            cues = [Cue.STAR]
        if _plays_effects(new) and cues:
            self._loudspeaker.play(cues)
        if _speaks(new):
            check = (new.speech, new.voice) != (old.speech, old.voice)
            check |= new.volume != old.volume and not new.effects
            self._speak(view, page, again=again, check=check, new_game=view.opened != before.opened)
        elif _speaks(old):
            self._voice.keep_only(())
            self._on_screen = self._beneath = []

    def _new_cues(self, before: View, view: View, page: Soundtrack) -> list[Cue]:
        cues: list[Cue] = []
        if view.game and view.game.cue and (view.opened, view.game.cue) != self._game_cue:
            self._game_cue = (view.opened, view.game.cue)
            cues += view.game.cue[1:]
        if view.opened != before.opened:
            self._played.clear()
        elif not page.is_on_top and view.game != before.game:
            self._played.intersection_update(page.effects)
        fresh = [effect.cue for effect in page.effects if effect not in self._played]
        self._played.update(page.effects)
        # A scene may ask for the very effect that its game has just asked for.
        return cues + [cue for cue in fresh if cue not in cues]

    def _speak(self, view: View, page: Soundtrack, *, again: bool, check: bool, new_game: bool) -> None:
        settings = view.settings
        notices, lines = _unread_notices(view), _lines_to_say(page, settings)
        on_screen = notices + lines
        said = [text for text in self._on_screen + self._beneath if not new_game or text in notices]
        fresh = [text for text in on_screen if text not in said]
        news = self._news if not new_game and _news_still_holds(view, page) else []
        if again or check:
            self._voice.keep_only(())
            fresh = [line.text for line in page.lines] if again else [settings.wording.say(SOUND_CHECK)]
        elif lines and lines[0] in fresh:
            # A new sentence does not wait for the old one's detail, even if that still applies.
            self._voice.keep_only(notices + news)
        elif on_screen != self._on_screen:
            self._voice.keep_only(on_screen + news)
        if fresh:
            self._say(fresh, view, page)
        self._on_screen, self._news = on_screen, [line.text for line in page.lines if line.is_news]
        if not page.is_on_top:
            self._beneath = lines

    def _say(self, texts: list[str], view: View, page: Soundtrack) -> None:
        others = (SOUND_CHECK, *(notice.text for notice in view.notices))
        messages = {view.settings.wording.say(message): message for message in others}
        messages |= {line.text: line.message for line in page.lines}
        for text in dict.fromkeys(texts):
            self._voice.say(text, *utterance(messages[text], view, self._said_as))


def wants_sound(settings: Settings) -> bool:
    return _plays_effects(settings) or _speaks(settings)


def _unread_notices(view: View) -> list[str]:
    return [view.settings.wording.say(notice.text) for notice in view.notices if not notice.dismissed]


def _lines_to_say(page: Soundtrack, settings: Settings) -> list[str]:
    return [line.text for line in page.lines if line.important or settings.speech == "everything"]


def _news_still_holds(view: View, page: Soundtrack) -> bool:
    """Undo makes news untrue, and whoever opens a menu or leaves has stopped listening."""
    return view.game is not None and not (page.is_on_top or view.game.redo)


def _plays_effects(settings: Settings) -> bool:
    return settings.volume > 0 and settings.effects


def _speaks(settings: Settings) -> bool:
    return settings.volume > 0 and settings.speech != "off"
