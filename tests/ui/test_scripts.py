"""Names in every script, judged by the pixels that the window shows."""

import pytest
from fontTools.ttLib import TTFont

from companion.language import ENGLISH, _, joined
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.direction import CLOSE, OPEN, isolated, worded_for_screen
from companion.ui.screen import Screen

UNASSIGNED = "\u0378"  # No font has it.
SARAH, DAVID = "שרה", "דוד"
WIDTH, HEIGHT = 400, 60


@pytest.fixture
def pixels(visit):
    """`pixels(text)` is what the window shows of that text, as columns of (red, green, blue)."""
    from kivy.core.window import Window
    from kivy.graphics.opengl import GL_RGB, GL_UNSIGNED_BYTE, glReadPixels

    class Sample(Screen):
        def draw(self, page):
            page.panel(page.box, theme.WHITE, radius=0)
            page.text(
                Box(10, theme.HEIGHT - HEIGHT, self.width, HEIGHT), self.text, 32, least=32, colour="#000000"
            )

    user = visit()
    user.display.navigator.open(sample := Sample(user.display.navigator))

    def show(text, width=WIDTH):
        sample.text, sample.width = text, width
        user.wait()
        Window.dispatch("on_draw")
        raw = glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE)
        points = list(zip(raw[::3], raw[1::3], raw[2::3], strict=True))
        return [points[x::WIDTH] for x in range(WIDTH)]

    return show


def shapes(columns):
    """The stretches of ink from left to right, each as the darkness of its columns."""
    found = [[]]
    for column in columns:
        if ink := sum(255 - green for _red, green, _blue in column):
            found[-1].append(ink)
        elif found[-1]:
            found.append([])
    return found[:-1]


def test_every_script_is_drawn_with_letters_of_its_own(pixels):
    samples = "지우小雨さくمنשרकमนมதবሰნԱ🦊🐼"
    drawn = [str(pixels(letter)) for letter in (*samples, UNASSIGNED, " ")]
    assert len(set(drawn)) == len(drawn)


def test_emoji_keep_their_colours(pixels):
    assert any(red > 220 and blue < 80 for column in pixels("Łucja 🦊") for red, _green, blue in column)


def test_a_loose_accent_sits_above_its_letter(pixels):
    def inked_rows(text):
        return "".join(" #"[min(row) < (128,)] for row in zip(*pixels(text), strict=True)).split()

    assert len(inked_rows("С\u0301")) == len(inked_rows("С")) + 1


def test_letters_join(pixels):
    assert len(shapes(pixels("محمد"))) == 1
    assert shapes(pixels("ی\u200cم")) != shapes(pixels("یم"))
    for together, apart in [("क्ष", "क्\u200cष"), ("👩\u200d🚀", "👩🚀")]:
        assert sum(map(len, shapes(pixels(together)))) < 0.8 * sum(map(len, shapes(pixels(apart))))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        (SARAH, "הרש"),
        (f"{SARAH} is", "הרשis"),
        (f"{SARAH}, {DAVID}", "הרש,דוד"),
        (f"{SARAH} 3", "הרש3"),
        (f"A {SARAH} 🦊 B", "A🦊הרשB"),
        (f"{isolated(f'{SARAH} 2')} {isolated(DAVID)}!", "2הרשדוד!"),
    ],
)
def test_a_right_to_left_name_keeps_its_place_in_a_sentence(pixels, text, from_the_left):
    # The joiner is invisible. It has each letter drawn by Pango, as the whole sentence is.
    assert shapes(pixels(text)) == [part for one in from_the_left for part in shapes(pixels(f"{one}\u200d"))]


def test_a_shortened_right_to_left_name_ends_on_the_left(pixels):
    shortened, dots = shapes(pixels(SARAH * 6, width=110)), shapes(pixels("…\u200d"))
    assert (shortened[: len(dots)], shortened[-1:]) == (dots, shapes(pixels("ש")))


def fitted(text, width, height):
    from companion.ui.text_fitting import fit_text

    return fit_text(text, width, height, 20, 20, False, 1)


def test_a_name_that_wraps_keeps_its_direction_on_the_next_line(window):
    lines = fitted(f"Next is {isolated(f'{SARAH} {DAVID} 2')}.", 120, 100).lines
    assert lines == (f"Next is {OPEN}{SARAH}", f"{OPEN}{DAVID} 2{CLOSE}.")


def test_a_long_name_without_spaces_wraps_between_its_letters(window):
    lines, _pixels, whole = fitted("山田" * 10, 100, 100)
    assert (whole, len(lines), "".join(lines)) == (True, 4, "山田" * 10)


def test_a_wide_name_gives_way_to_the_rest_of_its_sentence(window):
    sentence = worded_for_screen(joined(["Pass 2 to", "山田" * 10, "and draw 2"]), ENGLISH, may_be_name=False)
    assert fitted(sentence, 400, 24).lines == (f"Pass 2 to {OPEN}山田山田山田…{CLOSE} and draw 2",)


@pytest.mark.parametrize("letter", ["क्षि", "🇩🇪", "👩🏽\u200d🚀"])
def test_shortening_cuts_no_letter_in_half(window, letter):
    for width in range(60, 120, 7):
        assert fitted(letter * 12, width, 24).lines[0].replace(letter, "") == "…"


def test_a_letter_that_no_font_has_becomes_a_placeholder(pixels):
    assert pixels(f"A{UNASSIGNED}a") == pixels("A□a")


def test_without_pango_other_scripts_become_question_marks(pixels, monkeypatch):
    from companion.ui import text_lines

    monkeypatch.setattr(text_lines, "_pango", lambda: None)
    monkeypatch.setattr(text_lines, "_letter_or_placeholder", text_lines._letter_or_placeholder.__wrapped__)
    assert pixels(f"Zoë {isolated('نور')} 🐙") == pixels("Zoë ??? ?")


@pytest.mark.parametrize("font", [theme.FONT, theme.BOLD_FONT], ids=["medium", "bold"])
def test_we_know_exactly_which_letters_our_own_font_has(window, font):
    from companion.ui.text_lines import NOT_IN_OWN_FONT

    with TTFont(font, lazy=True) as opened:
        held = set(map(chr, opened.getBestCmap()))
    assert set(NOT_IN_OWN_FONT.sub("", "".join(map(chr, range(0x10000))))) == held


def test_the_fields_of_a_message_are_kept_apart(pixels):
    message = _("{name} is next").format(name=joined([f"{SARAH} 2", DAVID]))
    assert pixels(message) == pixels(f"{OPEN}{SARAH} 2{CLOSE} {OPEN}{DAVID}{CLOSE} is next")


@pytest.mark.parametrize(
    ("stored", "shown"), [("\u202eBen", "Ben"), ("\u2067Ben", "Ben"), ("\u200d", "?")], ids=ascii
)
def test_an_untidy_name_from_an_old_game_leaves_the_sentence_readable(pixels, stored, shown):
    assert pixels(joined([stored, "is next 🦊"])) == pixels(f"{shown} is next 🦊")


def test_nothing_is_loaded_for_other_scripts_until_a_name_needs_it(window, monkeypatch, visit):
    from companion.sim.tours.highly_suspect import start
    from companion.ui import text_lines

    monkeypatch.setattr(text_lines, "_pango", lambda: pytest.fail("Pango was asked for"))
    start(visit(), ["Zoë", "Łucja", "Оля", "Νίκος"])
    with pytest.raises(pytest.fail.Exception):
        text_lines.line_width("지", 20, bold=False)
