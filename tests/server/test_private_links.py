from tests.server.conftest import serve

PATH = "/api/private-links"


def sync(client, key, **changes):
    return client.post(f"{PATH}/sync", json=changes, headers={"Authorization": f"Bearer {key}"})


def test_changes_from_several_devices_add_up_and_outlast_a_restart_unreadably(tmp_path):
    with serve(tmp_path) as client:
        key = client.post(PATH).json()["key"]
        sync(client, key, put={"name": "Zoë", "seat a first-secret": "1"})
        sync(client, key, put={"collection": "second-secret"})
        sync(client, key, put={"seat b third-secret": "2"}, drop=["seat a first-secret"])
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))
    assert b"private_links" in stored
    assert b"-secret" not in stored
    assert key.encode() not in stored
    with serve(tmp_path) as client:
        entries = sync(client, key).json()["entries"]
    assert entries == {"name": "Zoë", "collection": "second-secret", "seat b third-secret": "2"}


def test_a_wrong_or_deleted_key_opens_nothing(client):
    key = client.post(PATH).json()["key"]
    assert sync(client, key + "x").status_code == client.post(f"{PATH}/sync", json={}).status_code == 401
    client.post(f"{PATH}/delete", headers={"Authorization": f"Bearer {key}"})
    assert sync(client, key).status_code == 401


def test_a_link_keeps_only_so_much(client):
    key = client.post(PATH).json()["key"]
    replies = [sync(client, key, put={f"{batch} {each}": "x" * 1000 for each in range(55)}) for batch in range(2)]
    assert [reply.status_code for reply in replies] == [200, 422]
    assert len(sync(client, key).json()["entries"]) == 55


def test_a_damaged_entry_is_refused_plainly(client):
    key = client.post(PATH).json()["key"]
    database = client.app.state.services.tables.store.db
    client.portal.call(database.executescript, "UPDATE private_links SET sealed = zeroblob(60)")
    assert "cannot be read" in sync(client, key).json()["detail"]
