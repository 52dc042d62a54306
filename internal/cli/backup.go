package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/atomicfile"
	"github.com/vivarium/vivarium/internal/store"
)

type backupCmd struct {
	storeFlags
	File string `arg:"" help:"The file to write, or - for standard output."`
}

func (backupCmd) Help() string {
	return "It works while the server runs, and restores into any kind of store.\n\nExample:\n\n\tvivarium backup monday.backup"
}

func (c *backupCmd) Run(ctx context.Context, con *console) error {
	if err := errors.Join(c.checkNotInUse(c.File), c.checkExists()); err != nil {
		return err
	}
	return c.use(ctx, func(s *store.Store) error {
		backup, err := s.Backup(ctx)
		if err != nil {
			return err
		}
		defer backup.Close()
		if err := con.write(c.File, backup.Write); err != nil {
			return err
		}
		if c.File != standardStream {
			con.printf("Backed up %s from %s\n", describeBackup(backup), s)
		}
		return nil
	})
}

// checkExists keeps a mistyped --data from replacing a good backup with an empty one.
func (c *backupCmd) checkExists() error {
	if c.DatabaseURL == store.Memory && c.ScoresFile == "" {
		return errors.New("a server in memory keeps nothing that can be backed up")
	}
	if path, missing := c.missingScores(); missing {
		return fmt.Errorf("there is nothing to back up in %s; name the server's data with --data or --database-url", path)
	}
	return nil
}

func describeBackup(b *store.Backup) string {
	return fmt.Sprintf("%s, %s and %s", english.Plural(b.Scores, "score", ""), english.Plural(b.Replays, "replay", ""),
		english.Plural(b.Documents, "saved lab, world or run", "saved labs, worlds and runs"))
}

type restoreCmd struct {
	storeFlags
	File string `arg:"" help:"The backup, or - for standard input."`
}

func (restoreCmd) Help() string {
	return "What the store held until now is first backed up in the data directory.\n\nExample:\n\n\tvivarium restore monday.backup"
}

func (c *restoreCmd) Run(ctx context.Context, con *console) error {
	file, err := con.open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	backup, err := store.ReadBackup(ctx, file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	defer backup.Close()

	return c.use(ctx, func(s *store.Store) error {
		if err := c.keepPresent(ctx, con, s); err != nil {
			return fmt.Errorf("nothing was restored, as the present data could not be backed up first: %w", err)
		}
		if err := s.Restore(ctx, backup); err != nil {
			return err
		}
		con.printf("Restored %s to %s\n", describeBackup(backup), s)
		return nil
	})
}

// keepPresent makes restoring the wrong file a mistake that can be undone.
func (c *restoreCmd) keepPresent(ctx context.Context, con *console, s *store.Store) error {
	present, err := s.Backup(ctx)
	if err != nil {
		return err
	}
	defer present.Close()
	if present.Scores+present.Replays+present.Documents == 0 {
		return nil
	}
	dir, err := c.dir()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	path := filepath.Join(dir, "before-restore-"+time.Now().Format("20060102-150405.000")+".backup")
	if err := atomicfile.Write(path, present.Write); err != nil {
		return err
	}
	con.printf("Kept the present data in %s\n", path)
	return nil
}
