-- The pictures of a table that its players have had posted, so that none is posted twice.
CREATE TABLE posted_pictures (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    picture TEXT NOT NULL,
    PRIMARY KEY (table_id, picture)
) WITHOUT ROWID;
