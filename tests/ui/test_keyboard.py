import pytest

from companion.language import ENGLISH
from companion.rules.names import letters
from companion.ui.key_layouts import LAYOUTS
from companion.ui.keyboard import KeyboardScreen

# Beyond a to z, or beyond the Russian alphabet.
ALPHABETS = {
    "Albanian": "çë", "Azerbaijani": "çəğıöşü", "Catalan": "àçèéíïŀòóúü", "Croatian": "čćđšž",
    "Czech": "áčďéěíňóřšťúůýž", "Danish": "æøå", "Esperanto": "ĉĝĥĵŝŭ", "Estonian": "šžõäöü",
    "French": "àâæçéèêëîïôœùûüÿ", "German": "äöüß", "Hungarian": "áéíóöőúüű", "Icelandic": "áðéíóúýþæö",
    "Italian": "àèéìòù", "Latvian": "āčēģīķļņšūž", "Lithuanian": "ąčęėįšųūž", "Maltese": "ċġħż",
    "Polish": "ąćęłńóśźż", "Portuguese": "ãõâêôà", "Romanian": "ăâîșțţ", "Sami": "áčđŋšŧžʒǯǧǥǩ",
    "Slovak": "äĺľôŕ", "Spanish": "ñ", "Turkish": "çğıİöşü", "Welsh": "ŵŷẁẃẅỳ",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ", "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Belarusian": "іў", "Macedonian": "ѓѕјљњќџѐѝ", "Montenegrin": "з́с́", "Serbian": "ђјљњћџ",
    "Ukrainian": "ґєії", "Bashkir": "ғҙҡңөҫүһә", "Chuvash": "ӑӗҫӳ", "Kazakh": "әғқңөұүһі", "Tatar": "җ",
}  # fmt: skip


def test_there_is_a_key_for_every_letter_of_europe():
    keys = set(letters("".join(row for rows in LAYOUTS.values() for row in rows)))
    assert {name: lacks for name, wanted in ALPHABETS.items() if (lacks := set(letters(wanted)) - keys)} == {}


@pytest.fixture
def typist(visit):
    user = visit()
    user.accepted, navigator = [], user.display.navigator
    navigator.open(KeyboardScreen(navigator, "Name", user.accepted.append))
    user.wait()
    return user


def test_names_from_several_pages_get_the_right_capitals(typist):
    for keys in ("äéł İ abc p e k", "абв Љ у б а", "Ґ ў", "αβγ Ά ς", "äéł shift ı"):
        typist.tap(*keys.split(), "Space")
    typist.tap("ñöž", "ß", "Done")
    assert typist.accepted == ["İpek Љуба Ґў Άς ı ß"]


def test_every_key_can_be_drawn_small_and_capital(typist):
    for layout in LAYOUTS:
        for tap in (layout, "shift"):
            typist.tap(tap)
            assert all(line.complete for line in typist.display.stage.painter.lines)


def test_a_real_keyboard_follows_the_same_rule(typist):
    typist.display.typed("\u200b")
    assert "Done" not in typist.targets
    for typed in ("Zoe", "\u0308", "\u200e", " ", "👩\u200d🚀", "🇩🇪", "\b", "\n"):
        typist.display.typed(typed)
    assert typist.accepted == ["Zoë 👩\u200d🚀"]


def test_a_missing_letter_is_explained_once(typist):
    from companion.ui.app import NO_FONT

    def explained(typed):
        typist.wait(10)
        typist.display.typed(typed)
        typist.wait()
        return ENGLISH.say(NO_FONT) in typist.texts

    assert [explained(typed) for typed in ("지", "\u0378", "\u0379")] == [False, True, False]
