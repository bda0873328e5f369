import re
import subprocess

import pytest

from companion.devices.sound.synthesis import espeak_knows
from companion.devices.sound.voice import sentences
from companion.games.listed import GAMES
from companion.language import Phrase, Wording, _, joined, listed
from companion.looks import FACE_NAMES, FACES, Look
from companion.rules.seating import Occupant
from companion.station.spoken_names import SpokenNames
from companion.station.spoken_words import SAID_AS, utterance
from companion.storage.settings import Settings
from companion.table.view import GameView, View
from tests.catalogues import catalogue

SPOKEN_LANGUAGES = ("en", "de", "fr", "es", "it", "nl", "pl")
LOOKS = tuple(map(Look, FACES, ("red", "blue", "green", "yellow", "purple")))  # Fox, Cat, Bear, Rabbit, Owl.


def table(*names, language="en", owners=(), looks=LOOKS):
    seated, began = tuple(map(Occupant, names)), tuple(map(Occupant, owners or names))
    game = GameView(game="any", sentence="", looks=looks, occupants=seated, owners=began)
    return View(Settings(language=language), game)


def phonemes(words, language):
    command = ["espeak-ng", "-q", "--ipa", "-v", language, "\n".join(sentences(words))]
    return " ".join(subprocess.check_output(command, text=True).split())


@pytest.fixture
def translate(monkeypatch):
    """Gives every language a catalogue of just these sentences."""

    def install(catalogue):
        def worded(phrase, wording):
            text = ({} if wording.language == "en" else catalogue).get(phrase.english, phrase.english)
            return text.format_map({name: wording.say(value) for name, value in phrase.fields})

        def is_translated(phrase, language):
            return language == "en" or phrase.english in catalogue

        monkeypatch.setattr(Phrase, "worded", worded)
        monkeypatch.setattr(Phrase, "is_translated", is_translated)

    return install


@pytest.mark.parametrize(
    ("names", "called"),
    [
        (["Маша", "美咲", "Xi", "🦄"], ["Fox", "Cat", "Xi", "Rabbit"]),
        (["Ada🦄", "Мaша", "محمد", "???", "Ben ❤️"], ["Fox", "Cat", "Bear", "Rabbit", "Owl"]),
        (["Zoë", "Łucja", "Nguyễn", "Ａｄａ", "O’Neil"], ["Zoë", "Łucja", "Nguyen", "Ada", "O’Neil"]),
        (["Leo III", "Ben Iv", "Li Xi", "VI", "Pius XI"], ["Leo 3", "Ben 4", "Li Xi", "Vi", "Pius 11"]),
        (["Dr. No", "C++", "Ann-Kathrin"], ["Dr No", "C", "Ann-Kathrin"]),
        (["🦊", "fox"], ["Red", "fox"]),
        (["🦊", "Fox", "Red", "Player 1"], ["Player 2", "Fox", "Red", "Player 1"]),
        (["Leo III", "Leo 3", "Ada!", "Ada", "Adá"], ["Fox", "Leo 3", "Bear", "Ada", "Owl"]),
    ],
)
def test_each_player_is_called_something_that_can_be_said_and_that_nobody_else_is(names, called):
    assert [utterance(name, table(*names)).words for name in names] == called


def test_a_robot_a_player_who_has_left_and_those_outside_the_game_are_told_apart_too():
    view = table("Робот", "Маша", owners=["Робот", "美咲"], looks=(Look("robot-easy", "red"), LOOKS[1]))
    assert utterance(listed(["Робот", "Маша", "美咲"]), view).words == "Red, Cat and Blue"
    strangers = [chr(0x4E00 + number) for number in range(20)]
    assert len(set(utterance(joined(strangers, ","), View(Settings())).words.split(","))) == 20


def test_a_name_that_has_only_just_been_typed_is_said_sensibly_and_a_sentence_is_no_name():
    texts = ("Leo III", "Nguyễn", "The Wi-Fi 📶 is not answering")
    assert [utterance(text, View(Settings())).words for text in texts] == ["Leo 3", "Nguyen", texts[2]]


