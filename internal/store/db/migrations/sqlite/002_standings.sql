-- +goose Up
-- The standings pass over many scores to see whose they are. With these they need not fetch each row,
-- which is slow in SQLite. PostgreSQL has no such indexes: it could not put the older server's longest names in one.
DROP INDEX high_scores_ranking;
CREATE INDEX high_scores_ranking ON high_scores (difficulty, verified, tuning, daily, score DESC, timestamp, id, player, username);
CREATE INDEX high_scores_by_player ON high_scores (verified, tuning, daily, player, difficulty, score DESC, timestamp);
CREATE INDEX high_scores_by_name ON high_scores (verified, tuning, daily, username, difficulty, score DESC, timestamp);
