import math

import pytest

from companion.sim.soaks.real_process.account import Failure
from companion.sim.soaks.real_process.kills import Kill, KillPlan
from companion.sim.soaks.real_process.messages import Moment
from companion.sim.soaks.real_process.soak import Soak


class KillBeforeTheSecondMoveIsSaved(KillPlan):
    def __init__(self):
        super().__init__(kills=1, seconds=0, seed=1)

    def for_a_start(self, now):
        return None

    def during_play(self, now, view):
        return Kill(Moment.BEFORE_COMMIT, math.inf) if self.left and view.game and view.game.undo else None


@pytest.fixture(autouse=True)
def own_display(x_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", x_display)
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)


def test_the_real_process_resumes_what_it_had_shown_before_a_kill(tmp_path):
    soak = Soak(tmp_path, KillBeforeTheSecondMoveIsSaved(), seed=1)
    soak.run()
    assert soak.plan.done == {Moment.BEFORE_COMMIT: 1}
    assert soak.account.lines()[0][0] == "place"


def test_the_soak_notices_an_app_that_shows_before_it_saves(tmp_path):
    soak = Soak(tmp_path, KillBeforeTheSecondMoveIsSaved(), seed=1, planted="shows-before-saving")
    # The kill is planned once the first move is shown, and with this bug that may be before it is saved.
    with pytest.raises(Failure, match=r"showed game \d+ at step (1 .* at step 0|2 .* at step 1) of"):
        soak.run()
