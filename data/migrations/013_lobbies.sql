-- In a lobby that has changed, what it was when this player last agreed to it.
ALTER TABLE seats ADD COLUMN agreed TEXT NOT NULL DEFAULT '{}';
-- What a person last chose as a host, with which their next lobby opens.
ALTER TABLE people ADD COLUMN last_choices TEXT NOT NULL DEFAULT '{}';
