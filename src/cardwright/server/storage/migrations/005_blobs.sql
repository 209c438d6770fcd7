-- A value's id is the SHA-256 of its contents. Its parts, joined, are those contents compressed with zlib.
CREATE TABLE blobs (
    id TEXT NOT NULL,
    part INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (id, part)
);

-- A value is whole once it is listed here.
CREATE TABLE blob_sizes (
    id TEXT PRIMARY KEY,
    size INTEGER NOT NULL,    -- of its contents
    touched INTEGER NOT NULL  -- when it was last added, in Unix seconds
);

CREATE TEMPORARY VIEW contents (data) AS
    SELECT CAST(json_extract(opening, '$.cards') AS BLOB) FROM openings
    UNION SELECT unpack(draft) FROM card_versions
    UNION SELECT upload FROM card_versions WHERE upload IS NOT NULL
    UNION SELECT unpack(page) FROM card_reports;
INSERT INTO blobs SELECT sha256(data), 0, pack(data) FROM contents;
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

-- deeds.automatic may now also be 2: a bot made it in a person's seat.
