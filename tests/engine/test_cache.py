"""The cache saves time and can never do harm."""

import errno

import pytest

from euchre_dsl import cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def remember(value, misses):
    def work(entry):
        if entry and (entry / "value").exists():
            return (entry / "value").read_text()
        if entry:
            (entry / "value").write_text(value)
        return value

    return cache.with_folder("entry", work, lambda: misses.append(value))


def test_an_entry_is_filled_once(folder):
    misses = []
    assert [remember("first", misses), remember("second", misses)] == ["first", "first"]
    assert misses == ["first"]


@pytest.mark.parametrize("file", ["value", "sha256"])
def test_a_damaged_entry_is_made_again(folder, file):
    remember("first", [])
    (folder / "entry" / file).write_bytes(b"\xff damage")
    assert [remember("second", []), remember("third", [])] == ["second", "second"]


def test_a_folder_that_cannot_be_made_costs_only_time_and_says_so_once(folder, caplog):
    folder.write_text("a file is in the way")
    assert [remember("first", []), remember("second", [])] == ["first", "second"]
    (warning,) = caplog.messages
    assert str(folder) in warning and "EUCHRE_CACHE" in warning


def test_a_full_disk_leaves_nothing_behind(folder):
    def work(entry):
        if entry:
            (entry / "half").write_text("half")
            raise OSError(errno.ENOSPC, "No space left on device")
        return "worked"

    assert cache.with_folder("entry", work, lambda: None) == "worked"
    assert list(folder.iterdir()) == []
