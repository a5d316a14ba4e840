-- `language` is what was chosen, if anything. `locale` is what Discord last said of a person.
ALTER TABLE people ADD COLUMN language TEXT;
ALTER TABLE people ADD COLUMN locale TEXT NOT NULL DEFAULT '';
ALTER TABLE guilds ADD COLUMN language TEXT;
