"""The coach against a brute force that reads only the record's words, and shares no code with it."""

from collections import Counter
from itertools import product
from random import Random

from companion.games.listed import GAMES
from companion.games.purrrlock.coach.tips import BetterCard, Known, tips
from companion.games.purrrlock.rules.actions import EndTurn, Guess
from companion.games.purrrlock.rules.cards import Claim, Evidence
from companion.games.purrrlock.session.advice import tip_words
from companion.rules.play import Play
from companion.sim.purrrlock.players import TIMID
from companion.sim.tours.past_games import dealt_game, purrrlock_game
from companion.storage.records import parse_record

SUSPECTS = ("crow", "dog", "goose", "rat", "toad")
ALL = {(suspect, str(hour)) for suspect in SUSPECTS for hour in range(1, 13)}


def is_lead(card, case):
    return card[0] == case[0] or abs(int(card[1]) - int(case[1])) in (0, 1, 11)


def fitting(answers, cards=ALL):
    """An answer is its words: a card with lead or dead-end, or what was guessed wrong."""

    def agrees(case, *words):
        if words[-1] == "wrong":
            return not set(words[:-1]) <= set(case)
        return case != words[:2] and is_lead(words[:2], case) == (words[2] == "lead")

    return {case for case in cards if all(agrees(case, *answer) for answer in answers)}


def words_of(answer):
    if isinstance(answer, Evidence):
        return (*str(answer.card).split(), "lead" if answer.lead else "dead-end")
    return (*str(answer).split(), "wrong")


def pairs(words):
    return list(zip(words[::2], words[1::2], strict=True))


def doubt(left, cards):
    return sum(n * n for n in Counter(tuple(is_lead(card, case) for card in cards) for case in left).values())


def worst(left, card):
    return max(Counter(is_lead(card, case) for case in left).values())


def ada_sees(play):
    """Before each action while the first deck lasts: its words, her answers, what is left, and her hand."""
    names, answers, seen, hand, turn = play.setup.names, [], set(), [], 0
    for index, action in enumerate(play.actions):
        kind, *words = line = tuple(action.words(names))
        if (kind == "shuffle" and index > 1) or getattr(play.states[index], "unshuffled", 60) < 7:
            return
        yield index, line, turn % len(names) == 0, list(answers), fitting(answers, ALL - seen), list(hand)
        who, words = (words[0], words[1:]) if words else (None, [])
        turn += kind in ("pass", "end-turn")
        if kind == "clue" or (kind == "case" and who != "Ada"):
            seen.add(tuple(words[:2]))
        if kind == "case" and who == "Ada":
            case = tuple(words)
        if (kind, who) in (("draw", "Ada"), ("pass", names[-1])):
            hand += pairs(words)
            seen.update(hand)
        if (kind, who) in (("investigate", "Ada"), ("pass", "Ada")):
            hand = [card for card in hand if card not in pairs(words)]
        is_guess = kind in ("guess", "paws")
        if is_guess and words[-1] == "right":
            seen.update([case] if who == "Ada" and play.setup.options.dealt else [tuple(words[:2])])
        if who == "Ada" and (is_guess or kind == "clue"):
            answers = [] if words[-1] == "right" else [*answers, tuple(words)]
        if kind == "knock" and "Ada" in line:
            answers = []


