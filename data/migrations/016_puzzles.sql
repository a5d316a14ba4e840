-- What shuffles the puzzles into this bot's own order. It has one row, once a puzzle is asked for.
CREATE TABLE puzzle_order (only INTEGER PRIMARY KEY CHECK (only = 1), seed INTEGER NOT NULL);
CREATE TABLE solved_puzzles (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, day)
) WITHOUT ROWID;
