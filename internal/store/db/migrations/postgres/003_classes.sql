-- +goose Up
SELECT pg_advisory_xact_lock(hashtext('vivarium_schema'));

CREATE TABLE classes (
    id           text           NOT NULL PRIMARY KEY,
    teacher_hash text           NOT NULL UNIQUE,
    code_hash    text           NOT NULL UNIQUE,
    name         text           NOT NULL,
    joinable     boolean        NOT NULL,
    active_at    timestamptz(3) NOT NULL
);
CREATE INDEX classes_active ON classes (active_at);

CREATE TABLE tasks (
    id       text    NOT NULL PRIMARY KEY,
    class    text    NOT NULL REFERENCES classes ON DELETE CASCADE,
    position integer NOT NULL,
    title    text    NOT NULL,
    form     text    NOT NULL,
    subject  text    NOT NULL,
    shared   boolean NOT NULL,
    tries    integer NOT NULL,
    state    text    NOT NULL,
    seed     bytea   NOT NULL
);
CREATE INDEX tasks_class ON tasks (class);

-- A pupil's player is empty once their browser has taken another place in the class.
CREATE TABLE pupils (
    id         text NOT NULL PRIMARY KEY,
    class      text NOT NULL REFERENCES classes ON DELETE CASCADE,
    player     text NOT NULL,
    name       text NOT NULL,
    place_hash text NOT NULL
);
CREATE INDEX pupils_class ON pupils (class);
CREATE INDEX pupils_player ON pupils (player);
CREATE INDEX pupils_place ON pupils (place_hash);

-- The large columns come last, so that SQLite need not read past them for the board.
CREATE TABLE workbooks (
    pupil     text           NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task      text           NOT NULL REFERENCES tasks ON DELETE CASCADE,
    active_at timestamptz(3) NOT NULL,
    doing     text           NOT NULL,
    asking    boolean        NOT NULL,
    revision  bigint         NOT NULL,
    run       bytea          NOT NULL,
    crosses   bytea          NOT NULL,
    bench     bytea          NOT NULL,
    PRIMARY KEY (pupil, task)
);
CREATE INDEX workbooks_task ON workbooks (task);

CREATE TABLE hand_ins (
    pupil    text           NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task     text           NOT NULL REFERENCES tasks ON DELETE CASCADE,
    try      integer        NOT NULL,
    given_at timestamptz(3) NOT NULL,
    points   integer        NOT NULL,
    out_of   integer        NOT NULL,
    paper    bytea          NOT NULL,
    PRIMARY KEY (pupil, task, try)
);
CREATE INDEX hand_ins_task ON hand_ins (task);
