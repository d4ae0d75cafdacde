"""The data folder: missing, deleted, replaced, and kept private."""

import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from scorekeeper import create_app
from scorekeeper.storage import schema
from scorekeeper.storage.database import sqlite_uri
from scorekeeper.storage.files import DATABASE_NAME, Unusable
from scorekeeper.storage.instance import back_up, open_instance, restore
from tests.visitor import new_game, put

RELEASED = Path(__file__).parent.parent / "data/released/database-1.sqlite3"
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's files and modes")


def delete_folder(instance, backup):
    shutil.rmtree(instance)


def delete_and_restore(instance, backup):
    shutil.rmtree(instance)
    restore(instance, backup)


def replace_file(instance, backup):
    backup.replace(instance / DATABASE_NAME)


@on_unix
@pytest.mark.parametrize("mishap", [delete_folder, delete_and_restore, replace_file])
def test_a_save_into_a_database_that_is_gone_is_refused(api, instance, tmp_path, caplog, mishap):
    key = new_game(api)
    back_up(instance, tmp_path / "backup")
    mishap(instance, tmp_path / "backup")
    with ThreadPoolExecutor() as pool:
        from_a_new_thread = pool.submit(put, api, key, 1, 1, 5).result()
    for answer in (put(api, key, 1, 1, 5), from_a_new_thread):
        assert answer.status_code == 503
        assert "data folder was deleted" in answer.json["error"]["message"]
    assert "data folder was deleted" in caplog.text
    assert api.get(f"/api/games/{key}").json["players"][0]["total"] == 0


@on_unix
def test_a_save_into_a_deleted_write_ahead_log_is_refused(api, instance):
    key = new_game(api)
    (instance / f"{DATABASE_NAME}-wal").unlink()
    assert put(api, key, 1, 1, 5).status_code == 503


@on_unix
def test_saves_work_again_once_the_folder_is_moved_back(api, instance, tmp_path):
    key = new_game(api)
    instance.rename(tmp_path / "elsewhere")
    assert put(api, key, 1, 1, 5).status_code == 503
    (tmp_path / "elsewhere").rename(instance)
    assert put(api, key, 1, 1, 5).status_code == 200


@pytest.mark.expects_errors
def test_a_mistake_in_a_query_is_logged_and_not_blamed_on_the_disk(api, database, caplog):
    key = new_game(api)
    database.rows("ALTER TABLE hands RENAME TO renamed")
    answer = put(api, key, 1, 1, 5)
    assert (answer.status_code, "disk" in answer.text) == (500, False)
    assert "no such table: hands" in caplog.text


@on_unix
@pytest.mark.parametrize("before", [None, RELEASED.read_bytes(), b"damage" * 999], ids=range(3))
def test_every_file_that_holds_keys_is_private(instance, tmp_path, monkeypatch, request, before):
    usual = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(usual))
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE next (x);\n"])
    instance.mkdir()
    if before:
        (instance / DATABASE_NAME).write_bytes(before)
    restore(instance, RELEASED)
    assert (instance / DATABASE_NAME).stat().st_mode & 0o777 == 0o600
    app = create_app({"INSTANCE": instance})
    new_game(app.test_client())
    back_up(instance, instance / "backup")
    modes = {file.name: file.stat().st_mode & 0o777 for file in instance.iterdir()}
    assert modes == dict.fromkeys(modes, 0o600)


@on_unix
def test_a_database_that_everyone_could_read_becomes_private_at_the_next_start(instance):
    instance.mkdir()
    shutil.copyfile(RELEASED, instance / DATABASE_NAME)
    (instance / DATABASE_NAME).chmod(0o644)
    open_instance(instance).close()
    assert {file.stat().st_mode & 0o777 for file in instance.iterdir()} == {0o600}


def test_a_backup_that_cannot_be_upgraded_replaces_nothing(api, instance, monkeypatch):
    key = new_game(api)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE hands (x);\n"])
    with pytest.raises(Unusable, match="could not be upgraded"):
        restore(instance, RELEASED)
    assert put(api, key, 1, 1, 5).status_code == 200


@on_unix
def test_a_backup_does_not_take_the_place_of_a_pipe(app, instance, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unusable):
        back_up(instance, tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\golf\copy 1.db"), "file:////nas/golf/copy%201.db?mode=ro"),
        (PureWindowsPath(r"C:\golf\copy.db"), "file:///C:/golf/copy.db?mode=ro"),
        (PurePosixPath("/golf/what?.db"), "file:///golf/what%3F.db?mode=ro"),
    ],
)
def test_a_network_share_is_not_given_to_sqlite_as_a_host(path, uri):
    assert sqlite_uri(path, "ro") == uri


def test_a_backup_that_cannot_be_read_is_named(instance, monkeypatch):
    def refuse(*_, **__):
        raise sqlite3.OperationalError("unable to open database file")

    monkeypatch.setattr(sqlite3, "connect", refuse)
    with pytest.raises(Unusable, match=f"Cannot read .*{RELEASED.name}"):
        restore(instance, RELEASED)
