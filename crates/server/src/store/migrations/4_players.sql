-- Players, their sessions and their ratings. No password, token or recovery code is stored, only
-- its hash. Times are milliseconds since 1970.

-- A deleted player keeps the row, emptied, because logs and results refer to its id.
CREATE TABLE players (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    -- 'guest' or 'account'.
    kind TEXT NOT NULL,
    -- 'active', 'banned' or 'deleted'.
    status TEXT NOT NULL,
    password_hash TEXT,
    recovery_sha256 TEXT,
    created_at BIGINT NOT NULL,
    -- The last change to this row or to its sessions. Of two copies, the later is kept.
    changed_at BIGINT NOT NULL,
    -- To the nearest day.
    seen_at BIGINT NOT NULL
) {clustered};
CREATE INDEX guests_by_seen_at ON players (seen_at) WHERE kind = 'guest';

-- What each name looks like in either case. Two names that share a form cannot both be taken.
CREATE TABLE name_forms (form TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL) {clustered};
CREATE INDEX name_forms_by_player ON name_forms (player);

CREATE TABLE sessions (
    token_sha256 TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- To the nearest day.
    used_at BIGINT NOT NULL
) {clustered};
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_used_at ON sessions (used_at);

-- Allowances of wrong passwords, which all nodes share. Each is whole again at `full_at`.
CREATE TABLE guesses (allowance TEXT NOT NULL PRIMARY KEY, full_at BIGINT NOT NULL) {clustered};
CREATE INDEX guesses_by_full_at ON guesses (full_at);

-- They are null in the games of earlier releases, which had no players.
ALTER TABLE games ADD COLUMN rated BIGINT;
ALTER TABLE games ADD COLUMN first_player TEXT;
ALTER TABLE games ADD COLUMN second_player TEXT;
CREATE INDEX games_by_first_player ON games (first_player, status, created_at, id)
    WHERE first_player IS NOT NULL;
CREATE INDEX games_by_second_player ON games (second_player, status, created_at, id)
    WHERE second_player IS NOT NULL;

-- A row is written with the event that ends a rated game, and is later counted by any node.
CREATE TABLE results (
    game TEXT NOT NULL PRIMARY KEY,
    rule TEXT NOT NULL,
    first_player TEXT NOT NULL,
    second_player TEXT NOT NULL,
    -- Null for a draw.
    winning_seat TEXT,
    ended_at BIGINT NOT NULL,
    -- The order of counting. It begins as `ended_at`, and moves past whatever was counted before.
    place BIGINT NOT NULL,
    counted BIGINT NOT NULL
) {clustered};
CREATE INDEX results_to_count ON results (place, game) WHERE counted = 0;

-- One row: the place of the last result counted. A node locks it to count more.
CREATE TABLE last_result (place BIGINT NOT NULL);
INSERT INTO last_result VALUES (0);

-- The two tables below follow from `results`. Their Glicko-2 numbers are in millionths.
CREATE TABLE ratings (
    player TEXT NOT NULL,
    rule TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    -- When it becomes provisional again without a game; 0 if it is so already.
    settled_until BIGINT NOT NULL,
    PRIMARY KEY (player, rule)
) {clustered};
CREATE INDEX ratings_by_rating ON ratings (rule, rating);
CREATE INDEX settled_ratings_by_rating ON ratings (rule, rating) WHERE settled_until > 0;

CREATE TABLE rating_changes (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    rule TEXT NOT NULL,
    place BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    rating_before BIGINT NOT NULL,
    deviation_before BIGINT NOT NULL,
    rating_after BIGINT NOT NULL,
    PRIMARY KEY (game, player)
) {clustered};
CREATE INDEX rating_changes_by_player ON rating_changes (player, rule, place);
