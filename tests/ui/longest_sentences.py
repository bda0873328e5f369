"""What the app can say, at its longest, by the box that shows it."""

import re
from functools import cache
from itertools import product

from companion.frozen import replace
from companion.games.purrrlock.rules.cards import hours_name
from companion.language import _, joined, listed, ngettext, pgettext
from tests.catalogues import PACKAGE, catalogue, messages_in, phrase

NAME = "Annemarie Wassermann"  # As long as a name can be, and wide.
_KNOWN = {
    message.english: message
    for message in (phrase(one.id, one.context) for one in catalogue("companion.pot") if not one.context)
} | {"Off": pgettext("hints are", "Off")}


def filled(text):
    """With the longest of everything that can go into it."""
    colours = [
        pgettext("colour", "Yellow"),
        pgettext("colour", "Orange"),
        pgettext("colour", "Purple"),
        pgettext("colour", "White"),
    ]
    card = f"{NAME} 12"  # The dog can be given a name.
    came_back = ngettext("{count} came back", "{count} came back", 200).format(count=200)
    in_part = ngettext("{games} ({count} perhaps only in part)", "{games} ({count} perhaps only in part)", 20)
    longest = {
        **dict.fromkeys(("name", "first", "second", "other", "subject"), NAME),
        **dict.fromkeys(("count", "number", "hits", "round", "rounds", "more", "fewer"), 20),
        **dict.fromkeys(("pips", "passed", "value"), 2),
        **dict.fromkeys(("found", "wanted", "sensed", "drawn"), "11x11"),
        "names": listed([NAME] * 2),
        "counter": _("the crook"),
        "counters": listed(colours),
        "places": listed(
            [_("{counter} on {square}").format(counter=c, square="k11") for c in (_("the crook"), *colours)]
        ),
        "square": "k11",
        "squares": "h10, h11, k10, k11 …",
        "side": pgettext("side of the board", "north"),
        "sides": listed([pgettext("side of the board", "north")] * 3),
        **dict.fromkeys(("card", "cards"), card),
        **dict.fromkeys(("claim", "guess", "better", "shown"), card),
        **dict.fromkeys(("early", "hour", "late", "least", "most"), 12),
        "suspect": NAME,
        "hours": hours_name([10, 11, 12]),
        "fewest": 6,
        "packages": "dnsmasq-base, iso-codes, xwaylan",
        "version": "10.10.10",
        "devices": "/dev/ttyACM0, /dev/ttyACM1",
        "title": _("Scotland Pound Chief Inspector"),
        "answer": pgettext("answer to a clue", "Dead End"),
        "draws": 2,
        "theirs": 2,
        "total": 20,
        "label": NAME,
        "pins": "22, 23, 24, 25, 26, 27",
        "size": 500,
        "reason": _("A backup cannot hold more than {size} MB.").format(size=500),
        "games": in_part.format(games=came_back, count=20),
        "field": "or_more",
        "file": "games.damaged-10.sqlite",
        "cause": "settings.json is not valid JSON: Expecting property name enclosed in d",
    }
    if "{counter}" in text.english:
        longest["other"] = pgettext("colour", "Yellow")
    return text.format(**longest)


@cache
def found_in(pattern):
    found = {message for path in PACKAGE.glob(pattern) for message in messages_in(path)}
    assert found, f"no messages in {pattern}"
    return found


def said_in(*patterns, full_stop):
    """A banner's sentence has no full stop, and notices and details have one."""
    return {
        filled(replace(message, plural=message.plural and (message.plural[0], count)))
        for pattern in patterns
        for message in found_in(pattern)
        if bool(re.search(r"\.( |$)", message.english)) == full_stop
        for count in (1, 2, 5)
    }


def together(*parts):
    """Details that are made of several sentences."""
    assert {message for part in parts for message in part} <= _KNOWN.keys(), "the wording has changed"
    return {joined(filled(_KNOWN[message]) for message in choice) for choice in product(*parts)}


def notices():
    sources = (
        "rules/*.py",
        "games/*/rules/**/*.py",
        "devices/*.py",
        "sensing/frames.py",
        "sensing/square_health.py",
        "station/*.py",
        "storage/*.py",
    )
    tables = ("table/*.py", "games/**/session.py", "table/history/browser.py")
    suspect = [f"games/highly_suspect/session/{name}.py" for name in ("steps", "findings", "sensors")]
    settings = together(["The settings could not be read and are set aside: {cause}"])
    return said_in(*sources, *tables, *suspect, full_stop=True) | settings


def suspect_details():
    sources = [f"games/highly_suspect/session/{name}.py" for name in ("sentences", "presenter", "adviser")]
    hints = together(
        ["No catch this turn."],
        ["Press the lit side.", "Best end your turn."],
        ["Careful: a crossed side gives a rival a card."],
    )
    catches = together(
        ["{counters} caught him!"], ["{first} draws, then {second}.", "Their players each draw a card."]
    )
    return said_in(*sources, "games/highly_suspect/screens/play.py", full_stop=True) | hints | catches


