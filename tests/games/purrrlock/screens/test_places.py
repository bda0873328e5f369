from tests.ui.places import audit_game


def test_a_place_keeps_its_meaning_through_a_game_with_undos():
    audit = audit_game("purrrlock", 0, faults=("undo",))
    assert audit.screens > 20
    assert audit.clashes() == []
