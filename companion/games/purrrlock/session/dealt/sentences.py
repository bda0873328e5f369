"""The words of a dealt game: one big sentence, and a smaller one that explains."""

from companion.games.purrrlock.rules.actions import Clue
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.words import answer_name, card_name, claim_name
from companion.games.purrrlock.session.dealt.view import ComputerBegins, NewCase, News, Passed
from companion.games.purrrlock.session.last_call import LastCall
from companion.games.purrrlock.session.scenes import FurriartyEscaped, Verdict, scene_headline
from companion.games.purrrlock.session.sentences import Banner, last_call_banner, result_banner
from companion.language import Text, _, joined, ngettext
from companion.table.readers import Reader


def banner(
    seen: Observation, reader: Reader, news: News | None, *, last_call: LastCall | None, given_up: bool
) -> Banner:
    if given_up:
        return Banner(_("This game was given up"))
    if news:
        return news_banner(seen, news)
    if seen.scores:
        return result_banner(seen.titled, seen.names, seen.scores, escaped=seen.escaped)
    if seen.incomplete:
        return Banner(_("This game cannot be played on"), _("It was exported without its hidden cards."))
    if last_call:
        return last_call_banner(last_call, reader)
    return _turn(seen)


def news_banner(seen: Observation, news: News) -> Banner:
    names, dog = seen.names, seen.setup.options.dog_name
    match news:
        case Clue(seat, card, lead):
            text = _("{card} is a Lead!") if lead else _("{card} is a Dead End")
            briefly = joined([card_name(card, dog), answer_name(lead)], ": ")
            return Banner(text.format(card=card_name(card, dog)), "", seat, True, spoken=briefly)
        case Passed(seat, count):
            briefly = _("{name} is next").format(name=names[seat])
            text = ngettext("{name} is passed a card", "{name} is passed {count} cards", count)
            sentence = text.format(name=names[seat], count=count) if count else briefly
            return Banner(sentence, "", seat, True, spoken=briefly)
        case NewCase(seat):
            return Banner(_("A new case for {name}").format(name=names[seat]), seat=seat, important=True)
        case ComputerBegins(seat):
            return _whose_turn(seen, seat)
    detail = _about_the_guess(seen, news) if isinstance(news, Verdict) else ""
    whom = None if isinstance(news, FurriartyEscaped) else news.seat
    return Banner(scene_headline(news, names, real_tokens=False), detail, whom, important=True)


def _about_the_guess(seen: Observation, verdict: Verdict) -> Text:
    one, dog = seen.detectives[verdict.seat], seen.setup.options.dog_name
    assert isinstance(verdict.claim, Claim)
    if verdict.right:
        fact = _("It was {card}.").format(card=card_name(one.solved[-1], dog))
    else:
        fact = _("It is not {guess}.").format(guess=claim_name(verdict.claim, dog))
    cost = _("You draw no new cards this time.") if verdict.forfeits_draw and not one.computer else ""
    return joined([_("Paws!") if verdict.paws else "", fact, cost])


def _whose_turn(seen: Observation, seat: int) -> Banner:
    return Banner(_("{name} is playing").format(name=seen.names[seat]), seat=seat, important=True)


def _turn(seen: Observation) -> Banner:
    seat, count = seen.active, seen.cards_to_choose
    one, name = seen.detectives[seat], seen.names[seat]
    if one.computer or seen.chosen:
        return _whose_turn(seen, seat)
    detail: Text = ""
    if count:
        sentence = ngettext("{name}, pick a card to show", "{name}, pick {count} cards to show", count)
    elif seen.has_guessed or not one.case:
        sentence = _("{name}, end your turn")
    else:
        sentence = _("{name}, guess or end your turn")
    if not (count or seen.has_investigated):
        detail = _("The cards have run out, so there is nothing to show.")
    if seen.last_turn:
        detail = _("Furriarty escapes after this turn.")
    return Banner(sentence.format(name=name, count=count), detail, seat, important=True)
