-- +goose Up
SELECT pg_advisory_xact_lock(hashtext('vivarium_schema'));

-- One id of 2147483647 in the older server's table left none for the next score.
ALTER TABLE high_scores ALTER id TYPE bigint;
-- +goose StatementBegin
DO $$
DECLARE
    ids text := pg_get_serial_sequence('high_scores', 'id');
BEGIN
    IF ids IS NOT NULL THEN
        EXECUTE format('ALTER SEQUENCE %s AS bigint NO MAXVALUE', ids);
        PERFORM setval(ids, max(id)) FROM high_scores HAVING max(id) > coalesce(pg_sequence_last_value(ids), 0);
    END IF;
END $$;
-- +goose StatementEnd
