-- press Wren panel:do:1767225901:3.0.bff640b3:try water row 3
-- press Robin panel:do:1767225901:0.0.e85bb963:water row 2
-- press Robin panel:do:1767225960:3.0.9165b68:try lay 1 ..XX/XXXX 4-1
-- press Hazel panel:do:1767225960:0.0.1ba3f486:lay 1 XX./.XX 4-2
-- then 1767225901 player {"do": "pick", "plant": "clover", "seat": 0, "source": 1}
-- then 1767225901 player {"do": "tend", "plant": [[1, 2], [1, 3]], "seat": 0, "water": ["row 2"]}
-- then 1767225901 queue {"do": "pick", "plant": "rose", "seat": 1, "source": 2}
-- then 1767225901 queue {"do": "tend", "plant": [[1, 2]], "seat": 1, "water": ["row 5"]}
-- then 1767225901 queue {"do": "pick", "plant": "rose", "seat": 2, "source": 3}
-- then 1767225901 queue {"do": "pick", "plant": "sunflower", "seat": 3, "source": 4}
-- then 1767225901 queue {"do": "tend", "plant": [[1, 2]], "seat": 3, "water": ["row 3"]}
-- then 1767225960 player {"at": [4, 2], "bed": 1, "do": "tile", "seat": 0, "shape": "XX./.XX", "space": [1, 1]}
-- then 1767225960 player {"do": "end", "seat": 0}
-- then 1767225960 queue {"at": [1, 1], "bed": 2, "do": "tile", "seat": 1, "shape": "XX.X/.XXX", "space": [1, 2]}
-- then 1767225960 queue {"do": "end", "seat": 1}
-- then 1767225960 queue {"at": [1, 1], "bed": 1, "do": "pot", "seat": 2}
-- then 1767225960 queue {"do": "end", "seat": 2}
-- then 1767225960 queue {"at": [4, 1], "bed": 1, "do": "tile", "seat": 3, "shape": "..XX/XXXX", "space": [1, 4]}
-- then 1767225960 queue {"do": "end", "seat": 3}
BEGIN TRANSACTION;
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    expert_score INTEGER
);
CREATE TABLE departures (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    joined_after INTEGER NOT NULL,
    after_move INTEGER NOT NULL
, hints INTEGER NOT NULL DEFAULT 0, waited INTEGER NOT NULL DEFAULT 0);
CREATE TABLE enders (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE TABLE entrants (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    division INTEGER NOT NULL,
    place INTEGER,
    gone INTEGER NOT NULL,
    last_told TEXT NOT NULL, sixths INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (season_id, seed)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1767225600,0,$wren,'Wren',1,NULL,0,'',0);
INSERT INTO "entrants" VALUES(1767225600,1,$robin,'Robin',1,NULL,0,'',0);
INSERT INTO "entrants" VALUES(1767225600,2,$hazel,'Hazel',1,NULL,0,'',0);
CREATE TABLE entries (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE TABLE feats (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    measure TEXT NOT NULL,
    value INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, measure),
    FOREIGN KEY (table_id, user_id) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "feats" VALUES(1767225603,$hazel,'best',6,$guild,'seedkeepers','{}',1767225900);
INSERT INTO "feats" VALUES(1767225603,$wren,'best',5,$guild,'seedkeepers','{}',1767225900);
INSERT INTO "feats" VALUES(1767225603,$robin,'best',2,$guild,'seedkeepers','{}',1767225900);
INSERT INTO "feats" VALUES(1767225603,$hazel,'score',116,$guild,'seedkeepers','{}',1767225900);
INSERT INTO "feats" VALUES(1767225603,$wren,'score',105,$guild,'seedkeepers','{}',1767225900);
INSERT INTO "feats" VALUES(1767225603,$robin,'score',53,$guild,'seedkeepers','{}',1767225900);
CREATE TABLE fixtures (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    division INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seeds TEXT NOT NULL,
    table_id INTEGER UNIQUE,
    PRIMARY KEY (season_id, division, number)
) WITHOUT ROWID;
INSERT INTO "fixtures" VALUES(1767225600,1,1,'[0,1,2]',1767225601);
INSERT INTO "fixtures" VALUES(1767225600,1,2,'[1,2,0]',1767225602);
INSERT INTO "fixtures" VALUES(1767225600,1,3,'[2,0,1]',1767225603);
CREATE TABLE guests (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    invited_by INTEGER,
    at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    podium_channel_id INTEGER,
    removed_at INTEGER,
    due_at INTEGER
, game TEXT, pace TEXT, threads INTEGER NOT NULL DEFAULT 0, channels TEXT NOT NULL DEFAULT '[]', board_channel_id INTEGER, board_message_id INTEGER, old_board_channel_id INTEGER, board_at INTEGER NOT NULL DEFAULT 0, greeted INTEGER NOT NULL DEFAULT 0, language TEXT, digest INTEGER NOT NULL DEFAULT 1);
INSERT INTO "guilds" VALUES($guild,NULL,NULL,NULL,NULL,NULL,0,'[]',NULL,NULL,NULL,0,0,NULL,1);
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    key INTEGER NOT NULL,
    due_at INTEGER NOT NULL, failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('forget',0,1767229500,0);
INSERT INTO "jobs" VALUES('league',$guild,1767229500,0);
CREATE TABLE league_points (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    sixths INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "league_points" VALUES(1767225603,0,60,1,116);
INSERT INTO "league_points" VALUES(1767225603,1,30,0,105);
INSERT INTO "league_points" VALUES(1767225603,2,6,0,53);
CREATE TABLE marks (
    kind TEXT NOT NULL,
    scope INTEGER NOT NULL,
    hash TEXT NOT NULL,
    until INTEGER NOT NULL,
    value INTEGER NOT NULL
);
INSERT INTO "marks" VALUES('picture posted',0,'82e3ea51f2aaf520f80aee5b54ac580bd3016e7374b6694547490edf0e4098a8',1767229500,0);
INSERT INTO "marks" VALUES('cottage puzzle',20454,'95da4c1385e210f297e6ab0bf441fc56545ed25837471dd2508edecdbebccbc8',1767398400,1);
INSERT INTO "marks" VALUES('lobby opened',$guild,'b9586227d59f922321ee8c919533613682f85f4bbb03879849fc9c400b486552',1767229500,0);
INSERT INTO "marks" VALUES('lobby opened',$guild,'b9586227d59f922321ee8c919533613682f85f4bbb03879849fc9c400b486552',1767229560,0);
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    turn_began INTEGER NOT NULL,
    move TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    made_by TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1767225602,1,0,1,1,1767225600,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225602,2,0,1,1,1767225600,'{"seat":0,"do":"tend","plant":[[1,2]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225602,3,1,1,1,1767225900,'{"seat":1,"do":"pick","source":3,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225602,4,1,1,1,1767225900,'{"seat":1,"do":"tend","plant":[[4,1]],"water":["row 4"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225602,5,2,1,1,1767225900,'{"seat":2,"do":"pick","source":2,"plant":"lavender"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225602,6,2,1,1,1767225900,'{"seat":2,"do":"tend","plant":[[1,2],[1,3]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,1,0,1,1,1767225600,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,2,0,1,1,1767225600,'{"seat":0,"do":"tend","plant":[[5,1],[5,2],[5,3]],"water":["row 5"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,3,1,1,1,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,4,1,1,1,1767225900,'{"seat":1,"do":"tend","plant":[[3,1]],"water":["row 3"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,5,2,1,1,1767225900,'{"seat":2,"do":"pick","source":3,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,6,2,1,1,1767225900,'{"seat":2,"do":"tend","plant":[[1,2]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,7,1,2,2,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,8,1,2,2,1767225900,'{"seat":1,"do":"tend","plant":[[2,1]],"water":["column 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,9,2,2,2,1767225900,'{"seat":2,"do":"pick","source":3,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,10,0,2,2,1767225900,'{"seat":0,"do":"pick","source":1,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,11,0,2,2,1767225900,'{"seat":0,"do":"tend","plant":[[2,1],[3,1]],"water":["column 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,12,2,2,2,1767225900,'{"seat":2,"do":"tend","plant":[[2,2]],"water":["column 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,13,2,3,3,1767225900,'{"seat":2,"do":"pick","source":1,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,14,0,3,3,1767225900,'{"seat":0,"do":"pick","source":2,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,15,0,3,3,1767225900,'{"seat":0,"do":"tend","plant":[[5,4],[5,5]],"water":["row 5"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,16,1,3,3,1767225900,'{"seat":1,"do":"pick","source":3,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,17,1,3,3,1767225900,'{"seat":1,"do":"tend","plant":[[3,2]],"water":["row 3"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,18,2,3,3,1767225900,'{"seat":2,"do":"tend","plant":[[3,2]],"water":["column 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,19,0,4,4,1767225900,'{"seat":0,"do":"pick","source":3,"plant":"clover"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,20,0,4,4,1767225900,'{"seat":0,"do":"tend","plant":[[1,5],[2,5]],"water":["column 5"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,21,1,4,4,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"lavender"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,22,1,4,4,1767225900,'{"seat":1,"do":"tend","plant":[[1,2],[2,2]],"water":["column 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,23,2,4,4,1767225900,'{"seat":2,"do":"pick","source":"compost","plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,24,2,4,4,1767225900,'{"seat":2,"do":"tend","plant":[[4,2],[5,2]],"water":["column 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,25,2,5,5,1767225900,'{"seat":2,"do":"pick","source":3,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,26,0,5,5,1767225900,'{"seat":0,"do":"pick","source":1,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,27,0,5,5,1767225900,'{"seat":0,"do":"tend","plant":[[4,1]],"water":["row 4"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,28,1,5,5,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"fern"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,29,1,5,5,1767225900,'{"seat":1,"do":"tend","plant":[[2,3]],"water":["row 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,30,2,5,5,1767225900,'{"seat":2,"do":"tend","plant":[[5,1],[5,3]],"water":["row 5"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,31,0,6,6,1767225900,'{"seat":0,"do":"pick","source":1,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,32,0,6,6,1767225900,'{"seat":0,"do":"tend","plant":[[2,2],[2,3]],"water":["row 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,33,1,6,6,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"lavender"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,34,1,6,6,1767225900,'{"seat":1,"do":"tend","plant":[[1,3],[1,4],[1,5]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,35,2,6,6,1767225900,'{"seat":2,"do":"pick","source":3,"plant":"clover"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,36,2,6,6,1767225900,'{"seat":2,"do":"tend","plant":[[6,2],[1,3]],"water":["column 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,37,1,7,7,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,38,1,7,7,1767225900,'{"seat":1,"do":"tend","plant":[[1,6],[2,4]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,39,2,7,7,1767225900,'{"seat":2,"do":"pick","source":1,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,40,0,7,7,1767225900,'{"seat":0,"do":"pick","source":3,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,41,0,7,7,1767225900,'{"seat":0,"do":"tend","plant":[[6,1]],"water":["column 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,42,2,7,7,1767225900,'{"seat":2,"do":"tend","plant":[[2,3]],"water":["column 3"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,43,2,8,8,1767225900,'{"seat":2,"do":"pick","source":2,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,44,0,8,8,1767225900,'{"seat":0,"do":"pick","source":1,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,45,0,8,8,1767225900,'{"seat":0,"do":"tend","plant":[[1,2],[1,3]],"water":["column 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,46,1,8,8,1767225900,'{"seat":1,"do":"pick","source":3,"plant":"fern"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,47,1,8,8,1767225900,'{"seat":1,"do":"tend","plant":[[2,6],[3,6]],"water":["column 6"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,48,2,8,8,1767225900,'{"seat":2,"do":"tend","plant":[[4,1]],"water":["row 4"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,49,0,9,9,1767225900,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,50,0,9,9,1767225900,'{"seat":0,"do":"tend","plant":[[2,4]],"water":["row 2"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,51,1,9,9,1767225900,'{"seat":1,"do":"pick","source":3,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,52,1,9,9,1767225900,'{"seat":1,"do":"tend","plant":[[4,6]],"water":["column 6"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,53,2,9,9,1767225900,'{"seat":2,"do":"pick","source":1,"plant":"lavender"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,54,2,9,9,1767225900,'{"seat":2,"do":"tend","plant":[[6,3]],"water":["column 3"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,55,1,10,10,1767225900,'{"seat":1,"do":"pick","source":2,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,56,1,10,10,1767225900,'{"seat":1,"do":"tend","plant":[[6,1],[6,2],[6,3],[6,4]],"water":["row 6"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,57,2,10,10,1767225900,'{"seat":2,"do":"pick","source":1,"plant":"fern"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,58,0,10,10,1767225900,'{"seat":0,"do":"pick","source":3,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,59,0,10,10,1767225900,'{"seat":0,"do":"tend","plant":[[1,4]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,60,2,10,10,1767225900,'{"seat":2,"do":"tend","plant":[[6,1],[6,4],[6,5]],"water":["row 6"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,61,2,11,11,1767225900,'{"seat":2,"do":"pick","source":3,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,62,0,11,11,1767225900,'{"seat":0,"do":"pick","source":2,"plant":"mushroom"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,63,0,11,11,1767225900,'{"seat":0,"do":"tend","plant":[[1,6]],"water":["row 1"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,64,1,11,11,1767225900,'{"seat":1,"do":"pick","source":1,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,65,1,11,11,1767225900,'{"seat":1,"do":"tend","plant":[[6,5]],"water":["row 6"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,66,2,11,11,1767225900,'{"seat":2,"do":"tend","plant":[[1,4]],"water":["row 6"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,67,0,12,12,1767225900,'{"seat":0,"do":"pick","source":2,"plant":"rose"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,68,0,12,12,1767225900,'{"seat":0,"do":"tend","plant":[[3,2]],"water":["row 3"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,69,1,12,12,1767225900,'{"seat":1,"do":"pick","source":"compost","plant":"lavender"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,70,1,12,12,1767225900,'{"seat":1,"do":"tend","plant":[[2,5],[3,5],[4,5],[5,5]],"water":["column 5"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,71,2,12,12,1767225900,'{"seat":2,"do":"pick","source":3,"plant":"sunflower"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225603,72,2,12,12,1767225900,'{"seat":2,"do":"tend","plant":[[1,5]],"water":["column 3"]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,1,0,2,1,1767225900,'{"seat":0,"do":"tile","space":[2,1],"bed":1,"shape":".XX./XXXX","at":[3,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,2,0,2,1,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,3,0,2,2,1767225900,'{"seat":0,"do":"tile","space":[4,3],"bed":1,"shape":"XX./.XX/.XX","at":[1,3]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,4,0,2,2,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,5,0,2,3,1767225900,'{"seat":0,"do":"tile","space":[1,4],"bed":2,"shape":"XXX/X.X","at":[2,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,6,0,2,3,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,7,0,2,4,1767225900,'{"seat":0,"do":"tile","space":[3,3],"bed":2,"shape":"XX../XXXX","at":[4,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,8,0,2,4,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,9,0,2,5,1767225900,'{"seat":0,"do":"tile","space":[4,4],"bed":2,"shape":"XX./.X./.XX","at":[1,3]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,10,0,2,5,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,11,0,2,6,1767225900,'{"seat":0,"do":"tile","space":[3,2],"bed":1,"shape":"..X/XXX","at":[4,3]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,12,0,2,6,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,13,0,2,7,1767225900,'{"seat":0,"do":"tile","space":[4,1],"bed":1,"shape":"XX/.X","at":[1,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,14,0,2,7,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,15,0,2,8,1767225900,'{"seat":0,"do":"pot","bed":1,"at":[5,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,16,0,2,8,1767225900,'{"seat":0,"do":"score","bed":1,"orange":0,"blue":0}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,17,0,2,8,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,18,0,3,9,1767225900,'{"seat":0,"do":"tile","space":[3,1],"bed":1,"shape":"XXXX/X...","at":[1,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,19,0,3,9,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,20,0,3,10,1767225900,'{"seat":0,"do":"tile","space":[1,3],"bed":1,"shape":"XX/XX","at":[3,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,21,0,3,10,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,22,0,3,11,1767225900,'{"seat":0,"do":"tile","space":[1,2],"bed":1,"shape":"X/X/X","at":[2,4]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,23,0,3,11,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,24,0,3,12,1767225900,'{"seat":0,"do":"tile","space":[3,3],"bed":1,"shape":"XX","at":[5,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,25,0,3,12,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,26,0,3,13,1767225900,'{"seat":0,"do":"tile","space":[3,4],"bed":1,"shape":".X/XX","at":[4,4]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,27,0,3,13,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,28,0,3,14,1767225900,'{"seat":0,"do":"tile","space":[4,2],"bed":1,"shape":"X/X/X","at":[1,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,29,0,3,14,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,30,0,3,15,1767225900,'{"seat":0,"do":"pot","bed":1,"at":[3,5]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,31,0,3,15,1767225900,'{"seat":0,"do":"score","bed":1,"orange":4,"blue":4}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,32,0,3,15,1767225900,'{"seat":0,"do":"cat","bed":2,"at":[1,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,33,0,3,15,1767225900,'{"seat":0,"do":"cat","bed":2,"at":[1,5]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,34,0,3,15,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,35,0,3,16,1767225900,'{"seat":0,"do":"tile","space":[2,2],"bed":1,"shape":"XX.X/.XXX","at":[3,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,36,0,3,16,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,37,0,4,17,1767225900,'{"seat":0,"do":"tile","space":[4,1],"bed":1,"shape":"XXX/.XX","at":[1,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,38,0,4,17,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,39,0,4,18,1767225900,'{"seat":0,"do":"tile","space":[2,3],"bed":1,"shape":".X./XXX","at":[4,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,40,0,4,18,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,41,0,4,19,1767225900,'{"seat":0,"do":"pot","bed":2,"at":[4,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,42,0,4,19,1767225900,'{"seat":0,"do":"score","bed":2,"orange":0}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,43,0,4,19,1767225900,'{"seat":0,"do":"cat","bed":2,"at":[1,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,44,0,4,19,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,45,0,4,20,1767225900,'{"seat":0,"do":"tile","space":[3,2],"bed":2,"shape":"X../XX./.XX","at":[2,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,46,0,4,20,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,47,0,4,21,1767225900,'{"seat":0,"do":"tile","space":[2,4],"bed":2,"shape":".XX/XXX/..X","at":[1,2]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,48,0,4,21,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,49,0,4,22,1767225900,'{"seat":0,"do":"tile","space":[1,2],"bed":2,"shape":"XXX","at":[5,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,50,0,4,22,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,51,0,4,23,1767225900,'{"seat":0,"do":"tile","space":[4,2],"bed":2,"shape":".X/.X/XX","at":[2,4]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,52,0,4,23,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,53,0,4,24,1767225900,'{"seat":0,"do":"tile","space":[2,3],"bed":1,"shape":"X/P","at":[2,1]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,54,0,4,24,1767225900,'{"seat":0,"do":"cat","bed":1,"at":[2,5]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,55,0,4,24,1767225900,'{"seat":0,"do":"cat","bed":1,"at":[5,5]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,56,0,4,24,1767225900,'{"seat":0,"do":"score","bed":1,"orange":0,"blue":8}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,57,0,4,24,1767225900,'{"seat":0,"do":"pot","bed":2,"at":[5,5]}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,58,0,4,24,1767225900,'{"seat":0,"do":"score","bed":2,"orange":5,"blue":12}',1767225900,'player');
INSERT INTO "moves" VALUES(1767225900,59,0,4,24,1767225900,'{"seat":0,"do":"end"}',1767225900,'player');
CREATE TABLE outbox (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    user_id INTEGER,
    about INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    blocked INTEGER NOT NULL, detail TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "outbox" VALUES(1767225960,6,'company',1767226080,$wren,0,0,0,'{}');
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    notify TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away_until INTEGER NOT NULL,
    games_wait INTEGER NOT NULL,
    text_mode INTEGER NOT NULL,
    motion INTEGER NOT NULL,
    dm_channel_id INTEGER
, round_notice INTEGER NOT NULL DEFAULT 0, invitations INTEGER NOT NULL DEFAULT 1, language TEXT, locale TEXT NOT NULL DEFAULT '', tips TEXT NOT NULL DEFAULT '{}', last_choices TEXT NOT NULL DEFAULT '{}');
INSERT INTO "people" VALUES($wren,'dm','UTC',0,0,0,1,0,1,NULL,0,1,NULL,'','{"seedkeepers plans":1,"seedkeepers drops":1,"seedkeepers blue":1,"seedkeepers pips":1,"cottage plan":2,"cottage fits":1,"cottage cats":1}','{"game":"cottage"}');
INSERT INTO "people" VALUES($robin,'dm','UTC',0,0,0,1,0,1,NULL,0,1,NULL,'','{"seedkeepers drops":1,"seedkeepers blue":1,"seedkeepers keys":1,"seedkeepers pips":1,"cottage plan":1,"cottage fits":1}','{}');
INSERT INTO "people" VALUES($hazel,'dm','UTC',0,0,0,1,0,1,NULL,0,1,NULL,'','{"seedkeepers plans":1,"seedkeepers follow":1,"cottage goal":1,"cottage fits":1}','{}');
INSERT INTO "people" VALUES($rowan,'dm','UTC',0,0,0,1,0,1,NULL,0,1,NULL,'','{"lessons offered":1,"seedkeepers plans":1,"seedkeepers blue":2,"seedkeepers keys":1,"seedkeepers pips":1,"seedkeepers follow":1,"seedkeepers undo":1,"seedkeepers drops":1,"cottage plan":1,"cottage fits":2,"cottage cats":2}','{}');
CREATE TABLE posted_pictures (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    picture TEXT NOT NULL,
    PRIMARY KEY (table_id, picture)
) WITHOUT ROWID;
INSERT INTO "posted_pictures" VALUES(1767225603,'result');
CREATE TABLE posts (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    is_dm INTEGER NOT NULL,
    pressed_at INTEGER NOT NULL,
    outdated INTEGER NOT NULL
);
INSERT INTO "posts" VALUES(1456074695639040002,1456074443980800025,1767225602,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456074695639040004,1456074443980800022,1767225601,$wren,1,0,0);
INSERT INTO "posts" VALUES(1456075702272000005,1456074443980800028,1767225603,$hazel,1,0,0);
INSERT INTO "posts" VALUES(1456075702272000007,1456074443980800022,1767225603,$wren,1,1767225900,0);
INSERT INTO "posts" VALUES(1456075702272000009,1456074443980800025,1767225603,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456075702272000011,1456074443980800028,1767225602,$hazel,1,0,0);
INSERT INTO "posts" VALUES(1456075953930240003,1456075702272000060,1767225901,$rowan,1,0,0);
INSERT INTO "posts" VALUES(1456075953930240005,1456074443980800028,1767225901,$hazel,1,0,0);
INSERT INTO "posts" VALUES(1456075953930240007,1456074443980800025,1767225901,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456076205588480003,1456075702272000060,1767225960,$rowan,1,0,0);
INSERT INTO "posts" VALUES(1456076205588480005,1456074443980800025,1767225960,$robin,1,0,0);
INSERT INTO "posts" VALUES(1456076205588480007,1456074443980800028,1767225960,$hazel,1,0,0);
CREATE TABLE pulse (at INTEGER, downtime INTEGER NOT NULL);
INSERT INTO "pulse" VALUES(1767226020,0);
CREATE TABLE puzzle_order (only INTEGER PRIMARY KEY CHECK (only = 1), seed INTEGER NOT NULL);
INSERT INTO "puzzle_order" VALUES(1,5466147605252358141);
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES($guild,'seedkeepers',$wren,'Wren',2.57172621701873573831e+01,8.0582242228023783781e+00,1062,1,0);
INSERT INTO "ratings" VALUES($guild,'seedkeepers',$robin,'Robin',2.14136891490632166315e+01,8.0582242228023783781e+00,890,1,0);
INSERT INTO "ratings" VALUES($guild,'seedkeepers',$hazel,'Hazel',2.78690486807494259831e+01,8.20524337739799314306e+00,1130,1,1);
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER,
    game TEXT NOT NULL,
    day INTEGER,
    finished_at INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    score INTEGER,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    tier TEXT,
    best INTEGER NOT NULL,
    usual_seconds INTEGER,
    hinted INTEGER NOT NULL, rating INTEGER, rating_change INTEGER, took_over INTEGER NOT NULL DEFAULT 0, joined_late INTEGER NOT NULL DEFAULT 0, covered INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1767225603,$wren,$guild,'seedkeepers',NULL,1767225900,3,105,2,0,NULL,5,0,0,1062,62,0,0,0);
INSERT INTO "results" VALUES(1767225603,$robin,$guild,'seedkeepers',NULL,1767225900,3,53,3,0,NULL,2,0,0,890,-110,0,0,0);
INSERT INTO "results" VALUES(1767225603,$hazel,$guild,'seedkeepers',NULL,1767225900,3,116,1,1,NULL,6,0,0,1130,130,0,0,0);
CREATE TABLE rosettes (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rosette TEXT NOT NULL,
    secret_until INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, rosette),
    FOREIGN KEY (table_id, user_id) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "rosettes" VALUES(1767225603,$robin,'one-of-each',0);
INSERT INTO "rosettes" VALUES(1767225603,$hazel,'overnight',0);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    options TEXT NOT NULL,
    pace INTEGER NOT NULL,
    weeks INTEGER NOT NULL,
    repeats INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    channel_name TEXT NOT NULL,
    server_name TEXT NOT NULL,
    starts_at INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('sign-up', 'running', 'finished', 'cancelled')),
    ends_at INTEGER NOT NULL,
    opens_at INTEGER NOT NULL,
    previous_id INTEGER,
    message_id INTEGER,
    shown TEXT NOT NULL,
    announced INTEGER NOT NULL,
    settled INTEGER NOT NULL
, downtime INTEGER NOT NULL DEFAULT 0, lost_since INTEGER, channel_gone INTEGER NOT NULL DEFAULT 0);
INSERT INTO "seasons" VALUES(1767225600,$guild,'seedkeepers',1,'{"friends":false}',86400,1,0,$league,'#league','Test Guild',1767225600,'running',1767830400,1767225630,NULL,1456074569809920000,'1 20454 7cffcdfc',0,0,0,NULL,0);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    level TEXT,
    joined_after INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    draft TEXT NOT NULL,
    queue TEXT NOT NULL,
    votes TEXT NOT NULL,
    missed INTEGER NOT NULL,
    waited INTEGER NOT NULL,
    waived_until INTEGER NOT NULL,
    turn INTEGER,
    turn_began INTEGER NOT NULL,
    deadline INTEGER,
    remind_at INTEGER,
    time_left INTEGER,
    paused_until INTEGER,
    told TEXT NOT NULL, note TEXT NOT NULL DEFAULT '', plan_news TEXT NOT NULL DEFAULT '[]', may_plan INTEGER NOT NULL DEFAULT 0, vacated INTEGER NOT NULL DEFAULT 0, changed_hands INTEGER NOT NULL DEFAULT 0, noted_state TEXT NOT NULL DEFAULT '', lapsed INTEGER NOT NULL DEFAULT 0, offer_from INTEGER, stalls_at INTEGER, running_since INTEGER NOT NULL DEFAULT 0, quiet TEXT NOT NULL DEFAULT '[]', stood TEXT NOT NULL DEFAULT '[]', asked TEXT NOT NULL DEFAULT '[]', agreed TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1767225601,0,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,1,1767225600,1767312000,1767294720,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767225600,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225601,1,$robin,'Robin',NULL,0,0,'{}','[]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]','','[]',1,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225601,2,$hazel,'Hazel',NULL,0,0,'{}','[]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]','','[]',1,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225602,0,$robin,'Robin',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225600,NULL,NULL,NULL,NULL,'[]','','[]',1,0,0,'',0,NULL,NULL,1767225600,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225602,1,$hazel,'Hazel',NULL,0,0,'{}','[]','[]',0,0,0,2,1767225900,1767312300,1767295020,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767225900,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225602,2,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225900,NULL,NULL,NULL,NULL,'[]','','[]',1,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225603,0,$hazel,'Hazel',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225900,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,1767225600,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225603,1,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225900,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225603,2,$robin,'Robin',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225900,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225900,0,$wren,'Wren',NULL,0,0,'{}','[]','[]',0,0,0,NULL,1767225900,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,1767225900,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225901,0,$robin,'Robin',NULL,0,0,'{"haul":"1-clover-26","plant":[[1,2],[1,3]]}','[]','[]',0,0,0,1,1767225960,1767312360,1767295080,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767225960,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225901,1,$rowan,'Rowan',NULL,0,0,'{}','["{\"haul\": \"1-clover-26\", \"plant\": [[1, 2], [1, 3]], \"water\": [\"row 2\"]}","{\"haul\": \"2-rose-5\", \"plant\": [[1, 2]], \"water\": [\"row 5\"]}"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225901,2,$hazel,'Hazel',NULL,0,0,'{}','["{\"haul\": \"3-rose-244\"}"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225901,3,$wren,'Wren',NULL,0,0,'{"haul":"4-sunflower-3","plant":[[1,2]]}','[]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'["company"]','','[]',1,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225960,0,$hazel,'Hazel',NULL,0,0,'{"turn":["tile 0"]}','[]','[]',0,0,0,1,1767226020,1767312420,1767295140,86400,NULL,'["turn"]','','[]',0,0,0,'',0,NULL,NULL,1767226020,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225960,1,$rowan,'Rowan',NULL,0,0,'{}','["plan [[\"tile 1\", \"lay 2 XX.X/.XXX 1-1\"], \"\", \"fabfd652\"]","plan [[\"pot\", \"lay 1 P 1-1\"], \"\", \"8db52fbc\"]"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225960,2,$wren,'Wren',NULL,0,0,'{}','["plan [[\"pot\", \"lay 1 P 1-1\"], \"\", \"b4cd82fc\"]"]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'["company"]','','[]',0,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
INSERT INTO "seats" VALUES(1767225960,3,$robin,'Robin',NULL,0,0,'{"turn":["tile 3"]}','[]','[]',0,0,0,NULL,0,NULL,NULL,NULL,NULL,'[]','','[]',1,0,0,'',0,NULL,NULL,0,'[]','[]','[]','{}');
CREATE TABLE set_aside (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since INTEGER NOT NULL
);
CREATE TABLE shard_downtime (
    shard INTEGER PRIMARY KEY,
    shards INTEGER NOT NULL,
    seconds INTEGER NOT NULL
);
CREATE TABLE sittings (
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "sittings" VALUES(1767225601,0,$wren,'league',1);
INSERT INTO "sittings" VALUES(1767225601,1,$robin,'league',1);
INSERT INTO "sittings" VALUES(1767225601,2,$hazel,'league',1);
INSERT INTO "sittings" VALUES(1767225602,0,$robin,'league',1);
INSERT INTO "sittings" VALUES(1767225602,1,$hazel,'league',1);
INSERT INTO "sittings" VALUES(1767225602,2,$wren,'league',1);
INSERT INTO "sittings" VALUES(1767225603,0,$hazel,'league',0);
INSERT INTO "sittings" VALUES(1767225603,1,$wren,'league',0);
INSERT INTO "sittings" VALUES(1767225603,2,$robin,'league',0);
INSERT INTO "sittings" VALUES(1767225900,0,$wren,'puzzle',0);
INSERT INTO "sittings" VALUES(1767225901,0,$robin,'table',1);
INSERT INTO "sittings" VALUES(1767225901,1,$rowan,'table',1);
INSERT INTO "sittings" VALUES(1767225901,2,$hazel,'table',1);
INSERT INTO "sittings" VALUES(1767225901,3,$wren,'table',1);
INSERT INTO "sittings" VALUES(1767225960,0,$hazel,'table',1);
INSERT INTO "sittings" VALUES(1767225960,1,$rowan,'table',1);
INSERT INTO "sittings" VALUES(1767225960,2,$wren,'table',1);
INSERT INTO "sittings" VALUES(1767225960,3,$robin,'table',1);
CREATE TABLE solved_puzzles (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, day)
) WITHOUT ROWID;
INSERT INTO "solved_puzzles" VALUES($wren,'cottage',20454);
CREATE TABLE spent_attempts (day INTEGER NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (day, mark));
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    options TEXT NOT NULL,
    host_id INTEGER,
    guild_id INTEGER,
    channel_id INTEGER,
    place TEXT NOT NULL,
    pace INTEGER,
    created_at INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'ended')),
    day INTEGER,
    hints_allowed INTEGER NOT NULL,
    setup TEXT,
    result TEXT,
    finished_at INTEGER,
    asleep_since INTEGER,
    downtime INTEGER NOT NULL,
    due_at INTEGER,
    notices INTEGER NOT NULL,
    message_id INTEGER,
    message_at INTEGER NOT NULL,
    buried INTEGER NOT NULL
, server_name TEXT NOT NULL DEFAULT '', rematch_of INTEGER, name TEXT NOT NULL DEFAULT '', named_by INTEGER, stock_name INTEGER, wanted_seats INTEGER, invite_only INTEGER NOT NULL DEFAULT 0, parent_id INTEGER, line_id INTEGER, paused INTEGER NOT NULL DEFAULT 0, listed_as TEXT NOT NULL DEFAULT '', forced_after INTEGER, paused_by INTEGER, paused_for INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(1767225601,'seedkeepers',1,'{"friends":false}',$wren,$guild,$thread0,'#Season 1, division 1, game 1',86400,1767225600,1767225600,'league','playing',NULL,0,'{"deck":["sunflower 6","clover 1","rose 1","mushroom 2","fern 3","rose 3","sunflower 4","mushroom 4","rose 3","lavender 4","mushroom 1","fern 6","sunflower 1","mushroom 3","sunflower 1","mushroom 3","clover 4","sunflower 2","lavender 2","clover 6","clover 1","mushroom 3","rose 5","mushroom 6","clover 4","sunflower 2","clover 5","lavender 2","clover 3","fern 3","rose 4","clover 2","lavender 6","mushroom 4","lavender 1","fern 1","rose 2","mushroom 5","lavender 3","mushroom 5","sunflower 1","fern 3","rose 6","rose 5","lavender 5","mushroom 4","lavender 1","lavender 6","clover 5","lavender 5","sunflower 6","rose 6","clover 6","fern 1","fern 6","fern 4","fern 5","mushroom 2","fern 2","fern 6","lavender 4","sunflower 4","fern 4","rose 4","clover 3","rose 1","lavender 4","lavender 2","sunflower 3","clover 2","rose 2","fern 1","mushroom 2","fern 2","rose 1","mushroom 6","sunflower 5","fern 5","mushroom 1","clover 6","sunflower 3","rose 6","lavender 5","mushroom 1","mushroom 6","fern 2","sunflower 2","sunflower 3","sunflower 5","rose 5","mushroom 5","sunflower 5","sunflower 6","rose 3","lavender 1","clover 3","sunflower 4","rose 4","clover 1","clover 5","clover 2","lavender 3","lavender 3","fern 5","rose 2","fern 4","lavender 6","clover 4","sunflower 4","mushroom 6","fern 3","clover 2","fern 4","lavender 5","rose 5","sunflower 1","rose 5","clover 6","lavender 4","clover 1","sunflower 2","lavender 5","rose 5","sunflower 5","rose 1","rose 6","mushroom 3","lavender 1","fern 2","mushroom 2","fern 5","clover 1","mushroom 4","mushroom 2","mushroom 5","sunflower 5","mushroom 3","rose 2","sunflower 6","rose 4","mushroom 1","rose 3","rose 4","fern 1"],"goals":["rainbow_line","meadow"]}',NULL,NULL,NULL,0,1767294720,10,1456074443980800037,1767225600,0,'Test Guild',NULL,'Season 1, division 1, game 1',NULL,1,NULL,0,$league,$thread0,0,'fa150b96 1 $thread0',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225602,'seedkeepers',1,'{"friends":false}',$robin,$guild,$thread1,'#Season 1, division 1, game 2',86400,1767225600,1767225600,'league','playing',NULL,0,'{"deck":["rose 1","clover 6","sunflower 1","fern 3","lavender 1","fern 2","lavender 5","clover 3","sunflower 5","mushroom 4","fern 1","clover 4","fern 4","lavender 6","mushroom 1","mushroom 5","lavender 3","sunflower 6","clover 1","rose 3","mushroom 4","clover 2","rose 6","clover 5","clover 4","mushroom 3","sunflower 6","lavender 5","lavender 4","mushroom 6","rose 4","sunflower 1","mushroom 2","fern 3","sunflower 1","mushroom 3","lavender 2","mushroom 1","mushroom 4","sunflower 2","sunflower 2","clover 2","mushroom 5","rose 4","clover 3","lavender 2","lavender 4","sunflower 2","fern 6","lavender 4","lavender 1","sunflower 3","fern 5","clover 2","mushroom 3","sunflower 4","clover 1","sunflower 3","fern 3","fern 2","fern 5","rose 3","sunflower 6","fern 2","mushroom 2","rose 5","rose 6","lavender 5","rose 5","rose 2","mushroom 2","sunflower 4","clover 6","fern 1","clover 6","rose 2","mushroom 1","rose 4","mushroom 6","fern 4","clover 3","sunflower 5","fern 1","lavender 3","lavender 2","sunflower 4","fern 4","fern 6","lavender 6","lavender 6","clover 4","mushroom 6","rose 6","fern 5","clover 5","rose 2","lavender 1","sunflower 5","rose 1","clover 5","lavender 3","sunflower 3","clover 1","mushroom 5","rose 1","rose 3","rose 5","fern 6","fern 2","sunflower 3","fern 1","clover 4","mushroom 5","sunflower 1","fern 4","clover 2","rose 5","mushroom 5","clover 1","fern 5","rose 5","fern 5","clover 2","mushroom 2","rose 3","rose 5","lavender 5","rose 6","sunflower 2","clover 6","lavender 4","clover 2","rose 4","sunflower 1","fern 6","sunflower 5","lavender 1","sunflower 3","mushroom 1","rose 1","rose 3","sunflower 6","lavender 3","fern 2"],"goals":["bouquet","sunny_row"]}',NULL,NULL,NULL,0,1767295020,21,1456075702272000013,1767225900,0,'Test Guild',NULL,'Season 1, division 1, game 2',NULL,2,NULL,0,$league,$thread1,0,'16548637 2 $thread1',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225603,'seedkeepers',1,'{"friends":false}',$hazel,$guild,$thread2,'#Season 1, division 1, game 3',86400,1767225600,1767225600,'league','finished',NULL,0,'{"deck":["fern 4","rose 5","rose 5","rose 6","lavender 4","rose 3","clover 3","fern 4","clover 2","clover 2","mushroom 1","fern 4","mushroom 4","mushroom 1","lavender 2","sunflower 1","mushroom 5","clover 6","rose 1","mushroom 6","sunflower 2","lavender 5","sunflower 3","rose 2","lavender 1","clover 5","clover 4","sunflower 2","sunflower 5","clover 6","mushroom 3","sunflower 5","mushroom 3","fern 6","rose 4","clover 5","fern 5","rose 4","clover 4","sunflower 4","clover 3","lavender 2","lavender 3","fern 1","rose 2","clover 5","sunflower 2","clover 1","fern 2","mushroom 5","sunflower 4","mushroom 4","rose 6","mushroom 3","rose 5","lavender 5","sunflower 6","mushroom 6","clover 1","mushroom 2","lavender 4","fern 5","lavender 1","lavender 6","mushroom 4","lavender 1","clover 2","clover 1","lavender 6","clover 4","rose 3","fern 3","rose 6","rose 1","mushroom 2","sunflower 6","sunflower 1","clover 3","lavender 3","clover 6","sunflower 1","mushroom 6","fern 2","sunflower 4","mushroom 2","sunflower 5","rose 4","fern 5","fern 6","sunflower 3","fern 3","rose 3","fern 2","lavender 3","mushroom 1","rose 1","rose 2","lavender 2","fern 1","lavender 4","lavender 5","sunflower 6","mushroom 5","lavender 6","sunflower 3","fern 1","fern 3","fern 6","mushroom 6","mushroom 3","mushroom 6","mushroom 3","clover 4","clover 3","sunflower 5","rose 1","rose 5","fern 6","lavender 4","sunflower 6","mushroom 1","lavender 5","lavender 6","clover 5","fern 5","sunflower 4","clover 6","rose 6","clover 2","sunflower 1","lavender 5","lavender 2","rose 3","lavender 1","mushroom 4","clover 1","fern 1","mushroom 4","sunflower 3","fern 3","sunflower 2","rose 4","mushroom 2","rose 4"],"goals":["starry","rainbow_line"]}','{"over":true,"round":12,"winners":[0],"players":[{"score":116,"stars":6,"nectar":0,"garden":["# S* S* R* C* M*","M* M* M* R1 C* .","M* R1 ~ ~ . .","R* . ~ ~ . .","R* R* R* S* S* .","S* . . . . #"]},{"score":105,"stars":7,"nectar":0,"garden":["# L* L* L* L* R*","R* L* F* R* L1 F*","R* M* ~ ~ L1 F*",". . ~ ~ L1 S1",". . . . L1 .","M* M* M* M* S* #"]},{"score":53,"stars":0,"nectar":0,"garden":["# M* C* R0 S0 .",". R* R* . . .",". S* ~ ~ . .","R1 R* ~ ~ . .","R1 R* R* . . .","F* C* L* F* F* #"]}]}',1767225900,NULL,0,NULL,103,NULL,1767225900,0,'Test Guild',NULL,'Season 1, division 1, game 3',NULL,3,NULL,0,$league,$thread2,0,'f90135a0 0 $thread2',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225900,'cottage',1,'{}',$wren,$guild,NULL,'',NULL,1767225900,1767225900,'puzzle','ended',NULL,0,'{"tiles":["XX/X.","XXX","XX/XX","XXX/X.X",".XX./XXXX","XX.X/.XXX","XXX/.X.","XX./XXX/X..","XXXX/X...","XXX/X..","XXXX/XX..","XX/X.","XX/X.","XXX","XX./XX./.XX","XX./.X./.XX","XX","X../XX./.XX","XX./.XX","XXX/XX.","XXX/X..","X.../XXXX/..X.","XXX./..XX",".XX/XX./.X.","XXX/.X.","XXX","XX./.XX",".P./XXX/.X.","XP","C","..X/XXX/X.X","XXXX/.X..","X.X./XXXX","C","XXXX","XX"],"beds":[["....P/P.C../P..../...../.C..P","P...P/.C.../...P./P..../P..C."],["C..../...P./.P.../...../P.C.P","P.C../....P/.P.../...PP/P...."],["P..../..C.P/...../C..../..PP.","C...P/...../..C.P/P..../...C."],["P...C/...../.P.../...C./PP...","P..PP/.C.../...P./P..../..PP."],["..PP./C..../...../.P..C/....P",".PP../....P/P.C../....P/.P..."],[".C.P./...../P...P/...../.P.C.","PP..P/...../P.P../....C/PP..."],["PP.../....C/..P../C..../....P",".C..P/...../P.C../...../P...C"],[".P..P/...../C..../...CP/P....","..P.P/P..../P..C./...../.PPP."],["...PP/.C.../...../P..C./....P","PP..C/...../.P.P./...../C...P"]]}','{"over":false,"round":5,"winners":[],"players":[{"score":44,"orange":[7,7,8],"blue":[0,0,20],"cats":1,"beehives":2,"beds":["C..../...P./.P.../...../P.C.P","....P/P.C../P..../...../.C..P"]}]}',1767225900,NULL,0,NULL,62,NULL,0,0,'',NULL,'[410, 20454, 1]',NULL,NULL,NULL,0,NULL,NULL,0,'',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225901,'seedkeepers',1,'{"friends":false}',$wren,$guild,$seedkeepers,'#garden',86400,1767225900,1767225960,'table','playing',NULL,0,'{"deck":["clover 6","clover 2","mushroom 1","rose 4","rose 5","mushroom 6","mushroom 1","lavender 2","rose 4","rose 4","rose 2","mushroom 4","sunflower 3","fern 4","lavender 2","rose 1","lavender 5","lavender 4","rose 1","sunflower 2","rose 5","sunflower 2","fern 3","lavender 3","clover 4","clover 6","clover 3","clover 4","rose 5","mushroom 1","clover 5","sunflower 5","lavender 1","lavender 6","clover 2","lavender 3","sunflower 6","fern 5","sunflower 1","clover 5","rose 6","mushroom 4","mushroom 4","rose 3","lavender 2","rose 6","clover 5","fern 6","lavender 1","mushroom 3","rose 3","sunflower 6","mushroom 6","clover 1","lavender 5","fern 2","clover 2","lavender 5","sunflower 4","sunflower 3","lavender 4","fern 2","sunflower 4","rose 2","mushroom 5","fern 1","fern 5","sunflower 1","sunflower 5","fern 1","mushroom 2","fern 1","sunflower 2","fern 3","lavender 1","fern 2","rose 3","sunflower 4","mushroom 6","mushroom 2","rose 1","clover 3","fern 6","clover 3","rose 6","rose 2","clover 1","fern 4","lavender 6","lavender 6","fern 3","fern 4","sunflower 5","mushroom 3","mushroom 2","mushroom 5","fern 5","sunflower 3","clover 1","clover 6","clover 4","fern 6","sunflower 6","sunflower 1","mushroom 3","lavender 4","mushroom 5","lavender 3","sunflower 5","clover 2","fern 1","rose 4","lavender 2","sunflower 5","clover 6","fern 2","clover 5","fern 5","sunflower 6","sunflower 1","mushroom 1","lavender 5","rose 1","sunflower 2","fern 5","clover 5","sunflower 4","rose 6","sunflower 2","fern 2","mushroom 5","rose 5","lavender 2","fern 4","rose 1","clover 3","fern 6","rose 3","lavender 4","fern 3","rose 5","mushroom 5","clover 2","sunflower 6","mushroom 4","clover 3","lavender 6","mushroom 2","fern 2","fern 1","lavender 6","fern 4","sunflower 2","lavender 1","mushroom 4","rose 3","fern 6","rose 2","clover 2","rose 5","clover 4","clover 3","lavender 4","lavender 6","sunflower 5","rose 1","mushroom 6","rose 2","lavender 3","mushroom 3","lavender 3","fern 6","rose 6","fern 3","mushroom 2","lavender 1","mushroom 3","sunflower 4","rose 4","mushroom 1","fern 1","clover 1","fern 3","mushroom 6","sunflower 3","clover 6","mushroom 2","rose 4","rose 2","fern 5","mushroom 6","lavender 4"],"goals":["rose_garden","starry"]}',NULL,NULL,NULL,0,1767295080,18,1456075702272000051,1767225900,0,'Test Guild',NULL,'',NULL,13,NULL,0,NULL,NULL,0,'6f1c349f 1 $seedkeepers',NULL,NULL,0);
INSERT INTO "tables" VALUES(1767225960,'cottage',1,'{}',$wren,$guild,$cottage,'#cottage',86400,1767225960,1767226020,'table','playing',NULL,0,'{"tiles":["XX./.XX","XX.X/.XXX","XX./.XX","XXXX/XX..","XXX/XX.","XXXX/X...","XXX/.X.","XX/X.","..X/XXX/X.X","X.X./XXXX","XX./.X./.XX","C",".P./XXX/.X.","XP","XXX","C","XXX/X..","XXX/X..","XXX/X.X","XXX","X../XX./.XX","XXXX","XXXX/.X..","XX/XX","XX/X.","XX/X.","X.../XXXX/..X.","XXX/.X.","XXX",".XX/XX./.X.","XX./XXX/X..","XX./XX./.XX","XX",".XX./XXXX","XX","XXX./..XX"],"beds":[["P...C/...../.P.../...C./PP...","P..PP/.C.../...P./P..../..PP."],["...PP/.C.../...../P..C./....P","PP..C/...../.P.P./...../C...P"],["....P/P.C../P..../...../.C..P","P...P/.C.../...P./P..../P..C."],[".P..P/...../C..../...CP/P....","..P.P/P..../P..C./...../.PPP."],[".C.P./...../P...P/...../.P.C.","PP..P/...../P.P../....C/PP..."],["C..../...P./.P.../...../P.C.P","P.C../....P/.P.../...PP/P...."],["..PP./C..../...../.P..C/....P",".PP../....P/P.C../....P/.P..."],["PP.../....C/..P../C..../....P",".C..P/...../P.C../...../P...C"],["P..../..C.P/...../C..../..PP.","C...P/...../..C.P/P..../...C."]]}',NULL,NULL,NULL,0,1767226080,18,1456075953930240057,1767225960,0,'Test Guild',NULL,'',NULL,0,NULL,0,NULL,NULL,0,'c9456f5a 1 $cottage',NULL,NULL,0);
CREATE TABLE unjudged (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER
);
CREATE TABLE watchers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL, tried_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX departures_by_user ON departures (user_id);
CREATE INDEX departures_by_table ON departures (table_id);
CREATE INDEX notices_by_user ON outbox (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX blocked_notices ON outbox (table_id) WHERE blocked;
CREATE INDEX results_by_person ON results (user_id, guild_id, finished_at);
CREATE INDEX leaderboards ON ratings (guild_id, game, rating DESC);
CREATE INDEX ratings_by_user ON ratings (user_id);
CREATE INDEX entries_by_user ON entries (user_id);
CREATE INDEX guilds_by_due ON guilds (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX jobs_by_due ON jobs (due_at);
CREATE INDEX posts_by_user ON posts (user_id, table_id);
CREATE INDEX posts_by_table ON posts (table_id);
CREATE INDEX enders_by_user ON enders (user_id);
CREATE INDEX rematches ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX tables_by_namer ON tables (named_by) WHERE named_by IS NOT NULL;
CREATE INDEX guests_by_user ON guests (user_id, at);
CREATE INDEX guests_by_host ON guests (invited_by, at) WHERE invited_by IS NOT NULL;
CREATE INDEX watchers_by_user ON watchers (user_id);
CREATE INDEX seasons_by_guild ON seasons (guild_id, id);
CREATE UNIQUE INDEX one_league_a_game ON seasons (guild_id, game)
WHERE status IN ('sign-up', 'running');
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX marks_by_scope ON marks (scope, hash);
CREATE INDEX marks_by_end ON marks (until);
CREATE INDEX tables_by_pauser ON tables (paused_by) WHERE paused_by IS NOT NULL;
CREATE INDEX records ON feats (guild_id, game, variant, measure, value DESC, finished_at);
CREATE INDEX feats_by_user ON feats (user_id);
CREATE INDEX rosettes_by_user ON rosettes (user_id, rosette);
CREATE INDEX unjudged_by_guild ON unjudged (guild_id);
CREATE INDEX tables_by_finish ON tables (guild_id, finished_at) WHERE status = 'finished';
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
COMMIT;
PRAGMA user_version = 17;
