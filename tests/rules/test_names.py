import unicodedata

import pytest
from hypothesis import example, given

from companion.rules.names import LONGEST_NAME, distinct_names, find_name, letters, name_key, tidy_name
from tests.rules.tricky_names import FAMILY, SCOTLAND, any_text


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (" Mary \xa0\u3000Ann\n", "Mary Ann"),
        ("A\u200bd\xada\ufeff\u2060", "Ada"),
        ("\u202eAda\u202c \u200f", "Ada"),
        ("\u2067שרה\u2069\u061c", "שרה"),
        ("Zoe\u200b\u0308", "Zoë"),
        ("\u110c\u1175\u110b\u116e", "지우"),
        ("A\u200dd\u200ca\ufe0f", "Ada"),
        ("Ada\U000e0041\U000e007f", "Ada"),
        ("\u200d🦊\u200d", "🦊"),
        ("علی\u200c\u200cرضا\u200c", "علی\u200cرضا"),
        ("\u3164 \u200d\u2800\ufe0f", ""),
    ],
)
def test_what_cannot_be_seen_is_tidied_away(typed, tidy):
    assert tidy_name(typed) == tidy


@pytest.mark.parametrize(
    "name",
    [
        FAMILY, SCOTLAND, "🏳\ufe0f\u200d🌈", "👩🏽\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3", "葛\U000e0100城",
        "علی\u200cرضا", "ශ්\u200dරී", "क्\u200cष", "র\u200d্যা", "മോഹന്\u200d",
    ],
)  # fmt: skip
def test_joiners_and_selectors_that_shape_a_name_stay(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "aDA"), ("Ada", "Ａｄａ"), ("Ada", "A\u200bda"), ("Zoë", "ZOE\u0308"), ("Weiß", "WEISS"),
        ("İpek", "ipek"), ("Οδυσσεας", "ΟΔΥΣΣΕΑΣ"), ("O'Neil", "O’Neil"), ("❤", "❤\ufe0f"),
        ("علی\u200cرضا", "علیرضا"), ("ｻｸﾗ", "サクラ"),
    ],
)  # fmt: skip
def test_spellings_of_one_name_are_the_same(one, other):
    assert find_name(one, ["Ben", other]) == other


@pytest.mark.parametrize(
    ("one", "other"), [("Zoe", "Zoë"), ("Sıla", "Sila"), ("👍🏽", "👍"), (SCOTLAND, "🏴"), ("Ann A", "Anna")]
)
def test_names_that_look_different_differ(one, other):
    assert find_name(one, [other]) is None


def test_the_exact_spelling_wins():
    assert find_name("ada", ["Ada", "ada"]) == "ada"


@given(any_text)
@example("A\u200c\u0301\ufe0f")
def test_tidying_settles_at_once_and_keeps_the_person(text):
    tidy = tidy_name(text)
    assert tidy_name(tidy) == tidy
    assert name_key(tidy) == name_key(text) == name_key(unicodedata.normalize("NFD", text))


def test_letters_are_never_split():
    whole = ["A", "q\u0301", "क्षि", "น้", FAMILY, "👍🏽", "🇩🇪", "🇩🇰", "🇦🇦", SCOTLAND, "지"]
    assert letters("".join(whole)) == whole


def test_the_same_names_are_numbered():
    names = ["Ada", "ada", "Ada 2", "\u200b", "A\u200bda"]
    assert distinct_names(names, "Guest") == ["Ada", "ada 3", "Ada 2", "Guest", "Ada 4"]
    assert distinct_names(["x" * LONGEST_NAME] * 2, "Guest")[1] == "x" * 18 + " 2"
