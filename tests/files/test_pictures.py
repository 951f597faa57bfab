"""Pictures come in small and clean, are kept once, and are never the reason that a game is lost."""

import json
from random import Random

import pytest
from PySide6.QtGui import QColor, QImage

from jewel_table.core import limits
from jewel_table.core.album import LOST, Jpeg
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Photo
from jewel_table.core.moves import Example, ShowRule
from jewel_table.core.seats import Seat
from jewel_table.files import course, folders, lessons, own_box, saves
from jewel_table.files.disk import FileProblem
from jewel_table.games.classroom import erasing, moves
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.art.illustrations import decoded
from jewel_table.ui.widgets.photos import photo_of, photos_of
from tests import pictures
from tests.classes import on_paper, settle
from tests.pictures import encoded, image, is_red, jpeg

pytestmark = pytest.mark.usefixtures("qapp")


def taken_in(tmp_path, data, name="my_dog.jpg"):
    (tmp_path / name).write_bytes(data)
    return photo_of(tmp_path / name)


def show(match, caption, picture):
    match.play(moves.ShowExample(None, match.view().next_number, Photo(caption, picture), True))


def listed(*seeds):
    examples = tuple(Example(Photo(f"picture {seed}", jpeg(seed)), seed % 2 == 0) for seed in seeds)
    return BoxedRule("blotches", "medium", (), examples=examples)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_each_kind_is_made_small_whatever_its_file_is_called(tmp_path, kind):
    photo = taken_in(tmp_path, encoded(image(size=(1600, 1200)), kind))
    kept = decoded(photo.picture)
    assert (photo.caption, kept.size().toTuple()) == ("my dog", (512, 384))
    assert is_red(kept.pixelColor(20, 20))


def test_a_photo_is_turned_upright_and_loses_its_camera_data(tmp_path):
    data = pictures.from_a_camera(image(size=(1600, 1200)))
    picture = taken_in(tmp_path, data).picture
    kept = decoded(picture)
    assert kept.size().toTuple() == (384, 512) and is_red(kept.pixelColor(370, 20))
    assert pictures.CAMERA in data and pictures.CAMERA not in picture.data and b"Exif" not in picture.data


def test_a_comment_does_not_go_with_it_and_what_is_clear_becomes_white(tmp_path):
    clear = QImage(40, 30, QImage.Format.Format_ARGB32)
    clear.fill(QColor(0, 0, 0, 0))
    clear.setText("Comment", "the rule is mammals")
    picture = taken_in(tmp_path, encoded(clear, "PNG")).picture
    assert b"mammals" not in picture.data and decoded(picture).pixelColor(5, 5).lightness() > 250
    assert decoded(picture).size().toTuple() == (40, 30)


def test_fifty_megapixels_are_ordinary_and_so_is_a_film_after_the_photo(tmp_path):
    data = encoded(image(size=(8660, 5774))) + Random(1).randbytes(50_000).replace(b"\xff\xd9", b"")
    assert decoded(taken_in(tmp_path, data).picture).width() == limits.PICTURE_SIDE


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        (lambda: b"", "is not a PNG, JPEG or WebP picture"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(400), "is not a PNG, JPEG or WebP picture"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "is not a PNG, JPEG or WebP picture"),
        (lambda: encoded(image())[:20_000], "is damaged"),
        (lambda: encoded(image())[:100], "is damaged"),
        (lambda: encoded(image(), "PNG")[:9_000], "is damaged"),
        (lambda: encoded(image(), "WEBP")[:9_000], "is damaged"),
        (lambda: pictures.claiming_to_be(30_000, 30_000), "has 900 megapixels, and the limit is 64"),
        (lambda: encoded(image()) + bytes(limits.PICTURE_BYTES), "is larger than the limit of 60 MB"),
    ],
)
def test_a_picture_that_cannot_be_used_gets_a_sentence(tmp_path, made, cause):
    with pytest.raises(FileProblem, match=f"^“my_dog.jpg” {cause}"):
        taken_in(tmp_path, made())


