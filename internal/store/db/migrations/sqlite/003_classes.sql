-- +goose Up
CREATE TABLE classes (
    id           TEXT     NOT NULL PRIMARY KEY,
    teacher_hash TEXT     NOT NULL UNIQUE,
    code_hash    TEXT     NOT NULL UNIQUE,
    name         TEXT     NOT NULL,
    joinable     BOOLEAN  NOT NULL,
    active_at    DATETIME NOT NULL
);
CREATE INDEX classes_active ON classes (active_at);

CREATE TABLE tasks (
    id       TEXT    NOT NULL PRIMARY KEY,
    class    TEXT    NOT NULL REFERENCES classes ON DELETE CASCADE,
    position INTEGER NOT NULL,
    title    TEXT    NOT NULL,
    form     TEXT    NOT NULL,
    subject  TEXT    NOT NULL,
    shared   BOOLEAN NOT NULL,
    tries    INTEGER NOT NULL,
    state    TEXT    NOT NULL,
    seed     BLOB    NOT NULL
);
CREATE INDEX tasks_class ON tasks (class);

-- A pupil's player is empty once their browser has taken another place in the class.
CREATE TABLE pupils (
    id         TEXT NOT NULL PRIMARY KEY,
    class      TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player     TEXT NOT NULL,
    name       TEXT NOT NULL,
    place_hash TEXT NOT NULL
);
CREATE INDEX pupils_class ON pupils (class);
CREATE INDEX pupils_player ON pupils (player);
CREATE INDEX pupils_place ON pupils (place_hash);

-- The large columns come last, so that SQLite need not read past them for the board.
CREATE TABLE workbooks (
    pupil     TEXT     NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task      TEXT     NOT NULL REFERENCES tasks ON DELETE CASCADE,
    active_at DATETIME NOT NULL,
    doing     TEXT     NOT NULL,
    asking    BOOLEAN  NOT NULL,
    revision  INTEGER  NOT NULL,
    run       BLOB     NOT NULL,
    crosses   BLOB     NOT NULL,
    bench     BLOB     NOT NULL,
    PRIMARY KEY (pupil, task)
);
CREATE INDEX workbooks_task ON workbooks (task);

CREATE TABLE hand_ins (
    pupil    TEXT     NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task     TEXT     NOT NULL REFERENCES tasks ON DELETE CASCADE,
    try      INTEGER  NOT NULL,
    given_at DATETIME NOT NULL,
    points   INTEGER  NOT NULL,
    out_of   INTEGER  NOT NULL,
    paper    BLOB     NOT NULL,
    PRIMARY KEY (pupil, task, try)
);
CREATE INDEX hand_ins_task ON hand_ins (task);
