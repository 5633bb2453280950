package native

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"bgisnake/internal/c/child"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/machine"
)

// flushTime is how long a program gets to write out its files, once its run is over.
const flushTime = 2 * time.Second

// Run runs the program on a machine. The child process ends with the run.
func (e *Executable) Run(m *machine.Machine, options library.Options) error {
	ctx, kill := context.WithCancel(context.Background())
	defer kill()
	var stderr child.Output
	cmd := exec.CommandContext(ctx, e.path())
	cmd.Dir, cmd.Stderr = options.Disk.Folder, &stderr
	if options.Now.IsZero() {
		cmd.Env = append(os.Environ(), "TZ=UTC0")
	}
	in, inErr := cmd.StdoutPipe()
	out, outErr := cmd.StdinPipe()
	err := cmp.Or(inErr, outErr)
	if err == nil {
		err = child.Start(cmd)
	}
	if err != nil {
		return fmt.Errorf("%s: cannot start the program: %w", e.source.Path, err)
	}
	// A program that finds its pipe closed flushes its files and exits.
	hangUp := func() {
		in.Close()
		out.Close()
	}
	end := func() error {
		hangUp()
		defer time.AfterFunc(flushTime, kill).Stop()
		return cmd.Wait()
	}
	defer end() // also when the player unwinds the run

	session := library.NewSession(m, e.source, options, in, out)
	session.Locate = func(addresses ...library.Address) source.Place { return e.lines().locate(addresses) }
	if err := session.Serve(func() { hangUp(); time.AfterFunc(flushTime/4, kill) }); !errors.Is(err, library.ErrHungUp) {
		return err
	}
	if status := end(); status != nil && !cmd.ProcessState.Exited() {
		return session.Crashed(strings.TrimSpace(fmt.Sprintf("%v\n%.1000s", status, &stderr)))
	}
	return nil // by _exit, which skips the goodbye
}