def test_a_folder_gives_its_good_pictures_and_names_the_bad(tmp_path):
    for name in ("b.png", "a.jpg", ".hidden.png"):
        pictures.written(tmp_path, name)
    (tmp_path / "c.heic").write_bytes(b"no")
    (tmp_path / "Thumbs.db").write_bytes(b"no")
    photos, [problem] = photos_of([tmp_path], 10, lambda: True)
    assert [each.caption for each in photos] == ["a", "b"] and problem.startswith("“c.heic” is not")
    assert photos_of([tmp_path], 2, lambda: True) == ([], ["That is 3 pictures. You can add 2 at a time."])


def test_a_save_cannot_make_the_table_decode_a_huge_picture():
    assert decoded(Jpeg(encoded(image(size=(600, 20))))).isNull()
    assert decoded(Jpeg(encoded(image(size=(60, 20)), "PNG"))).isNull()


def test_a_save_holds_a_picture_once_even_if_it_was_undone_and_not_once_it_is_removed():
    match, one, other = on_paper("jewels"), jpeg(1), jpeg(2)
    for caption, picture in (("a", one), ("b", one), ("c", other)):
        show(match, caption, picture)
    match.undo()
    data = saves.encode(saves.Save(match))
    assert sorted(json.loads(data)["pictures"]) == sorted([one.text, other.text])
    opened = saves.decode(data, "It").match
    opened.redo()
    assert opened.view().entries[-1].item == Photo("c", other)
    opened.rewrite(erasing.without(opened.setup, opened.moves, opened.view().entries[-1].number))
    assert json.loads(saves.encode(saves.Save(opened)))["pictures"] == [one.text]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-500], lambda data: data[:-500] + b"AAAA" + data[-496:]]
)
def test_a_spoilt_picture_costs_only_itself(spoil):
    match = on_paper("jewels")
    show(match, "a", jpeg(1))
    show(match, "b", jpeg(2))
    with pytest.raises(saves.DamagedSave) as damaged:
        saves.decode(spoil(saves.encode(saves.Save(match))), "It")
    faces = [entry.item for entry in damaged.value.rescued.match.view().entries[-2:]]
    assert list(map(str, faces)) == ["a", "b"] and [each.picture for each in faces].count(LOST) == 1
    assert saves.decode(saves.encode(damaged.value.rescued), "It").match.cursor == match.cursor


def test_a_game_full_of_pictures_can_still_be_ended_and_opened():
    match, random = on_paper("jewels"), Random(1)
    with pytest.raises(IllegalMove, match="as large as a save can hold"):
        for number in range(200):
            show(match, f"picture {number}", Jpeg(random.randbytes(200_000)))
    match.play(ShowRule(None))
    data = saves.encode(saves.Save(match))
    assert 0.9 * limits.SAVE_BYTES < len(data) <= limits.SAVE_BYTES
    assert saves.decode(data, "It").match.moves == match.moves


def test_a_lesson_and_every_save_of_it_hold_each_picture_once(tmp_path):
    rounds = tuple(lessons.Round("jewels").hiding(listed(*seeds).sealing(0)) for seeds in ((0, 1), (1, 2)))
    lessons.write(file := tmp_path / "a.jewel-lesson", lessons.Lesson("Blotches", rounds))
    lesson = lessons.read(file)
    assert file.read_text().count(jpeg(1).text) == 1 and lesson.rounds == rounds
    match = course.begin(lesson, "7B", [Seat("Teacher"), Seat("Ruby")], True)
    match.play(rounds[0].sealing)
    show(settle(match), "the teacher’s own", jpeg(9))
    match.play(ShowRule(None))
    data = saves.encode(saves.Save(course.following(match)))
    assert [data.count(jpeg(seed).text.encode()) for seed in (0, 1, 2, 9)] == [1] * 4
    later = saves.decode(data, "It").match
    assert course.so_far(later)[0].view().entries == match.view().entries
    assert course.carried_by(later.setup.lesson) == lesson
    file.write_text(file.read_text().replace(jpeg(1).text, jpeg(5).text))
    with pytest.raises(FileProblem, match="One of its pictures is missing"):
        lessons.read(file)


def test_the_box_keeps_a_picture_for_as_long_as_a_list_has_it():
    own_box.change(False, [rule := listed(0, 1)])
    assert own_box.rules(False) == [rule]
    own_box.change(False, [listed(1, 2)])
    assert [folders.own_box().read_text().count(jpeg(seed).text) for seed in range(3)] == [0, 1, 1]
