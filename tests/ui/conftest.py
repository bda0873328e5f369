import pytest


@pytest.fixture
def hands(window):
    from companion.sim.tours import highly_suspect

    return highly_suspect
