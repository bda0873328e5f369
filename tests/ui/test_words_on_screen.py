"""All that is shown goes through the catalogue, and sentences that no tour reaches fit as well.

One round of the tours serves both. It runs in a made-up language without Latin letters, so that any
which remain were never looked up. At each stop it also notes where a notice, the banner's sentence
and the detail would be drawn; every such sentence in the code is then tried in those boxes.
"""

import re
import string
from collections import defaultdict
from itertools import product

import pytest

from companion import language as catalogues
from companion.cast import CAST
from companion.devices.countries import countries as all_countries
from companion.frozen import replace
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session.view import CatchScored, HighlySuspectView
from companion.games.purrrlock.session.view import CountedView, FinishTurn, PurrrlockView
from companion.health import Condition, Health
from companion.language import LANGUAGES, Wording, _, introduction, pgettext
from companion.table.events import ChangeSettings
from companion.table.view import Notice
from companion.translation import Translation
from companion.ui.box import Box
from companion.ui.page import Page, Text
from companion.ui.screen import Screen
from tests.catalogues import each_language
from tests.sim.demo.maker import Maker
from tests.ui.longest_sentences import SENTENCES, STAND_INS, together

CYRILLIC = str.maketrans(string.ascii_letters, "абцдефгхийклмнопярстувшжыз" + "АБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ")
NEVER_TRANSLATED = ("Table Companion", "Furriarty", "BG Stats", "abc")
FILE_NAMES = ("games.damaged-1.sqlite",)
PARK_NAME = "Park "  # With a number, it is stored as a new park's name.


def made_up(english):
    return re.sub(r"{\w+}|.", lambda part: part[0] if part[0][1:] else part[0].translate(CYRILLIC), english)


class MadeUp:
    def find(self, context, english, plural):
        return {"": made_up(plural[0] if plural and plural[1] != 1 else english)}


def made_up_for_german(code):
    return MadeUp() if code == "de" else Translation({})


def latin_words(texts):
    """Single letters are initials, columns and keys."""
    from companion.sim.tours.long_names import LONG_NAMES

    players = (*LONG_NAMES, "Ada", "Ben", "Noor", "Mia", "Tom", "Robo", "Grandpa Joe")
    robots = [name for names in CAST.values() for name in names]
    languages = [words for code in LANGUAGES for words in introduction(code) if words]
    known = "|".join(
        map(re.escape, (*NEVER_TRANSLATED, *FILE_NAMES, *languages, *players, *robots, PARK_NAME))
    )
    return {text for text in texts if re.search("[A-Za-z]{2}", re.sub(known, "", text))}


def room_of(mark):
    return mark.box.width, mark.box.height, mark.least, mark.bold


def with_markers(view):
    """The view with a marker such as <detail> in the place of each sentence."""
    broken = Health(Condition.FAILED, "<device>")
    step = replace(view.sensors.calibration, instruction="<instruction>", problem="<problem>", skip="x")
    sensors = replace(view.sensors, imu=broken, squares=broken, panel=broken, calibration=step)
    game = view.game and replace(view.game, sentence="<sentence>", detail="<detail>")
    if hasattr(game, "clean_up_words"):
        game = replace(game, clean_up_words="<clean_up>")
    return replace(view, game=game, sensors=sensors)


def text_boxes(navigator):
    """Where the open screen would put each kind of sentence, with a notice unread and read."""
    view = navigator.view
    for dismissed in (False, True):
        navigator.view = replace(with_markers(view), notices=(Notice("probe", "<notice>", dismissed),))
        navigator.draw(page := Page())
        for mark in page.marks:
            if isinstance(mark, Text) and (marker := re.match(r"<(\w+)>", mark.text)):
                yield marker[1], room_of(mark)
    navigator.view = view


def place_of(navigator):
    """Such as "purrrlock.counted.play over"."""
    place, game = type(navigator.screen).__module__.removeprefix("companion.ui."), navigator.view.game
    place = place.removeprefix("companion.games.").replace(".screens", "")
    if isinstance(game, PurrrlockView) and (game.scene or game.table.over):
        return f"{place} scene" if game.scene else f"{place} over"
    if isinstance(game, CountedView) and isinstance(game.prompt, FinishTurn):
        return f"{place} clean-up"
    if isinstance(game, HighlySuspectView) and game.given_up:
        return f"{place} given up"
    if getattr(game, "over", False) and not game.given_up:
        return f"{place} over"
    return f"{place} caught" if isinstance(getattr(game, "prompt", None), CatchScored) else f"{place} on"


