-- The table starts as the older survival server made it, so that one of theirs is adopted with its rows.
CREATE TABLE IF NOT EXISTS high_scores (
    id               serial PRIMARY KEY,
    username         text,
    score            integer,
    time_survived    integer,
    threats_defeated integer,
    cells_placed     integer,
    timestamp        timestamptz,
    difficulty       text
);

SET LOCAL TIME ZONE 'UTC';
ALTER TABLE high_scores
    ALTER timestamp DROP DEFAULT,
    ALTER difficulty DROP DEFAULT;
ALTER TABLE high_scores
    ALTER username TYPE text USING coalesce(username, 'Player'),
    ALTER score TYPE integer USING coalesce(score, 0),
    ALTER time_survived TYPE integer USING coalesce(time_survived, 0),
    ALTER threats_defeated TYPE integer USING coalesce(threats_defeated, 0),
    ALTER cells_placed TYPE integer USING coalesce(cells_placed, 0),
    ALTER timestamp TYPE timestamptz(3) USING coalesce(timestamp::timestamptz, now()),
    ALTER difficulty TYPE text USING coalesce(lower(difficulty::text), 'normal');
ALTER TABLE high_scores
    ALTER username SET NOT NULL,
    ALTER score SET NOT NULL,
    ALTER time_survived SET NOT NULL,
    ALTER threats_defeated SET NOT NULL,
    ALTER cells_placed SET NOT NULL,
    ALTER timestamp SET NOT NULL,
    ALTER timestamp SET DEFAULT now(),
    ALTER difficulty SET NOT NULL,
    ALTER difficulty SET DEFAULT 'normal',
    ADD level      integer NOT NULL DEFAULT 0,
    ADD generation integer NOT NULL DEFAULT 0,
    ADD verified   boolean NOT NULL DEFAULT false,
    ADD tuning     text    NOT NULL DEFAULT '',
    ADD daily      text    NOT NULL DEFAULT '',
    ADD player     text    NOT NULL DEFAULT '',
    ADD run_id     text    NOT NULL DEFAULT '';
CREATE INDEX high_scores_ranking ON high_scores (difficulty, verified, tuning, daily, score DESC, timestamp, id);
CREATE INDEX high_scores_player ON high_scores (player) WHERE run_id <> '';
CREATE UNIQUE INDEX high_scores_run ON high_scores (run_id) WHERE run_id <> '';

-- Replays refer to runs, not to scores, because the scores may live in a score file.
CREATE TABLE replays (
    run_id text    NOT NULL PRIMARY KEY,
    player text    NOT NULL,
    score  integer NOT NULL,
    data   bytea   NOT NULL
);
CREATE INDEX replays_player ON replays (player);

CREATE TABLE documents (
    player   text           NOT NULL,
    name     text           NOT NULL,
    revision bigint         NOT NULL,
    saved_at timestamptz(3) NOT NULL,
    data     bytea          NOT NULL,
    PRIMARY KEY (player, name)
);
