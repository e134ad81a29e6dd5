import codecs

import pytest

from gankai.errors import InputError
from gankai.files import atomic_write, read_text

TEXT = "a = '熊'\nb = 2\n"


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "a").write_bytes(saved)
    assert read_text(tmp_path / "a") == TEXT


def test_another_encoding_is_refused_with_its_line(tmp_path):
    (tmp_path / "a").write_bytes("one\ntwo\ndrü".encode("latin-1"))
    with pytest.raises(InputError, match=r"line 3: is not UTF-8 text\. Save it as UTF-8"):
        read_text(tmp_path / "a")


def test_size_has_a_limit(tmp_path):
    (tmp_path / "a").write_text("12345")
    assert read_text(tmp_path / "a", limit=5) == "12345"
    with pytest.raises(InputError, match="limit of 4 bytes"):
        read_text(tmp_path / "a", limit=4)


@pytest.mark.parametrize("name", ["absent", "."])
def test_what_is_not_a_file_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="cannot be read") as caught:
        read_text(tmp_path / name)
    assert caught.value.problems[0].file == str(tmp_path / name)


def test_a_file_is_replaced_only_when_the_writing_ends(tmp_path):
    path = tmp_path / "a"
    path.write_text("old")
    with atomic_write(path) as file:
        file.write(b"new")
        assert path.read_text() == "old"
    assert path.read_text() == "new"
    assert list(tmp_path.iterdir()) == [path]


def test_an_interrupted_write_leaves_the_old_file_and_no_litter(tmp_path):
    def interrupted():
        with atomic_write(path) as file:
            file.write(b"new")
            raise KeyboardInterrupt

    path = tmp_path / "a"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("no/a", "cannot be written")])
def test_a_place_that_cannot_be_written_is_refused(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause), atomic_write(tmp_path / name):
        pass


def test_utf_16_without_its_mark_is_refused_as_such(tmp_path):
    (tmp_path / "a").write_text("version = 1", encoding="utf-16-le")
    with pytest.raises(InputError, match="line 1: is not UTF-8"):
        read_text(tmp_path / "a")
