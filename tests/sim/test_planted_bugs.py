import inspect

import pytest

from companion.sim.bugs import BUGS, FOR_PHONES, FOR_THE_REAL_PROCESS, FOR_THE_SOAK
from companion.sim.bugs.planting import Bug
from companion.table.session import Session


def test_no_bug_has_been_dropped():
    assert (len(FOR_THE_SOAK), len(FOR_THE_REAL_PROCESS), len(FOR_PHONES), len(BUGS)) == (33, 11, 3, 47)


@pytest.mark.parametrize("name", BUGS)
def test_each_bug_fits_its_seam_and_leaves_no_trace(name):
    bug = BUGS[name]
    right = getattr(bug.owner, bug.name)
    if inspect.isfunction(right):
        inspect.signature(bug.wrong).bind(right, *inspect.signature(right).parameters)
    with bug.planted():
        assert getattr(bug.owner, bug.name) is not right
    assert getattr(bug.owner, bug.name) is right


@pytest.mark.parametrize("name", ["gone", "_adopt"])
def test_a_seam_must_be_there_and_public(name):
    with pytest.raises(LookupError, match=f"no public {name}"), Bug(Session, name, print).planted():
        pass
