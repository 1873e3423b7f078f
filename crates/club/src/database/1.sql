CREATE TABLE club (
    name TEXT NOT NULL,
    notice TEXT NOT NULL,
    closed INTEGER NOT NULL,
    qq_rules INTEGER NOT NULL
) STRICT;
INSERT INTO club VALUES ('', '', 0, 0);

-- A member whose name was removed keeps a row, with no secret, name or outline.
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    secret_hash TEXT UNIQUE,
    name TEXT NOT NULL,
    -- The same for names that look alike.
    outline TEXT UNIQUE,
    -- The level of one of the club's own computers.
    level TEXT UNIQUE,
    computer INTEGER NOT NULL,
    organiser INTEGER NOT NULL DEFAULT 0,
    muted INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    escapes INTEGER NOT NULL DEFAULT 0,
    -- Times are in seconds since 1970.
    joined INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE restorations (
    member INTEGER PRIMARY KEY REFERENCES members,
    code_hash TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT;

CREATE TABLE ratings (
    member INTEGER NOT NULL REFERENCES members,
    kind TEXT NOT NULL,
    rating REAL NOT NULL,
    uncertainty REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (member, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    -- The table's own id for it, which keeps it from being recorded twice.
    deal INTEGER NOT NULL UNIQUE,
    date INTEGER NOT NULL,
    kind TEXT NOT NULL,
    private INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    result TEXT NOT NULL,
    moves INTEGER NOT NULL,
    -- A replay in RON, without any name.
    replay TEXT NOT NULL
) STRICT;

-- A visitor who is no member has no row.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members,
    verdict TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_member ON seats (member, game);

CREATE TABLE partners (
    member INTEGER NOT NULL REFERENCES members,
    partner INTEGER NOT NULL REFERENCES members,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (member, partner)
) STRICT, WITHOUT ROWID;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    running INTEGER NOT NULL,
    -- In JSON: its name, kind, entrants and rounds.
    state TEXT NOT NULL
) STRICT;
