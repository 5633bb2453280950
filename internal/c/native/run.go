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
	cmd.Env = os.Environ()
	if options.Now.IsZero() {
		cmd.Env = append(cmd.Env, "TZ=UTC0")
	}
	if options.Disk.Scratch {
		free := e.confine(cmd, options)
		defer free()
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
	session.Locate = func(addresses ...library.Address) source.Location { return e.lines().locate(addresses) }
	err = session.Serve(func() {
		hangUp()
		time.AfterFunc(flushTime/4, kill)
	})
	status := end()
	if errors.Is(err, library.ErrHungUp) {
		if status == nil || cmd.ProcessState.Exited() {
			return nil // by _exit, which skips the goodbye
		}
		err = session.Crashed(status.Error())
	}
	// A failed assertion or an exception that nothing catches has said why.
	lastWords := strings.TrimSpace(stderr.String())
	if err != nil && lastWords != "" {
		return fmt.Errorf("%w\n%.1000s", err, lastWords)
	}
	return err
}

// confine keeps a command to its scratch folder, or says that it cannot. The result frees what that has taken.
func (e *Executable) confine(cmd *exec.Cmd, options library.Options) (free func()) {
	rules, err := rulesFor(options.Disk.Folder)
	if err != nil {
		if options.OnNotice != nil && e.source.Uses("fstream", "ifstream", "ofstream", "filesystem") {
			const notice = "%s runs as native code, and its streams can reach your files by absolute paths or .. (%v)"
			options.OnNotice(fmt.Sprintf(notice, e.source.Path, err))
		}
		return func() {}
	}
	const firstExtraDescriptor = "3"
	cmd.ExtraFiles = []*os.File{rules}
	cmd.Env = append(cmd.Env, library.RulesVariable+"="+firstExtraDescriptor)
	return func() { rules.Close() }
}
