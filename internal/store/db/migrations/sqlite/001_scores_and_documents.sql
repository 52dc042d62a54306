-- +goose Up
CREATE TABLE vivarium_schema (version integer NOT NULL, checked_at timestamptz);
INSERT INTO vivarium_schema (version) VALUES (0);

CREATE TABLE high_scores (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    username         TEXT     NOT NULL,
    score            INTEGER  NOT NULL,
    time_survived    INTEGER  NOT NULL,
    threats_defeated INTEGER  NOT NULL,
    cells_placed     INTEGER  NOT NULL,
    timestamp        DATETIME NOT NULL,
    difficulty       TEXT     NOT NULL,
    level            INTEGER  NOT NULL DEFAULT 0,
    generation       INTEGER  NOT NULL DEFAULT 0,
    verified         BOOLEAN  NOT NULL DEFAULT FALSE,
    tuning           TEXT     NOT NULL DEFAULT '',
    daily            TEXT     NOT NULL DEFAULT '',
    player           TEXT     NOT NULL DEFAULT '',
    run_id           TEXT     NOT NULL DEFAULT ''
);
CREATE INDEX high_scores_ranking ON high_scores (difficulty, verified, tuning, daily, score DESC, timestamp, id);
CREATE INDEX high_scores_player ON high_scores (player) WHERE run_id <> '';
CREATE UNIQUE INDEX high_scores_run ON high_scores (run_id) WHERE run_id <> '';

-- Replays refer to runs, not to scores, because the scores may live in a score file.
CREATE TABLE replays (
    run_id TEXT    NOT NULL PRIMARY KEY,
    player TEXT    NOT NULL,
    score  INTEGER NOT NULL,
    data   BLOB    NOT NULL
);
CREATE INDEX replays_player ON replays (player);

CREATE TABLE documents (
    player   TEXT     NOT NULL,
    name     TEXT     NOT NULL,
    revision INTEGER  NOT NULL,
    saved_at DATETIME NOT NULL,
    data     BLOB     NOT NULL,
    PRIMARY KEY (player, name)
);
