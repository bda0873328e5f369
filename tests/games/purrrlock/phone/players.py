"""Plays Purrrlock Holmes through the pages of phones in a browser."""

from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Unnamed
from companion.games.purrrlock.session.counted.presenter import helper_of
from companion.games.purrrlock.session.events import CloseScene, GoOn
from tests.games.purrrlock.typed import NAMES

MOST_STEPS = 400


class HandClock:
    """Time stands still, so that news stays until it is closed."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    def tap(self, served, event):
        self.now += 0.4  # Or the table takes a repeat for a bouncing finger.
        refusal = served.tap(event)
        assert refusal is None, refusal.reason


def tick(phone, field, value):
    if not (box := phone.page.locator(f"input[name={field}][value='{value}']")).is_checked():
        phone.tap(box)


def submit(phone, **fields):
    last = phone.page.locator("[type=submit]").first
    for field, value in fields.items():
        if (button := phone.page.locator(f"button[name={field}][value='{value}']")).count():
            last = button
        elif value is not None:
            tick(phone, field, value)
    phone.tap(last)
    assert phone.text_of("#refusal") == ""


def go(phone, place):
    selector = "[data-place^='guess/']" if place == "guess" else f"[data-place='{place}']"
    phone.tap(phone.page.locator(selector).nth(-1 if place == "guess" else 0))


def play_dealt(served, clock, phones, at_the_table, look=lambda: None):
    """`phones` are by seat. They show their first two cards, and guess when their page offers a sure card."""
    for _step in range(MOST_STEPS):
        game = served.view.game
        for phone in phones.values():
            phone.follow(served)
        look()
        if game.news:
            clock.tap(served, CloseScene())
        elif game.table.over:
            return
        elif game.last_call:
            clock.tap(served, game.main.event)
        elif phone := phones.get(game.table.active):
            _dealt_move(phone)
        else:
            clock.tap(served, at_the_table(game))
    raise AssertionError("the game did not end")


def _dealt_move(phone):
    page = phone.page
    page.wait_for_selector(".banner.yours")
    if page.locator(".yes[data-place^=guess]").count():
        go(phone, "guess")
        submit(phone)
    elif cards := page.locator("input[name=cards]").all():
        for card in cards[:2]:
            phone.tap(card)
        submit(phone)
    else:
        phone.tap(phone.offering("go-on"))


def tell_by_phone(served, phones, event):
    """Enters what a simulated player would tell the table. False if no phone has that to do."""
    game, told = served.view.game, event
    match told:
        case actions.Hide(seat):
            seat = helper_of(seat, frozenset(phones))
        case actions.ShowToken(place) if game.table.over:
            seat = game.table.trail.holders[place]
        case GoOn() if game.last_call:
            for phone in (phones[seat] for seat in phones if game.may_guess(seat, paws=True)):
                phone.follow(served)
                phone.tap(phone.offering("no-paws"))
            return served.view.game.table.over
        case GoOn():
            seat = game.table.active
        case AskLead(seat) | AskGuess(seat) | actions.Clue(seat) | actions.Guess(seat):
            pass
        case _:
            return False
    if phone := phones.get(seat):
        phone.follow(served)
        _enter(phone, told)
    return phone is not None


def _enter(phone, told):
    answer = told.words(NAMES)[-1] if isinstance(told, actions.Clue | actions.Guess) else None
    match told:
        case GoOn():
            phone.tap(phone.offering("go-on"))
        case actions.ShowToken(value=value):
            phone.tap(phone.offering("token").nth(value - 1))
        case actions.Hide(seat, card):
            if not phone.page.locator(f"[data-place='secret/{seat}']").count():
                go(phone, f"player/{seat}")
            go(phone, f"secret/{seat}")
            submit(phone, suspect=card.suspect, hour=card.hour)
        case AskLead(seat, card) | actions.Clue(seat, card):
            if not phone.offering(told.line.keyword).count():
                go(phone, f"player/{seat}")
            submit(phone, suspect=card.suspect, hour=card.hour, answer=answer)
        case _:
            go(phone, "paws" if told.paws else "guess")
            if isinstance(told.claim, Unnamed):
                phone.tap_on(f"[data-action*='\"{told.claim}\"'][data-action*=':\"{answer}\"}}']")
                return
            while (ticked := phone.page.locator("input:checked")).count():
                phone.tap(ticked.first)
            submit(phone, suspect=told.claim.suspect, hour=told.claim.hour, answer=answer)