@pytest.fixture(scope="module")
def toured(window):
    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.tours import take

    texts, boxes = {}, defaultdict(set)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "_translation", made_up_for_german)
        for tour in TOURS:
            for stop, user in take(tour, (800, 480), "de"):
                texts[stop] = [mark for mark in user.display.stage.page.marks if isinstance(mark, Text)]
                navigator = user.display.navigator
                for kind, box in text_boxes(navigator):
                    boxes[kind, place_of(navigator)].add(box)
    return texts, boxes


def test_no_screen_shows_words_that_bypass_the_catalogue(toured):
    texts, _boxes = toured
    assert len(texts) > 100
    bare = {stop: words for stop in texts if (words := latin_words(mark.text for mark in texts[stop]))}
    licences = bare.pop("system-about")
    assert all(re.search(r"\((MIT|GPL|SIL)", line) for line in licences)
    address = re.compile(r"http://[\d.:]+/join/|[^A-Za-z]*[a-z2-9]{12,16}")  # Below the phones' codes.
    for stop in [stop for stop in bare if stop.startswith("phones-")]:
        if all(map(address.fullmatch, bare[stop])):
            del bare[stop]
    countries = {Wording("de").say(name) for name in all_countries().values()}  # The system translates them.
    for stop in [stop for stop in bare if stop.startswith("network-")]:
        if bare[stop] <= countries:
            del bare[stop]
    del bare["update-found"]  # A release's changes are in English.
    assert bare == {}


def test_a_planted_bare_word_is_found(visit, monkeypatch):
    class Careless(Screen):
        def draw(self, page):
            page.text(Box(0, 0, 400, 40), _("{name} is next").format(name="Ada"))
            page.text(Box(0, 50, 400, 40), _("{name} presses {side}").format(name="Ada", side="north"))
            page.button(Box(0, 100, 400, 50), "Go on", self.app.back)

    user = visit()
    monkeypatch.setattr(catalogues, "_translation", lambda code: MadeUp())
    user.display.navigator.open(Careless(user.display.navigator))
    user.wait()
    assert latin_words(user.texts) == {"Ada прессес north", "Go on"}


def clipped(texts, boxes, language="en"):
    from companion.ui.text_fitting import fit_text

    return {
        text: (width, height)
        for text, (width, height, least, bold) in product(
            sorted(map(Wording(language).say, texts)), sorted(boxes)
        )
        if not fit_text(text, width, height, least, least, bold, 1).whole
    }


@each_language
@pytest.mark.parametrize("group", SENTENCES)
def test_every_sentence_fits_every_box_that_can_show_it(toured, group, language):
    sentences, kind, screens = SENTENCES[group]
    boxes = {
        box
        for key, found in toured[1].items()
        if key[0] == kind and key[1].startswith(screens)
        for box in found
    }
    assert clipped(sentences(), boxes, language) == {}
    assert clipped(["Far too long. " * 100], boxes), "the tours found no such box"


@each_language
def test_every_main_button_beside_the_board_fits(window, language):
    offers = ("Mend the park", "It is there", "Yes, caught!", "They are in place", "One too many", "End turn")
    page = Page()
    page.button(Places.on(page.box).main, "offer", None, icon="check")
    assert clipped(together((*offers, "Something is wrong")), [room_of(page.marks[-1])], language) == {}


@each_language
def test_rare_messages_fit_where_the_tours_show_common_ones(toured, language):
    marks = [mark for marks in toured[0].values() for mark in marks]
    for shown, rare in STAND_INS.items():
        pattern = re.sub(r"\\{\w+\\}", ".+", re.escape(made_up(shown)))
        boxes = {room_of(mark) for mark in marks if re.fullmatch(pattern, mark.text)}
        assert boxes, f"no tour shows {shown!r}"
        assert clipped(together(rare), boxes, language) == {}


@each_language
def test_the_words_of_the_simulated_table_fit(window, tmp_path, language):
    maker = Maker(tmp_path)
    maker.sim.tap(ChangeSettings({"language": language}))
    marks = [mark for mark in maker.page().marks if isinstance(mark, Text)]
    maker.sim.close()
    assert Wording(language).say(pgettext("button: bump the table", "Knock")) in [mark.text for mark in marks]
    assert [mark.text for mark in marks if clipped([mark.text], [room_of(mark)])] == []
