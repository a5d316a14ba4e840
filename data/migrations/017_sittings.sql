-- Who sits at which kind of table, so that finding a person's open games, or their puzzles, takes
-- no longer as their history grows. It only repeats `seats` and `tables`, and triggers keep it.
CREATE TABLE sittings (
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO sittings
SELECT table_id, number, user_id, kind, status IN ('lobby', 'playing')
FROM seats JOIN tables ON id = table_id WHERE user_id NOTNULL;
CREATE INDEX open_sittings ON sittings (user_id) WHERE open;
CREATE INDEX sittings_by_kind ON sittings (user_id, kind);

CREATE TRIGGER seat_added AFTER INSERT ON seats WHEN new.user_id NOTNULL BEGIN
    INSERT INTO sittings
    SELECT id, new.number, new.user_id, kind, status IN ('lobby', 'playing')
    FROM tables WHERE id = new.table_id;
END;
CREATE TRIGGER seat_changed AFTER UPDATE OF table_id, number, user_id ON seats BEGIN
    DELETE FROM sittings WHERE (table_id, number) = (old.table_id, old.number);
    INSERT INTO sittings
    SELECT id, new.number, new.user_id, kind, status IN ('lobby', 'playing')
    FROM tables WHERE id = new.table_id AND new.user_id NOTNULL;
END;
CREATE TRIGGER seat_removed AFTER DELETE ON seats BEGIN
    DELETE FROM sittings WHERE (table_id, number) = (old.table_id, old.number);
END;
CREATE TRIGGER table_changed AFTER UPDATE OF status, kind ON tables BEGIN
    UPDATE sittings SET kind = new.kind, open = new.status IN ('lobby', 'playing')
    WHERE table_id = new.id;
END;
