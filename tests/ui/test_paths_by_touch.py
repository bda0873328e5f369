from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.table.paths import stars_on_path


def said(user):
    return " ".join(line.text for line in user.display.stage.page.spoken)


def solve(user):
    for clue in user.sim.view.game.case.hand:
        if not user.sim.view.game.sure:
            user.tap(f"clue {clue}")
    user.tap(f"guess {user.sim.view.game.notes.notebook.candidates[0]}")
    user.wait(3)


def test_a_child_who_types_nothing_hears_an_idea_until_she_has_used_it_and_keeps_her_own_stars(visit):
    user = visit()
    user.tap("Solo cases", "New player", "owl", "Done", "stop 1")
    assert "One card is hidden" in said(user)
    user.tap("begin")
    solve(user)
    assert said(user) == "Case solved, Owl! You win 3 stars. A new sticker! Tap it."
    user.tap("next")
    assert "begin" not in user.targets
    user.tap("path", "player", "New player", "cat", "Done", "stop 2")
    assert "begin" in user.targets
    user.restart()
    roster = user.sim.view.roster
    assert [sum(stars_on_path(roster, PURRRLOCK, name)) for name in ("Owl", "Cat")] == [3, 0]
