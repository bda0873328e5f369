import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.sim.scenarios.reader import MOST_LINES, parse_scenario, read_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.storage.text_files import BadFile

HEAD = "scenario 1\nbuild screen\nplayer Ada\nplayer Ben\n"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("pres north", "did you mean 'press'"),
        ("press nort", "did you mean 'north'"),
        ("press", "write this line like: press north"),
        ("put rde a2", "did you mean 'red'"),
        ("put red z9", "outside the park"),
        ("tap rol 2", "did you mean 'roll'"),
        ("tap roll 4", "from 1 to 3"),
        ("wait soon", "seconds must be a number"),
        ("wait 601", "from 0 to 600"),
        ("fault brownout", "did you mean 'brown-out'"),
        ("fault brown-out", "needs the build full or tilt"),
        ("fault kill c4", "kill takes seconds"),
        ("faults kill, undoo", "did you mean 'undo'"),
        ("expect turn Ade", "did you mean 'Ada'"),
        ("expect agrement", "did you mean 'agreement'"),
        ("enter end-turn", "belongs to a game of purrrlock"),
        ("tap stand-in Ade Cleo", "did you mean 'Ada'"),
        ("tap stand-in Ada Robo gredy", "did you mean 'greedy'"),
        ("tap back", "write this line like: back Ada"),
        ("seats chnage", "did you mean 'change'"),
        ("head-start Ada 9", "from 0 to 3"),
        ("biuld full", "did you mean 'build'"),
        ("build tilt", "line 2 has chosen the build already"),
    ],
)
def test_a_typing_mistake_gets_its_line_and_a_suggestion(line, advice):
    with pytest.raises(BadFile, match=f"^line 5: .*{advice}"):
        parse_scenario(f"{HEAD}{line}\nwait 1\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("build full", "line 1: a scenario starts with"),
        ("scenario 2", "upgrade"),
        (HEAD, "nothing happens"),
        ("scenario 1\nwait 1", "2 to 4 players"),
        (HEAD + "wait 1\nplayer Noor", "line 6: 'player' must come before"),
        (HEAD + "wait 0\n" * MOST_LINES, f"at most {MOST_LINES} lines"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_scenario_is_refused(text, cause):
    with pytest.raises(BadFile, match=cause):
        parse_scenario(text)


def test_a_file_as_a_word_processor_saves_it_runs_alike(tmp_path):
    typed = (
        HEAD.replace("build screen", "Build\tSCREEN") + "  Wait 0,5 s\nEXPECT Says “ada, put RED”  # Fine.\n"
    )
    (tmp_path / "typed.txt").write_text(typed, encoding="utf-8-sig", newline="\r\n")
    run_scenario(read_scenario(tmp_path / "typed.txt"))


WORDS = """put lift press push tap enter wait fault faults play expect red a2 north 2 kill says no turn '' ² ,
    seats seat stand-in back Ada guess investigate end-turn crow"""
GAMES = ("", "game purrrlock\n", "game purrrlock\noption cards app\n")


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4), st.sampled_from(GAMES))
def test_any_words_are_read_or_refused(words, game):
    try:
        scenario = parse_scenario(HEAD + game + " ".join(words))
    except BadFile as refusal:
        assert refusal.line  # noqa: PT017
    else:
        assert len(scenario.steps) == 1


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ("expect says roll", "expected says roll, but the screen says “Ada, put Red on an edge square”"),
        ("expect crook a1", "the screen has it on e5"),
        ("expect turn Ben", "it is the turn of Ada"),
        ("expect seat Ada Cleo", "Ada sits there"),
        ("tap back Ada", "the screen has none"),
        ("expect pips 2", "the screen has 0"),
        ("expect cards Ada 1", "the screen has 0"),
        ("expect notice cable", "there is none"),
        ("expect imu working", "it is absent"),
        ("expect finished", "the screen says"),
        ("put red a2\nexpect agreement", "the screen has crook e5; the table has crook e5, red a2"),
        ("tap red a1\nexpect no notice", "the screen warns “Detectives start on the edge"),
        ("tap red a1\nexpect no doubts", "with nothing wrong"),
        ("tap roll 2", "the screen has none"),
        ("tap hnit", "did you mean 'hint'"),
        ("fault kill 5\nexpect pips 0", "the app is not running"),
        ("fault counter-sticks", "it had no opportunity"),
    ],
)
def test_a_failure_names_the_line_what_was_expected_and_what_happened(line, failure):
    with pytest.raises(Failed, match=f"^line {5 + line.count(chr(10))}: .*{failure}"):
        run_scenario(parse_scenario(HEAD + line))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("enter guess Ada crow right", "write this line like: enter guess Ada crow 6"),
        ("enter guess Ada both", "write this line like: enter guess Ada crow 6"),
        ("enter end-turn Ada", "write this line like: enter end-turn"),
        ("enter draw Ada crow 6", "unknown move 'draw'"),
    ],
)
def test_in_a_dealt_game_only_a_persons_moves_can_be_entered(line, advice):
    with pytest.raises(BadFile, match=f"^line 7: .*{advice}"):
        parse_scenario(f"{HEAD}{GAMES[-1]}{line}")
