package dos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"bgisnake/internal/c/child"
)

// startTime is how long DOSBox may take to reach our batch file. It needs about a second.
var startTime = 10 * time.Second

// An unfitError says that a DOSBox cannot serve, whatever Turbo C it is given.
type unfitError struct{ path, reason, output string }

func (e *unfitError) Error() string {
	message := fmt.Sprintf("the DOSBox at %s cannot serve: %s; %s\n%s", e.path, e.reason, installAdvice, e.output)
	return strings.TrimSpace(message)
}

// startFirstThatServes tries each DOSBox that is installed. If none is fit, it says what is wrong with the first.
func (b *Box) startFirstThatServes(ctx context.Context) error {
	paths, firstErr := findDOSBoxes()
	for _, path := range paths {
		b.dosbox = path
		err := b.start(ctx)
		_, unfit := errors.AsType[*unfitError](err)
		if !unfit {
			return err
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

// start starts DOSBox, and waits until it is ready for a job.
func (b *Box) start(ctx context.Context) error {
	os.Remove(b.tool(mounted))
	os.Remove(b.tool(noDrive))
	marker := filepath.Join(b.dir, programDrive, driveMarker)
	defer os.Remove(marker)
	err := cmp.Or(os.WriteFile(marker, nil, 0o600), b.writeText("DONE", ""), b.writeText("ORDERED", ""))
	if err != nil {
		return err
	}
	var output sharedOutput
	if err := b.launch(&output); err != nil {
		return &unfitError{path: b.dosbox, reason: fmt.Sprintf("it does not start (%v)", err)}
	}
	if err := b.awaitDrives(ctx, &output); err != nil {
		b.stop()
		return err
	}
	if err := b.awaitJob(ctx, buildTime); err != nil {
		b.stop()
		log := cmp.Or(strings.TrimSpace(b.buildLog()), output.String())
		return fmt.Errorf("%s does not work in DOSBox: %w\n%.1000s", b.tc.Compiler, err, log)
	}
	return nil
}

func (b *Box) launch(output *sharedOutput) error {
	lifetime, kill := context.WithCancel(context.Background())
	cmd := exec.CommandContext(lifetime, b.dosbox, "-conf", "dosbox.conf", "-noconsole")
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.dir, output, output
	cmd.Env = append(os.Environ(), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "HOME="+b.dir)
	if err := child.Start(cmd); err != nil {
		kill()
		return err
	}
	exited := make(chan struct{})
	b.kill, b.exited, b.jobs = kill, exited, 0
	go func() {
		_ = cmd.Wait() // whoever waits for it says what its end means
		close(exited)
	}()
	return nil
}

// stagingBanner is in the first line that DOSBox Staging logs.
var stagingBanner = regexp.MustCompile(`(?i)dosbox[- ]staging,? version`)

// awaitDrives waits until our batch file runs and has found both drives. Turbo C has no part in that.
func (b *Box) awaitDrives(ctx context.Context, output *sharedOutput) error {
	const interval = 10 * time.Millisecond
	unfit := func(reason string) error { return &unfitError{b.dosbox, reason, output.lastLines()} }
	ended := false
	// Counting the intervals leaves out any time for which this process is suspended.
	for waited := time.Duration(0); ; waited += interval {
		switch {
		case stagingBanner.MatchString(output.String()):
			return &unfitError{path: b.dosbox, reason: "it is DOSBox Staging, which does not run without a window"}
		case b.hasTool(mounted):
			return nil
		case b.hasTool(noDrive):
			return unfit("it has not mounted drive C:")
		case ended:
			return unfit("it has ended at once, or has not mounted drive T:")
		case waited > startTime:
			return unfit(fmt.Sprintf("it has not run our batch file within %v", startTime))
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-b.exited:
			ended = true
		case <-time.After(interval):
		}
	}
}

// A sharedOutput is a process's output, which may be read while the process runs.
type sharedOutput struct {
	mutex  sync.Mutex
	output child.Output
}

func (o *sharedOutput) Write(p []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.output.Write(p)
}

func (o *sharedOutput) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.output.String()
}

// lastLines returns the end of the output, where a program says why it gives up.
func (o *sharedOutput) lastLines() string {
	const count = 3
	lines := strings.Split(strings.TrimSpace(o.String()), "\n")
	return fmt.Sprintf("%.1000s", strings.Join(lines[max(len(lines)-count, 0):], "\n"))
}
