ALTER TABLE card_sets ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE card_sets ADD COLUMN choices TEXT;  -- how its uploads are read: JSON, with its own format number
UPDATE card_sets SET name = coalesce(
    (SELECT substr(summary, 10, 80) FROM card_versions
        WHERE set_id = card_sets.id AND summary LIKE 'Uploaded %' ORDER BY number LIMIT 1),
    iif(game = 'workbook', 'My game', 'My cards'));

-- Of an upload that was merged with other changes: a blob of the draft that the file alone made.
ALTER TABLE card_versions ADD COLUMN as_read TEXT;

-- A version has, under each key, the picture of the latest row that is not after it.
CREATE TABLE set_pictures (
    set_id TEXT NOT NULL,
    key TEXT NOT NULL,
    version INTEGER NOT NULL,
    name TEXT NOT NULL,
    screen TEXT NOT NULL,  -- a picture
    full TEXT NOT NULL,    -- a blob: PNG or JPEG, written by the server
    PRIMARY KEY (set_id, key, version)
) WITHOUT ROWID;
CREATE INDEX set_pictures_shown ON set_pictures (screen);

-- Pictures that have been uploaded, and may not yet be in any version.
CREATE TABLE new_pictures (
    screen TEXT PRIMARY KEY,
    full TEXT NOT NULL,
    ending TEXT NOT NULL,     -- of `full`
    touched INTEGER NOT NULL  -- in Unix seconds
) WITHOUT ROWID;

CREATE TABLE set_decks (
    set_id TEXT NOT NULL REFERENCES card_sets (id),
    name TEXT NOT NULL,
    deck TEXT NOT NULL,     -- JSON
    builder TEXT NOT NULL,  -- the collection of the player who built it at a table, or blank for the designer
    PRIMARY KEY (set_id, name)
);

CREATE TABLE pending_reports (
    id TEXT PRIMARY KEY,
    set_id TEXT NOT NULL REFERENCES card_sets (id),
    title TEXT NOT NULL,
    request TEXT NOT NULL,  -- JSON, with its own format number
    starts INTEGER NOT NULL DEFAULT 0,
    failure TEXT NOT NULL DEFAULT ''
);
