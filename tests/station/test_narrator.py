import json
import re
from pathlib import Path

import pytest

from companion.cues import Cue
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import AskLead, Guess, Hide
from companion.games.purrrlock.rules.cards import Card, Suspect, Unnamed
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.events import GoOn, Peek
from companion.sim.app import SimulatedApp
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import open_run, run_steps
from companion.sim.user import User
from companion.station.speech import SOUND_CHECK, Narrator
from companion.storage.records import parse_record
from companion.storage.settings import Settings, settings_from_dict, settings_to_dict
from companion.table.events import Announce, ChangeSettings, LeaveGame, StartGame, Undo
from companion.table.player_events import ChooseLook
from companion.ui.how_to_play import HowToPlayScreen
from companion.ui.screen import Screen

SUSPECT = StartGame(
    HIGHLY_SUSPECT, parse_record("game highly-suspect\nplayer Ada\nplayer Ben\nno-park", GAMES).setup
)
REFEREED = parse_record(
    "game purrrlock\nplayer Ada\nplayer Ben\noption referee on\noption tokens app", GAMES
).setup


class Listener(User):
    """Hears the app's real screens, through a voice that never finishes a phrase by itself."""

    def __init__(self, folder=None, sim=None, **settings):
        self.said, self.pending, self.effects, self.volume, self.language = [], [], [], None, None
        self.words = []  # As they are spoken, while `said` is as they are shown.
        sim = sim or SimulatedApp(folder)
        sim.tap(ChangeSettings(settings))
        self.narrator = None  # It hears nothing of the first page.
        super().__init__(sim)
        self.narrator = Narrator(self, self, sim.view)

    def say(self, phrase, words, language):
        self.words.append(words)
        self.said.append(phrase)
        self.pending.append(phrase)
        self.language = language

    def keep_only(self, phrases):
        self.pending = [phrase for phrase in self.pending if phrase in phrases]

    def get_ready(self, volume):
        self.volume = volume

    def play(self, cues):
        self.effects += cues

    def send(self, *events):
        for event in events:
            self.sim.tap(event)
            self.draw()

    def open(self, screen):
        self.navigator.open(screen)
        self.draw()

    def draw(self, **how):
        super().draw(**how)
        if self.narrator:
            self.narrator.show(self.sim.view, self.navigator.soundtrack(self.page))


class Scene(Screen):
    stars, routine = 0, "Routine."

    def draw(self, page):
        page.say("Important!")
        page.say(self.routine, important=False)
        page.target(page.box, "say again", self.app.say_again)
        for star in range(self.stars):
            page.sound(Cue.STAR, star)


def referee_a_clue(listener, case):
    listener.send(StartGame(PURRRLOCK, REFEREED), GoOn(), Hide(0, case), Peek(0))
    listener.send(AskLead(0, Card(Suspect.GOOSE, 4)))


def test_the_banner_is_said_once_again_on_a_tap_and_dropped_when_it_leaves(tmp_path):
    ada = Listener(tmp_path)
    ada.send(SUSPECT, ChangeSettings({"dim_after": 60}))
    prompt = list(ada.said)
    assert prompt[0].startswith("Ada, roll the die")
    ada.tap("say again")
    assert (ada.said, ada.pending) == (prompt * 2, prompt)
    ada.send(LeaveGame())
    assert ada.pending == ["Which game shall we play?"]


def test_a_menu_stops_the_voice_and_closing_it_repeats_nothing(tmp_path):
    ada = Listener(tmp_path)
    ada.send(SUSPECT)
    said = list(ada.said)
    ada.tap("menu")
    assert ada.pending == []
    ada.tap("back")
    assert ada.said == said


@pytest.mark.parametrize("game", [HIGHLY_SUSPECT, PURRRLOCK])
def test_each_lesson_speaks_whenever_it_is_turned_to_in_the_apps_language(tmp_path, game):
    ada = Listener(tmp_path, language="de")
    ada.open(HowToPlayScreen(ada.navigator, game))
    first = list(ada.pending)
    assert set(first) <= {getattr(mark, "text", None) for mark in ada.page.marks}
    ada.tap("later")
    assert len(ada.pending) == 2
    assert not set(ada.pending) & set(first)
    ada.tap("earlier")
    assert (ada.pending, ada.language) == (first, "de")


def test_important_only_passes_over_routine_lines_unless_they_are_asked_for(tmp_path):
    ada = Listener(tmp_path, speech="important")
    ada.open(Scene(ada.navigator))
    assert ada.said == ["Important!"]
    ada.tap("say again")
    assert ada.pending == ["Important!", "Routine."]


def test_a_notice_is_spoken_until_it_passes(tmp_path):
    ada = Listener(tmp_path, speech="important")
    ada.send(Announce("Mind the cat."))
    assert ada.pending == ["Mind the cat."]
    ada.sim.wait(6)
    ada.draw()
    assert (ada.said, ada.pending) == (["Mind the cat."], [])


