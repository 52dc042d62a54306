package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2

	// How long a command may tidy up after Ctrl-C. One that is blocked on its
	// input never notices, so we do not wait for ever.
	commandGrace = time.Second
	serverGrace  = 20 * time.Second
)

var errInterrupted = errors.New("interrupted")

// usageError is a mistake in the command line that only its command can see.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Main runs one command line and returns its exit status.
func Main(args []string) int {
	con := &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	args = usualSpelling(args)
	command, err := parse(newParser(grammarFor(args), con), args)
	if err != nil {
		err = usageError{err}
	} else {
		err = runUntilInterrupted(command, con)
	}
	if err == nil {
		return exitDone
	}
	fmt.Fprintf(con.stderr, "vivarium: %v\n", err)
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailed
}

func newParser(grammar any, con *console) *kong.Kong {
	return kong.Must(grammar,
		kong.Name("vivarium"),
		kong.Description(description),
		kong.Writers(con.stdout, con.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
}

func runUntilInterrupted(command *kong.Context, con *console) error {
	ctx, stopListening := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stopListening()
	command.BindTo(ctx, (*context.Context)(nil))

	done := make(chan error, 1)
	go func() {
		err := command.Run(con)
		done <- cmp.Or(err, con.lost)
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		stopListening() // so that a second Ctrl-C kills at once
	}

	grace := commandGrace
	if command.Selected().Name == "serve" {
		grace = serverGrace
	}
	select {
	case err := <-done:
		if !errors.Is(err, context.Canceled) {
			return err
		}
	case <-time.After(grace):
	}
	return errInterrupted
}
