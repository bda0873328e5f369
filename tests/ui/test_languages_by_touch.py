from companion.language import introduction


def test_home_names_the_other_languages_and_each_is_labelled(visit):
    user = visit()
    assert any("Deutsch" in text for text in user.texts)
    user.tap("Language")
    assert "maschinell übersetzt" in user.texts
    user.tap("Deutsch")
    assert "Höchst verdächtig!" in user.texts
    user.tap("Sprache", "English")
    assert user.sim.view.settings.language == "en"


def test_any_number_of_languages_can_be_reached(visit, monkeypatch):
    from companion.sim.tours.audit import faults
    from companion.ui import languages

    made_up = [f"x{number}" for number in range(20)]
    monkeypatch.setattr(languages, "LANGUAGES", ("en", *made_up, "de"))
    monkeypatch.setattr(
        languages, "introduction", lambda code: (code, "made up") if code in made_up else introduction(code)
    )
    user = visit()
    user.tap("Language")
    assert faults(user.display.stage) == []
    user.tap("More", "Deutsch")
    assert user.sim.view.settings.language == "de"