def check(play, counts):
    """Ada gets every tip that is due, and no other."""
    found, has_guessed, told = tips(play), False, set()
    for index, (kind, *words), is_her_turn, answers, left, hand in ada_sees(play):
        tip = found.get(index) if index in found and found[index].seat == 0 else None
        sure = set.intersection(*map(set, left)) if left else set()
        claim, expected = set(words[1:-1]), None
        if kind in ("guess", "paws") and words[0] == "Ada":
            has_guessed |= kind == "guess"
            if words[-1] == "right":
                expected = (sure, True) if len(sure) > len(claim) else None
            elif not any(claim <= set(case) for case in left):
                expected = (sure or claim, bool(sure))
        elif kind in ("pass", "end-turn"):
            is_new = (*answers[:1], frozenset(sure)) not in told
            expected = (sure, True) if sure and is_her_turn and is_new and not has_guessed else None
            has_guessed = False
        assert (tip and isinstance(tip, Known) and (set(str(tip.claim).split()), tip.right)) == expected or (
            expected is None and isinstance(tip, BetterCard)
        )
        if expected:
            told.add((*answers[:1], frozenset(expected[0])))
            check_reasons(tip, answers, left, *expected)
        if kind == "investigate" and words[0] == "Ada":
            chosen = pairs(words[1:])
            gains = {
                (shown, kept): worst(left, shown) - worst(left, kept)
                for shown, kept in product(chosen, set(hand) - set(chosen))
                if doubt(left, {*chosen, kept} - {shown}) < doubt(left, chosen)
            }
            best = max(gains.values(), default=0)
            assert bool(tip) == (len(left) >= 4 and 4 * best >= len(left))
            assert not tip or gains[tuple(pairs(f"{tip.shown.card} {tip.better.card}".split()))] == best
        if isinstance(tip, BetterCard):
            left = left - {tuple(str(tip.shown.card).split())}
            for split in (tip.shown, tip.better):
                leads = sum(is_lead(tuple(str(split.card).split()), case) for case in left)
                assert (split.if_lead, split.if_dead_end) == (leads, len(left) - leads)
            assert tip.was_held or tip.better.most_left < tip.shown.most_left == len(left)
        counts["decisions"] += kind in ("guess", "paws", "pass", "end-turn", "investigate") and is_her_turn
        if tip:
            counts[type(tip).__name__, tip.right if isinstance(tip, Known) else tip.was_held] += 1


def check_reasons(tip, answers, left, claim, right):
    """They were hers, they are enough, and none is spare."""
    reasons = list(map(words_of, tip.answers))
    elsewhere = {tuple(str(card).split()) for card in tip.elsewhere}
    assert set(reasons) <= set(answers)
    assert not elsewhere & left

    def are_enough(some):
        return all((claim <= set(case)) == right for case in fitting(some) - elsewhere)

    assert are_enough(reasons)
    assert not any(are_enough(set(reasons) - {spare}) for spare in reasons)


def careless(play, chance):
    """Now and then Ada guesses the Suspect of a Dead End, which the simulated people never do."""
    twin = Play(play.game, play.setup)
    for action in play.actions:
        dead_ends = [one.card for one in twin.state.detectives[0].evidence if not one.lead]
        if action == EndTurn() and twin.state.may_guess(0) and dead_ends and chance.random() < 0.3:
            twin.do(Guess(0, Claim(chance.choice(dead_ends).suspect), right=False))
        twin.do(action)
    return twin


def checked(seeds):
    counts = Counter()
    for chance in map(Random, seeds):
        check(dealt_game(["Ada"], chance, robots=chance.randint(1, 2)), counts)
        check(careless(purrrlock_game(["Ada", "Ben"], chance, TIMID), chance), counts)
    return counts


def test_the_coach_agrees_with_a_brute_force():
    counts = checked(range(6))
    assert all(counts[kind] for kind in product(("Known", "BetterCard"), (True, False)))


def test_what_could_have_been_known_was_true_also_after_a_shuffle_and_among_five():
    known = 0
    for seed in range(3):
        play = dealt_game(["Ada", "Ben", "Noor", "Mia"], Random(seed), robots=1)
        for index, tip in tips(play).items():
            assert tip.seat != 4
            if isinstance(tip, Known):
                assert tip.claim.fits(play.states[index].detectives[tip.seat].case) == tip.right
                known += 1
        assert tips(Play(play.game, play.setup, play.actions[:-1])) == {}
    assert known > 3


def said(*lines):
    start = "game purrrlock\nplayer Ada\nplayer Ben\nclue Ada goose 4 dead-end\n"
    play = parse_record(start + "\n".join(lines) + "\nend-turn" * 14, GAMES)
    return [" / ".join(map(str, tip_words(tip, play.state))) for tip in tips(play).values()]


def test_a_guess_that_a_clue_had_ruled_out_is_explained_unless_that_clue_was_a_slip():
    assert said("guess Ada rat 5 wrong") == ["Ada could have known: not Rat 5 / Goose 4 was a Dead End."]
    assert said("guess Ada rat 6 wrong") == []
    assert said("guess Ada rat 5 wrong", "amend Ada goose 4 lead") == []
    assert said("guess Ada rat 5 wrong", "paws Ada goose right") == []