def purrrlock_details():
    guessed = together(["The guess was right.", "The guess was wrong."], ["Show them if you have not yet."])
    return guessed | together(
        [
            "{other}, tap the card on that stand.",
            "Or tap it here while {name} looks away.",
            "Both discard their case and its clues, and draw anew.",
            "No card fits, so one answer was wrong.",
            "Furriarty is about to escape. Does anybody want to call Paws?",
            "You may guess once, before or after.",
        ]
    )


def purrrlock_scenes():
    missed = together(["Paws costs 1 point at the end."], ["No new cards at the next clean-up."])
    return missed | together(
        [
            "Move Furriarty past the next token and turn it up.",
            "Take the last token, and Furriarty.",
            "Discard your evidence. Draw a new case and 2 clues.",
        ]
    )


def dealt_details():
    return together(
        [
            "The cards have run out, so there is nothing to show.",
            "Furriarty is about to escape. Does anybody want to call Paws?",
            "It was exported without its hidden cards.",
        ]
    )


def solo_details():
    return together(
        [
            "Cross out the marked cards.",
            "Now you can tell which card it is.",
            "Cross out what it cannot be.",
            "Tap a clue, or guess.",
        ]
    )


def dealt_scenes():
    return together(["Paws!"], ["It is not {guess}.", "It was {card}."], ["You draw no new cards this time."])


def scored_catches():
    puts = [
        _("{name} puts {counters} elsewhere.").format(
            name=NAME, counters=listed([pgettext("colour", "Yellow"), pgettext("colour", "Orange")])
        )
    ] * 2
    return {joined([draws, *puts]) for draws in together(["{first} draws, then {second}."])}


def device_faults():
    errors = filled(_("Errors: {count}"))
    return {
        joined([fault, errors], "\n")
        for fault in said_in("devices/*.py", "sensing/frames.py", full_stop=True)
    }


def calibration_steps():
    return said_in("sensing/*_calibrator.py", full_stop=True)


def purrrlock_results():
    return together(
        ["Title: {title}."],
        ["Level on points: most cases decides.", "Level on points: fewest cases decides."],
    )


def clean_ups():
    return together(
        [
            "Then a last call for Paws",
            "Pass what is left, draw what there is",
            "Pass {passed} to {name}, draw {draws}",
            "Pass {passed} to {name}, draw none",
            "{name} draws {theirs}, you draw {draws}",
            "{name} draws {theirs}, you draw none",
            "Nothing to pass or draw",
        ]
    )


# What is said, the kind of box that shows it, and the screens on which it can appear.
SENTENCES = {
    "notices": (notices, "notice", ""),
    "banners": (lambda: said_in("table/*/*.py", "games/*/session/**/*.py", full_stop=False), "sentence", ""),
    "suspect details": (suspect_details, "detail", "highly_suspect.play on"),
    "puzzle details": (
        lambda: said_in("games/highly_suspect/session/puzzle.py", full_stop=True),
        "detail",
        "highly_suspect.puzzles",
    ),
    "solo details": (solo_details, "detail", "purrrlock.solo.play"),
    "purrrlock details": (purrrlock_details, "detail", "purrrlock.counted.play on"),
    "purrrlock scenes": (purrrlock_scenes, "detail", "purrrlock.counted.play scene"),
    "clean-ups as the detail": (clean_ups, "detail", "purrrlock.counted.play clean-up"),
    "purrrlock results": (purrrlock_results, "detail", "purrrlock.counted.play over"),
    "dealt details": (dealt_details, "detail", "purrrlock.dealt_play on"),
    "dealt scenes": (dealt_scenes, "detail", "purrrlock.dealt_play scene"),
    "clean-ups": (clean_ups, "clean_up", ""),
    "scored catches": (scored_catches, "detail", "highly_suspect.play caught"),
    "device faults": (device_faults, "device", ""),
    "calibration steps": (calibration_steps, "instruction", ""),
    "calibration problems": (calibration_steps, "problem", ""),
}


# A message that a tour shows, and the longest of those that can take its place.
STAND_INS = {
    "It is not {card}: then {other} would be a Lead.": [
        "It is not {card}: then {other} would be a Dead End.",
        "It is not {card}: the guess “{other}” was wrong.",
        "It is not {card}: {other} showed that card as evidence.",
    ],
    "One with a question mark could be wrong. Let the others check them.": [
        "No single answer explains it. Check every one, and that the right cards were entered."
    ],
    "It is a Dead End": ["If it was right after all, guess it again. Hands and tokens stay as they are."],
    "{card} is a Dead End. So cross out every {suspect}, and {early}, {hour} and {late}.": [
        "{card} is a Lead. So cross out what is neither {suspect} nor {early}, {hour} or {late}.",
        "The guess “{guess}” was wrong. So cross it out.",
    ],
    "Tap squares to raise or flatten them. To move the crook, tap him first.": [
        "Slide a counter over every free square. What it never reaches is raised.",
        "The detectives need four free edge squares to start on, corners aside.",
        "The crook is walled in: four detectives must be able to reach him from the edge.",
    ],
    "Shuffle the Paw Prints and lay them in a row.": [
        "Leave the tokens in the box: the app lays this trail."
    ],
    "Tells most": ["Tells nothing new"],
    "Hints": ["Off"],
    "Cover my tokens": ["Peek (others look away)", "Tell the referee again"],
    "May still call Paws": ["Has called Paws: 1 point less", "Draws nothing at the next clean-up"],
}
