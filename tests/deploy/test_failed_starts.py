import json

import pytest

LOG = """Starting table-companion.service - Table Companion...
ImportError: an earlier cause
table-companion.service: Scheduled restart job, restart counter is at 2.
Starting table-companion.service - Table Companion...
00:00:00.721 [ERROR] [backend/backend.c:217] Found 0 GPUs, \033[2Jcannot create backend
table-companion.service: Main process exited, code=exited, status=1/FAILURE
table-companion.service: Scheduled restart job, restart counter is at 3.
Stopped table-companion.service - Table Companion.
Starting table-companion.service - Table Companion...
"""
CHECKS = {
    "imu": {"status": "ok", "detail": "Fine.", "remedy": ""},
    "display": {"status": "failed", "detail": "No screen.", "remedy": "Check the cable. " * 99},
}


@pytest.mark.parametrize(("failed", "shown"), [(0, False), (2, False), (3, True), (4, False), (6, True)])
def test_every_third_failed_start_is_explained_within_a_small_screen(load, tmp_path, failed, shown):
    module, screens = load("failed_starts.py"), []
    module.TALLY, module.REPORT, module.READING_SECONDS = tmp_path / "starts", tmp_path / "report", 0
    module.output_of = lambda program, *_more: (
        LOG if program == "journalctl" else json.dumps({"checks": CHECKS})
    )
    module.keep_showing = lambda lines: screens.append([line for _colour, line in lines(66, 20)])
    module.TALLY.write_text("." * failed)
    module.main()
    assert (len(screens), module.REPORT.exists()) == (shown, failed == 3)
    for screen in screens:
        text = " ".join(screen)
        assert (len(screen), max(map(len, screen)) <= 62) == (20, True)
        assert all(part in text for part in ("Found 0 GPUs", "display: No screen.", "on the card"))
        assert not any(part in text for part in ("earlier", "\033"))


def test_a_doctor_that_crashes_is_quoted(load):
    [(_colour, line)] = load("failed_starts.py").findings("Traceback {\nImportError: no msgspec\n")
    assert line.endswith("ImportError: no msgspec")
