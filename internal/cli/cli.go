// Package cli is the bgisnake command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"bgisnake/internal/leftover"
	"bgisnake/internal/port"
	"bgisnake/internal/store"
)

// The exit statuses follow diff.
const (
	statusFine = iota
	statusDifferent
	statusTrouble
)

// errDifferent ends a command that has found and reported a difference.
var errDifferent = errors.New("different")

// Main runs the command in os.Args and returns its exit status.
func Main() int {
	// Signals end the context, so that every way out restores the terminal, keeps
	// the game and removes what was built. That goes for a closed pipe too.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	leftover.Sweep(os.TempDir())
	if data, err := store.Default(port.Score); err == nil {
		data.Sweep()
	}

	err := newRoot().ExecuteContext(ctx)
	switch {
	case err == nil:
		return statusFine
	case errors.Is(err, errDifferent):
		return statusDifferent
	case !errors.Is(err, syscall.EPIPE): // a reader such as head has had enough
		tell("%v", err)
	}
	return statusTrouble
}

func newRoot() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows starts the game
	root := newPlay()
	root.Use = "bgisnake [board|console|console-first]"
	root.Long = `bgisnake plays two snake games from Chinese programming forums exactly as they
ran: a Turbo C game for DOS (board) and a Win32 console game (console).
Without a command it plays the board game.

The exit status is 0 if all is well, 1 if compare finds a difference, and 2 for trouble.`
	root.Example = `  bgisnake
  bgisnake resume
  bgisnake play console --terminal
  bgisnake compare board-post.txt`
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SuggestionsMinimumDistance = 2
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(newPlay(), newResume(), newReplay(), newDemo(), newScores(), newCompare(), newRun())
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Example = "  source <(bgisnake completion bash)"
	}
	return root
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nFor help: %s --help", err, cmd.CommandPath())
}

// needs checks the number of arguments, and names what is missing.
func needs(what string, atMost int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 && what != "":
			return usageError(cmd, fmt.Errorf("%s needs %s", cmd.Name(), what))
		case len(args) > atMost:
			return usageError(cmd, fmt.Errorf("unexpected argument %q", args[atMost]))
		}
		return nil
	}
}

// commit is set by the linker in builds made with make.
var commit string

func version() string {
	if commit != "" {
		return commit
	}
	info, ok := debug.ReadBuildInfo()
	if ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
