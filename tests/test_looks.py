from itertools import permutations

from companion.cast import CAST, Mood, robot_face
from companion.looks import FACES, Look, Wish, look_of, seat_looks
from companion.ui.portraits import portrait


def test_players_who_never_chose_get_the_colours_of_their_seats_and_different_faces():
    looks = seat_looks(["Zoe", "Ada", "Max", "Ben", "Eve"], {})
    assert [look.colour for look in looks] == ["red", "blue", "green", "yellow", "purple"]
    assert len({look.face for look in looks} & set(FACES)) == 5


def test_a_look_is_kept_whoever_starts():
    wishes = {"Ada": Wish("fox", "pink", 1), "Ben": Wish("fox", "pink", 2), "Cleo": Wish("owl", "red", 3)}
    for names in permutations(wishes):
        looks = dict(zip(names, seat_looks(names, wishes), strict=True))
        assert looks == {"Ada": Look("cat", "blue"), "Ben": Look("fox", "pink"), "Cleo": Look("owl", "red")}


def test_a_colour_that_the_box_lacks_gives_way_to_one_that_nobody_wants():
    wishes = {"Ada": Wish("fox", "pink", 2), "Ben": Wish("owl", "red", 1)}
    looks = seat_looks(["Ada", "Ben"], wishes, colours=["red", "blue"])
    assert [look.colour for look in looks] == ["blue", "red"]


def test_a_robot_looks_like_its_level_and_takes_nobodys_colour():
    looks = seat_looks(["Hard", "Ada"], {"Ada": Wish("fox", "red")}, ["hard", None])
    assert looks == (Look("robot-hard", "blue"), Look("fox", "red"))


def test_somebody_without_a_profile_has_the_same_face_alone_and_at_a_table():
    assert look_of("Ada", {}).face == seat_looks(["Ada"], {})[0].face


def test_no_two_robots_look_alike_whatever_their_mood():
    faces = [robot_face(level, name) for level, names in CAST.items() for name in names]
    pictures = {portrait(Look(face).reacting(mood)) for face in faces for mood in (None, *Mood)}
    assert len(pictures) == 16 * 4
    assert Look("fox").reacting(Mood.GLAD) == Look("fox")


def test_the_robots_of_an_old_game_get_a_face_each():
    looks = seat_looks(["Easy", "Easy 2", "Schwer"], {}, ["easy", "easy", "hard"])
    assert [look.face for look in looks] == ["robot-easy", "robot-easy-1", "robot-hard"]
