ALTER TABLE tables ADD COLUMN status TEXT NOT NULL DEFAULT 'playing';  -- or over, or void
ALTER TABLE tables ADD COLUMN terms TEXT NOT NULL DEFAULT '{}';        -- JSON

-- Apart from its table's row, which every move rewrites.
CREATE TABLE openings (
    table_id TEXT PRIMARY KEY REFERENCES tables (id),
    opening TEXT NOT NULL  -- a record with no history: seed, options and the whole card set
);
INSERT INTO openings SELECT id, opening FROM tables;
ALTER TABLE tables DROP COLUMN opening;

CREATE TABLE lobbies (
    id TEXT PRIMARY KEY,  -- the table takes it over
    lobby TEXT NOT NULL,  -- JSON
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);

CREATE TABLE collections (
    id TEXT PRIMARY KEY,  -- the hash of its key
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);

CREATE TABLE decks (
    collection TEXT NOT NULL REFERENCES collections (id),
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    deck TEXT NOT NULL,  -- JSON
    PRIMARY KEY (collection, game, name)
);

-- A collection is its first copies, less those given here and plus those kept. So no transfer can happen twice.
CREATE TABLE stakes (
    table_id TEXT NOT NULL REFERENCES tables (id),
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    design TEXT NOT NULL,
    giver TEXT NOT NULL REFERENCES collections (id),
    keeper TEXT REFERENCES collections (id),  -- null while the copy is locked
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX stakes_given ON stakes (giver);
CREATE INDEX stakes_kept ON stakes (keeper);
