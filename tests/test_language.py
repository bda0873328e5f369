"""Messages and the files that translate them. tests/ui/test_words_on_screen.py looks at what is drawn."""

import ast
import runpy
import subprocess
import sys
from datetime import datetime

import pytest
from fontTools.ttLib import TTFont

from companion import conventions, language, po_file
from companion.colours import PieceColour
from companion.games.highly_suspect.rules.counters import CROOK, counter_name
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.cards import Card, Suspect, card_name
from companion.language import LanguageName, Wording, _, best_language, listed, ngettext, pgettext
from companion.storage.settings_file import read_settings
from companion.table.preferences import begin_in_system_language
from companion.ui import theme
from companion.ui.key_layouts import LAYOUTS
from tests.catalogues import PACKAGE, ROOT, catalogue, messages_in, phrase

check = runpy.run_path(str(ROOT / "scripts" / "check-catalogues.py"))["check"]

HEADER = r"""
#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"
"""


@pytest.fixture
def translated(tmp_path, monkeypatch):
    """Makes a language of pairs of English and its translation, or of entries as a file has them."""

    def write(*entries):
        entries = [one if isinstance(one, str) else 'msgid "{}"\nmsgstr "{}"'.format(*one) for one in entries]
        (tmp_path / "xx.po").write_text("\n\n".join([HEADER, *entries]), "utf-8")
        monkeypatch.setitem(language._FILES, "xx", tmp_path / "xx.po")
        language._translation.cache_clear()
        language.introduction.cache_clear()
        return Wording("xx")

    return write


def test_the_template_has_every_sentence_in_the_code_and_no_other():
    sources = [path for path in PACKAGE.rglob("*.py") if path.parent.name != "tours"]
    worded = [path for path in sources if "companion.language" in path.read_text("utf-8")]
    in_code = set().union(*map(messages_in, [*worded, PACKAGE / "language.py"]))
    assert {phrase(one.id, one.context) for one in catalogue("companion.pot")} == in_code, (
        "run `make catalogue`"
    )


