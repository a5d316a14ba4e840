-- How often a person has seen each of the lines that explain a game.
ALTER TABLE people ADD COLUMN tips TEXT NOT NULL DEFAULT '{}';
