-- A value's id is the SHA-256 of its contents. Its parts, joined, are those contents compressed with zlib.
CREATE TABLE blobs (
    id TEXT NOT NULL,
    part INTEGER NOT NULL,
    crc INTEGER NOT NULL,  -- of its data, by which damage is found without unpacking it
    data BLOB NOT NULL,
    PRIMARY KEY (id, part)
);

-- A value is whole once it is listed here.
CREATE TABLE blob_sizes (
    id TEXT PRIMARY KEY,
    size INTEGER NOT NULL,    -- of its contents
    touched INTEGER NOT NULL  -- when it was last added, in Unix seconds
);

-- A deck may have come with a field that nothing reads, and SQLite's JSON has no NaN.
UPDATE openings SET opening = without_nan(opening) WHERE NOT json_valid(opening);

CREATE TEMPORARY VIEW contents (data) AS
    SELECT CAST(json_extract(opening, '$.cards') AS BLOB) FROM openings
    UNION SELECT unpack(draft) FROM card_versions
    UNION SELECT upload FROM card_versions WHERE upload IS NOT NULL
    UNION SELECT unpack(page) FROM card_reports;
INSERT INTO blobs SELECT sha256(data), 0, 0, pack(data) FROM contents;
UPDATE blobs SET crc = crc32(data);
INSERT INTO blob_sizes SELECT sha256(data), length(data), strftime('%s') FROM contents;
DROP VIEW contents;

ALTER TABLE openings ADD COLUMN cards TEXT NOT NULL DEFAULT '';  -- a blob: the record's "cards"
UPDATE openings SET
    cards = sha256(CAST(json_extract(opening, '$.cards') AS BLOB)),
    opening = json_remove(opening, '$.cards', '$.history');

-- These now name blobs.
UPDATE card_versions SET draft = sha256(unpack(draft)), upload = CASE WHEN upload IS NOT NULL THEN sha256(upload) END;
UPDATE card_reports SET page = sha256(unpack(page));

-- When it last changed, in Unix seconds. What is older than this column counts from now.
ALTER TABLE tables ADD COLUMN touched INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobbies ADD COLUMN touched INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET touched = strftime('%s');
UPDATE lobbies SET touched = strftime('%s');

ALTER TABLE tables ADD COLUMN record_hash TEXT;  -- of an uploaded record, once all of it is stored
CREATE INDEX tables_uploaded ON tables (record_hash) WHERE record_hash IS NOT NULL;

-- A cleared table goes at once and its deeds by degrees, and a card won there stays won. So neither refers to it.
CREATE TABLE cleared_tables (id TEXT PRIMARY KEY) WITHOUT ROWID;  -- whose deeds are still to go

ALTER TABLE deeds RENAME TO old_deeds;
CREATE TABLE deeds (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,         -- JSON, as in a record's history
    automatic INTEGER NOT NULL,  -- 1: the table made it. 2: a bot made it in a person's seat
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO deeds SELECT * FROM old_deeds;
DROP TABLE old_deeds;

-- A collection is its first copies, less those given here and plus those kept. So no transfer can happen twice.
ALTER TABLE stakes RENAME TO old_stakes;
CREATE TABLE stakes (
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    design TEXT NOT NULL,
    giver TEXT NOT NULL REFERENCES collections (id),
    keeper TEXT REFERENCES collections (id),  -- null while the copy is locked
    PRIMARY KEY (table_id, seat)
);
INSERT INTO stakes SELECT * FROM old_stakes;
DROP TABLE old_stakes;
CREATE INDEX stakes_given ON stakes (giver);
CREATE INDEX stakes_kept ON stakes (keeper);