def test_no_sentence_is_filled_in_before_it_is_looked_up():
    """`_(f"…")` and `_("…".format())` would never be found in a catalogue."""
    too_early = [
        f"{path.relative_to(PACKAGE)}:{call.lineno}"
        for path in PACKAGE.rglob("*.py")
        if "companion.language" in (source := path.read_text("utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", None) in ("_", "ngettext", "pgettext")
        and isinstance(call.args[call.func.id == "pgettext"], ast.JoinedStr | ast.BinOp | ast.Call)
    ]
    assert too_early == []


def test_the_english_keeps_the_rules_for_translations(translated, tmp_path):
    english = {one.id if isinstance(one.id, str) else one.id[1] for one in catalogue("companion.pot")}
    translated(*((text, text) for text in english))
    assert check(tmp_path / "xx.po")[0] == []


def test_our_reader_finds_what_babel_finds():
    ours = dict(po_file.entries(PACKAGE / "locale" / "de.po"))
    assert "Plural-Forms" in ours.pop(("", ""))[0]
    assert ours == {
        (one.context or "", phrase(one.id, "").english): tuple(one.string)
        if one.pluralizable
        else (one.string,)
        for one in catalogue("de.po")
        if not one.fuzzy
    }


def test_a_file_is_read_as_editors_write_it(translated):
    say = translated(
        '# A note\n#| msgid "Old"\nmsgctxt "verb"\nmsgid ""\n"Op"\n"en"\n'
        'msgstr ""\n"\\"A\\" \\\\n"\r\n"msgstr"',
        '#~ msgid "Gone"\n#~ msgstr "Weg"',
        'msgid "Broken\nmsgstr "Kaputt"',
        ("Open", "Offen"),
    ).say
    assert say(pgettext("verb", "Open")) == '"A" \\nmsgstr'
    assert [say(_("Open")), say(_("Gone")), say(_("Broken"))] == ["Offen", "Gone", "Broken"]


def test_three_plurals_of_which_one_is_not_written_yet(translated):
    entry = 'msgid "{count} cat"\nmsgid_plural "{count} cats"\n'
    say = translated(entry + 'msgstr[0] "kot"\nmsgstr[1] "{count} koty"\nmsgstr[2] ""').say
    cats = [ngettext("{count} cat", "{count} cats", count).format(count=count) for count in (1, 22, 5)]
    assert list(map(say, cats)) == ["kot", "22 koty", "5 cats"]


def test_a_form_reaches_every_name_in_a_list_and_leaves_a_players_alone(translated, tmp_path):
    say = translated(
        'msgctxt "Suspect"\nmsgid "Crow"\nmsgstr "wrona | acc=wronę"',
        'msgctxt "colour"\nmsgid "Red"\nmsgstr "czerwony | acc=czerwonego"',
        ("{others} and {last}", "{others} i {last}"),
        ("{cards}: take {cards}", "{Cards}: weź {cards:acc}"),
    ).say
    cards = listed([card_name(Card(Suspect.CROW, 7)), "Rex|acc=x", PieceColour("red")])
    assert say(_("{cards}: take {cards}").format(cards=cards)) == (
        "Wrona 7, Rex|acc=x i czerwony: weź wronę 7, Rex|acc=x i czerwonego"
    )
    assert check(tmp_path / "xx.po")[0] == []


@pytest.mark.parametrize(
    ("wrong", "report"),
    [
        ("Hej {imie}", "there is no field {imie}"),
        ("Hej", "the field {name} is missing"),
        ("Hej {name", "a field is written as"),
        ("Hej {name} {name.__class__}", "a field is written as"),
        ("Hej {name} | acc", "a form is written as"),
    ],
)
def test_a_wrong_entry_is_said_in_english_and_reported(translated, tmp_path, wrong, report):
    say = translated(("Hi {name}", wrong), ("Bye", "Pa")).say
    assert (say(_("Hi {name}").format(name="Ada")), say(_("Bye"))) == ("Hi Ada", "Pa")
    (line,) = check(tmp_path / "xx.po")[0]
    assert line.startswith(f"xx.po:10: {report}")


def test_empty_and_fuzzy_entries_are_said_in_english_and_are_no_fault(translated, tmp_path):
    say = translated(
        ("Hi", ""), '#, fuzzy, python-brace-format\nmsgid "Bye"\nmsgstr "Pa {x}"', ("No", "Nie")
    ).say
    assert [say(_("Hi")), say(_("Bye")), say(_("No")), say(_("Yes"))] == ["Hi", "Bye", "Nie", "Yes"]
    wrong, notes = check(tmp_path / "xx.po")
    assert (wrong, notes[-1]) == ([], "xx.po: 1 of 3 translated")
    assert str(LanguageName("xx")) == "xx (machine-written)"


def test_names_that_touch_a_form_that_nothing_offers_and_a_bad_keyboard_are_reported(translated, tmp_path):
    wording = translated(
        ("{name} moves {counter}", "Dann stellt {name} {counter:ack} um"),
        f'msgctxt "keyboard"\nmsgid "{conventions.KEYBOARD.english}"\nmsgstr "abc def ghi"',
    )
    touching, form, keyboard = check(tmp_path / "xx.po")[0]
    assert ("run together" in touching, "“ack”" in form, "three rows" in keyboard) == (True, True, True)
    assert conventions.keyboard_rows(wording)[0] == "qwertyuiop"


def test_german():
    wording = Wording("de")
    say, crook = wording.say, counter_name(CROOK)
    assert say(listed(["Ada", "Ben", "Noor"])) == "Ada, Ben und Noor"
    assert say(_("Put {counter} on the star.").format(counter=crook)) == "Stell den Gauner auf den Stern."
    assert say(_("{counter} on {square}").format(counter=crook, square="e5")) == "Der Gauner auf e5"
    assert say(conventions.date_and_time(datetime(2026, 5, 3, 9, 5))) == "3. Mai 2026, 09:05"
    assert say(GAMES["highly-suspect"].title) == "Höchst verdächtig!"
    assert str(LanguageName("de")) == "Deutsch (maschinell übersetzt)"
    assert conventions.keyboard_rows(wording)[0] == "qwertzuiopüß"


def test_names_are_sorted_by_the_languages_alphabet(translated):
    names = ["Żaneta", "Маша", "Łucja", "Émile", "Zofia", "Ewa", "maja", "Luiza", "Źdźbło"]
    alphabet = (
        'msgctxt "alphabet"\nmsgid "abcdefghijklmnopqrstuvwxyz"\nmsgstr "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"'
    )
    in_order = sorted(names, key=conventions.alphabetical(translated(alphabet)))
    assert in_order == ["Émile", "Ewa", "Luiza", "Łucja", "maja", "Zofia", "Źdźbło", "Żaneta", "Маша"]


def test_one_message_is_worded_by_each_reader_and_names_stay_text():
    message = _("{name}, put {counter} elsewhere").format(name="{counter}", counter=PieceColour("red"))
    assert Wording("en").say(message) == "{counter}, put Red elsewhere"
    assert Wording("en", {"red": "pink"}).say(message) == "{counter}, put Pink elsewhere"
    assert "Rosa" in Wording("de", {"red": "pink"}).say(message)


def test_the_best_language_is_the_first_that_we_have(monkeypatch):
    monkeypatch.setattr(language, "LANGUAGES", ("en", "de", "pt", "pt-BR"))
    assert best_language(["", "tlh", " de-AT;q=0.8", "en"]) == "de"
    assert [best_language([name]) for name in ("pt_BR.UTF-8", "pt-PT", "C.UTF-8")] == ["pt-BR", "pt", None]


@pytest.mark.parametrize(
    ("environment", "files", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, {}, "de"),
        ({"LANGUAGE": "tlh:de", "LANG": "en_GB.UTF-8"}, {}, "de"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, {}, "en"),
        ({}, {}, "en"),
        ({"LANG": "de_DE"}, {"games.sqlite": ""}, "en"),
        ({"LANG": "de_DE"}, {"settings.json": '{"version": 1}'}, "en"),
    ],
)
def test_only_the_first_start_is_in_the_systems_language(tmp_path, environment, files, expected):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    begin_in_system_language(tmp_path, GAMES, environment)
    assert read_settings(tmp_path, GAMES).language == expected


def test_no_translation_is_opened_until_it_is_wanted():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".po") and print("opened"))
import companion.cli.launch
from companion.language import Wording, _
print(Wording().say(_("Back")))
print(Wording("de").say(_("Back")))
"""
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", program], cwd=ROOT, encoding="utf-8"
    )
    assert printed.split() == ["Back", "opened", "Zurück"]


LETTERS = "äöüßàâæçéèêëîïôœùûÿáíñóúìòąćęłńśźż"


@pytest.mark.parametrize(
    "font",
    [theme.FONT, theme.BOLD_FONT, *sorted(PACKAGE.glob("web/static/*.woff"))],
    ids=lambda path: path.stem,
)
def test_the_fonts_have_the_letters_and_signs_of_western_europe_and_poland(font):
    with TTFont(font, lazy=True) as opened:
        drawn = set(map(chr, opened.getBestCmap()))
    assert set(f"{LETTERS}{LETTERS.upper()}¿¡«»„“”‚‘’…–—ºª\u00a0\u2009\u202f\u2011") - drawn == set()


def test_the_keyboard_has_those_letters_in_every_language():
    assert set(LETTERS) <= {letter for rows in LAYOUTS.values() for row in rows for letter in row}