def test_the_face_is_named_in_the_tables_language_and_that_languages_script_is_read():
    assert utterance("Маша", table("Маша", language="de")) == ("Fuchs", "de")

    class Russian(Wording):
        def say(self, text):
            return "Лиса" if text == FACE_NAMES["fox"] else super().say(text)

    names = SpokenNames(table("美咲", "Маша", "Ada"), Russian())
    assert list(map(names.called, ["美咲", "Маша", "Ada"])) == ["Лиса", "Маша", "Ada"]


@pytest.mark.parametrize("language", SPOKEN_LANGUAGES)
def test_no_latin_letter_that_is_kept_makes_espeak_ng_spell_the_name_out(language):
    letters = [chr(code) for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00)) if chr(code).islower()]
    names = SpokenNames(View(Settings()), Wording())
    kept = sorted(filter(str.isalpha, {names.called(f"Mar{letter}ko") for letter in letters}))
    command = ["espeak-ng", "-q", "--ipa", "-v", language, "! ".join(kept)]
    heard = subprocess.check_output(command, text=True).strip().splitlines()
    assert [name for name, said in zip(kept, heard, strict=True) if len(said.split()) > 2] == []


@pytest.mark.parametrize(
    ("language", "said_as", "written", "right"),
    [
        ("de", "1 Karte = eine Karte", "1 Karte, 21 Karten, 0,1 Karten", "eine Karte, 21 Karten, 0,1 Karten"),
        ("de", "1-mal = einmal; nonsense; = x", "noch 1-mal kippen", "noch einmal kippen"),
        ("fr", "1 carte = une carte; − = moins", "1\xa0carte, -2", "une carte, moins deux"),
        ("es", "1 punto = un punto; − = menos", "1 punto, −2", "un punto, menos dos"),
        ("it", "1 carta = una carta", "1 carta", "una carta"),
        ("nl", "+ = plus", "Voorsprong +2", "Voorsprong plus twee"),
        ("pl", "2 kart = dwie kart", "2 karty, 12 kart", "dwie karty, 12 kart"),
        ("en", "", "Ann-Kathrin: 17 × 6, +1 and −2", "Ann-Kathrin: 17 times 6, plus 1 and minus 2"),
    ],
)
def test_a_catalogue_says_how_its_numbers_and_signs_are_spoken(translate, language, said_as, written, right):
    translate({SAID_AS.english: said_as, written: written})
    spoken = utterance(Phrase(written), table(language=language))
    assert phonemes(*spoken) == phonemes(right, language) != phonemes(written, language)


def test_a_game_spells_its_own_names_and_the_villains_rhymes_with_party():
    words = utterance(_("Furriarty"), table(), [GAMES["purrrlock"].said_as]).words
    assert phonemes(words, "en").endswith("ˈɑːti")


def test_a_sentence_with_an_untranslated_part_is_all_said_in_english(translate):
    translate({"{name} sees {what}": "{name} sieht {what}", "a dog": "einen Hund", "Fox": "Fuchs"})

    def heard(what):
        sentence = Phrase("{name} sees {what}").format(name="🦊", what=what)
        return utterance(sentence, table("🦊", language="de"))

    assert heard(Phrase("a dog")) == ("Fuchs sieht einen Hund", "de")
    assert heard(Phrase("a cat")) == ("Fox sees a cat", "en")


def test_the_real_catalogue_tells_what_it_lacks():
    view = table(language="de")
    assert [utterance(text, view).language for text in (FACE_NAMES["fox"], Phrase("Zzz"))] == ["de", "en"]


def test_espeak_ng_is_asked_which_languages_it_has():
    assert all(map(espeak_knows, (*SPOKEN_LANGUAGES, "pt-BR", "de-AT")))
    assert not espeak_knows("zz")


def test_no_german_sentence_counts_eins_before_a_noun_or_mal():
    view, spoken = table(language="de"), []
    for entry in catalogue("de.po"):
        one = Phrase(entry.id, context=entry.context or "")
        if entry.pluralizable:
            one = Phrase(entry.id[0], (entry.id[1], 1))
        names = re.findall(r"{(\w+)", str(entry.id))
        values = {name: 1 if one.plural and name == "count" else "x" for name in names}
        if one != SAID_AS:
            spoken.append(utterance(one.format(**values), view).words)
    assert any("noch einmal kippen" in words for words in spoken)
    counted = {words for words in spoken if re.search(r"\b1(-mal| [A-ZÄÖÜ])", words)}
    assert counted <= {"1 Messung pro Sekunde"}  # A sensor's rate is only shown.
