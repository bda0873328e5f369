import shutil

from companion.cli.simulated_folder import mark_calibration, simulated_folder, simulated_seed
from companion.sim.hardware import Build, Hardware
from companion.table.events import LeaveGame
from companion.table.history.events import DeleteGame
from companion.table.player_events import SetNumber
from tests.storage.evening import Evening


def calibrate(evening, seed):
    evening.send(Hardware(Build.FULL, lambda: 0, seed).calibrated())


def simulate(named, was_chosen=True):
    folder = simulated_folder(named, was_chosen=was_chosen)
    evening = Evening(folder, new_seed=simulated_seed)
    calibrate(evening, 0)
    mark_calibration(folder, evening.table.view.settings)
    evening.play(1)
    evening.table.close()
    return folder


def test_a_folder_that_holds_only_simulations_is_used_again(tmp_path):
    assert [simulate(tmp_path / "a") for _run in range(2)] == [tmp_path / "a"] * 2
    assert [simulate(tmp_path, was_chosen=False) for _run in range(2)] == [tmp_path / "simulated"] * 2


def test_a_real_calibration_put_among_simulated_games_is_kept(tmp_path):
    calibrate(Evening(tmp_path / "real"), 5)
    shutil.copy(tmp_path / "real/settings.json", simulate(tmp_path / "a"))
    assert simulate(tmp_path / "a") == tmp_path / "a/simulated"
    assert (tmp_path / "a/settings.json").read_bytes() == (tmp_path / "real/settings.json").read_bytes()


def test_real_games_are_left_alone_even_in_the_bin_or_the_subfolder(tmp_path):
    real = Evening(simulate(tmp_path))
    real.play(1)
    assert simulate(tmp_path) == tmp_path / "simulated"
    real.send(LeaveGame(), DeleteGame(2))
    Evening(tmp_path / "simulated").play(1)
    assert simulate(tmp_path) == tmp_path / "simulated-2"


def test_real_puzzle_stars_are_left_alone(tmp_path):
    Evening(tmp_path).send(SetNumber("Ada", "puzzle", 3))
    assert simulate(tmp_path) == tmp_path / "simulated"