@pytest.mark.parametrize("undone", [False, True])
def test_a_verdict_is_heard_out_after_its_scene_has_ended_unless_it_is_undone(tmp_path, undone):
    ada = Listener(tmp_path)
    setup = parse_record("game purrrlock\nplayer Ada\nplayer Ben", GAMES).setup
    ada.send(StartGame(PURRRLOCK, setup), GoOn(), Guess(0, Unnamed.ONE, right=False))
    verdict = list(ada.pending)
    assert (verdict[0], ada.effects[-1]) == ("Wrong guess, Ada", Cue.WRONG)
    if undone:
        ada.send(Undo())
    ada.sim.wait(10)
    ada.draw()
    assert ada.pending[-1] not in verdict
    assert (verdict[0] in ada.pending) is not undone


def test_an_effect_plays_once_for_each_occasion(tmp_path):
    ada = Listener(tmp_path)
    ada.open(scene := Scene(ada.navigator))
    for scene.stars, heard in ((1, 1), (1, 1), (2, 2), (2, 2)):
        ada.draw()
        assert ada.effects == [Cue.STAR] * heard


def test_a_games_cues_play_in_order_and_the_same_one_can_come_twice(tmp_path):
    ada = Listener(tmp_path)
    ada.send(SUSPECT)
    ada.effects.clear()
    for dim_after in (60, 120):
        ada.sim.station.table.activity.sound(Cue.WRONG, Cue.FURRIARTY)
        ada.send(ChangeSettings({"dim_after": dim_after}))
        ada.draw()
    assert ada.effects == [Cue.WRONG, Cue.FURRIARTY] * 2


@pytest.mark.parametrize(
    ("game", "options", "cues"),
    [
        ("highly-suspect", "option die app", {Cue.DIE, Cue.TILT, Cue.CATCH, Cue.CARD, Cue.WIN}),
        ("purrrlock", "option referee on", {Cue.CARD, Cue.LEAD, Cue.DEAD_END, Cue.RIGHT, Cue.FURRIARTY}),
    ],
)
def test_a_whole_game_has_its_effects_and_says_nothing_that_needs_a_map(game, options, cues):
    scenario = parse_scenario(f"scenario 1\ngame {game}\nplayer Ada\nplayer Ben\n{options}\nplay to the end")
    with open_run(scenario.header) as game_run:
        ada = Listener(sim=game_run.sim)
        game_run.sim.station.on_view.append(lambda _view: ada.draw())
        run_steps(game_run, scenario.steps)
    assert set(ada.effects) >= cues
    assert ada.effects.count(Cue.WIN) <= 1
    assert len(ada.said) > 10
    assert [
        line for line in ada.said if re.search(r"(?i)\b([a-k]\d+|north|east|south|west|pips?)\b", line)
    ] == []


@pytest.mark.parametrize("silence", [{"volume": 0}, {"speech": "off", "effects": False}])
def test_switched_off_it_does_not_even_open_the_loudspeaker(tmp_path, silence):
    ada = Listener(tmp_path, **silence)
    referee_a_clue(ada, Card(Suspect.CROW, 6))
    ada.open(Scene(ada.navigator))
    ada.tap("say again")
    assert (ada.said, ada.effects, ada.volume) == ([], [], None)


def test_changing_a_sound_setting_is_a_sound_check(tmp_path):
    ada = Listener(tmp_path, speech="off")
    ada.send(ChangeSettings({"volume": 2}))
    assert (ada.effects, ada.volume, ada.said) == ([Cue.STAR], 2, [])
    ada.send(ChangeSettings({"speech": "important"}), ChangeSettings({"effects": False}))
    assert (ada.effects, ada.pending) == ([Cue.STAR], [str(SOUND_CHECK)])
    ada.send(ChangeSettings({"volume": 0}))
    assert ada.pending == []


def test_what_is_heard_does_not_depend_on_a_hidden_card(tmp_path):
    heard = []
    for case in (Card(Suspect.CROW, 6), Card(Suspect.TOAD, 11)):
        ada = Listener(tmp_path / str(case))
        referee_a_clue(ada, case)
        heard.append((ada.said, ada.effects))
    assert heard[0] == heard[1]
    assert "Dead End" in " ".join(ada.said)


@pytest.mark.parametrize(("speech", "effects"), [("off", False), ("important", True)])
def test_a_new_installation_has_sound_and_an_old_one_keeps_its_choice(speech, effects):
    assert (Settings().speech, Settings().effects, Settings().volume > 0) == ("everything", True, True)
    released = json.loads((Path(__file__).parents[1] / "samples/data-v1/settings.json").read_text())
    kept = settings_from_dict(released | {"speech": speech})
    assert (kept.speech, kept.effects) == (speech, effects)
    assert settings_from_dict(settings_to_dict(Settings(speech="off"))).effects


def test_the_screens_name_is_not_the_one_that_is_spoken_if_the_voice_cannot_say_it(tmp_path):
    ada = Listener(tmp_path)
    setup = parse_record("game purrrlock\nplayer 美咲\nplayer Маша", GAMES).setup
    ada.send(ChooseLook("美咲", "owl", "red"), StartGame(PURRRLOCK, setup), GoOn())
    ada.send(Guess(0, Unnamed.ONE, right=False))
    assert "Wrong guess, 美咲" in ada.said
    assert "Wrong guess, Owl" in ada.words
    assert not re.search("美咲|Маша", " ".join(ada.words))
