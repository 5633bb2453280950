package dos

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"bgisnake/internal/c/child"
	"bgisnake/internal/c/library"
	"bgisnake/internal/leftover"
)

//go:embed recorder
var recorder embed.FS

// The scratch folder has two drives: C: for the program's files, and Y: for the compiler, the recorder and the way to the host.
const programDrive, toolDrive = "program", "tools"

// configuration has no text of the user's in it: DOSBox starts in the scratch folder.
// Once the drives are there, secure mode takes away the means to mount more.
const configuration = `[sdl]
output=surface
[dosbox]
machine=svga_s3
[render]
frameskip=10
[cpu]
core=dynamic
cycles=fixed 1000000
[mixer]
nosound=true
[midi]
mpu401=none
mididevice=none
[sblaster]
sbtype=none
oplmode=none
[speaker]
pcspeaker=false
tandy=off
disney=false
[joystick]
joysticktype=none
[serial]
serial1=disabled
serial2=disabled
serial3=disabled
serial4=disabled
[ipx]
ipx=false
[autoexec]
mount c ` + programDrive + `
mount y ` + toolDrive + `
config -securemode
y:
serve.bat
`

// serve builds the recorder, and then does one job after another, since a start of DOSBox takes a second.
const serve = `@echo off
path y:\;z:\
set TZ=UTC0
tcc -ml -w- -O -k -Iy:\ -Ly:\ record.c > build.log
if not exist record.exe exit
:next
y:\record
c:
rescan
y:
rescan
call job.bat
goto next
`

// A Box is a DOSBox with a scratch copy of Turbo C.
type Box struct {
	tc   *TurboC
	dir  string
	jobs int64 // ordered since it started

	kill   func()
	exited chan struct{} // nil while it is not running
	output child.Output
}

// Open starts DOSBox. The caller must call [Box.Close].
func Open(ctx context.Context, tc *TurboC) (*Box, error) {
	dir, err := leftover.MakeFolder()
	if err != nil {
		return nil, err
	}
	b := &Box{tc: tc, dir: dir}
	if err = b.furnish(); err == nil {
		err = b.start(ctx)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Close ends DOSBox and deletes its folder.
func (b *Box) Close() {
	b.stop()
	os.RemoveAll(b.dir)
}

func (b *Box) tool(name string) string { return filepath.Join(b.dir, toolDrive, name) }

// writeText writes a file on Y: with the line ends that Turbo C needs.
func (b *Box) writeText(name, text string) error {
	return os.WriteFile(b.tool(name), []byte(strings.ReplaceAll(text, "\n", "\r\n")), 0o600)
}

func recorderFile(name string) string {
	text, _ := fs.ReadFile(recorder, "recorder/"+name) // it is embedded
	return string(text)
}

func (b *Box) furnish() error {
	err := errors.Join(os.Mkdir(filepath.Join(b.dir, programDrive), 0o700), os.Mkdir(b.tool(""), 0o700),
		os.WriteFile(filepath.Join(b.dir, "dosbox.conf"), []byte(configuration), 0o600),
		b.tc.copyTo(b.tool(""), func(string) bool { return true }),
		b.writeText("SERVE.BAT", serve), b.writeText("CLIENT.C", library.Client()))
	for _, name := range []string{"record.c", "files.c", "video.c", "calls.h"} {
		err = cmp.Or(err, b.writeText(strings.ToUpper(name), recorderFile(name)))
	}
	return err
}

func findDOSBox() (string, error) {
	name := cmp.Or(os.Getenv("DOSBOX"), "dosbox")
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("--dos needs DOSBox, and %q is not a program here; install DOSBox 0.74, or name it in $DOSBOX", name)
	}
	return filepath.Abs(path)
}

func (b *Box) start(ctx context.Context) error {
	path, err := findDOSBox()
	if err = cmp.Or(err, b.writeText("DONE", ""), b.writeText("ORDERED", "")); err != nil {
		return err
	}
	lifetime, kill := context.WithCancel(context.Background())
	cmd := exec.CommandContext(lifetime, path, "-conf", "dosbox.conf", "-noconsole")
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.dir, &b.output, &b.output
	cmd.Env = append(os.Environ(), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "HOME="+b.dir)
	if err := child.Start(cmd); err != nil {
		kill()
		return fmt.Errorf("cannot start DOSBox: %w", err)
	}
	exited := make(chan struct{})
	b.kill, b.exited, b.jobs = kill, exited, 0
	go func() {
		_ = cmd.Wait() // whoever waits for it says what its end means
		close(exited)
	}()
	if err := b.awaitJob(ctx, buildTime); err != nil {
		b.stop()
		log, _ := os.ReadFile(b.tool("BUILD.LOG"))
		return fmt.Errorf("%s does not work in DOSBox: %w\n%.1000s", b.tc.Compiler, err, cmp.Or(strings.TrimSpace(strings.ReplaceAll(string(log), "\r", "")), b.output.String()))
	}
	return nil
}

func (b *Box) stop() {
	if b.exited != nil {
		b.kill()
		<-b.exited
		b.exited = nil
	}
}

// order starts a batch file.
func (b *Box) order(ctx context.Context, batch string) error {
	if b.exited == nil {
		if err := b.start(ctx); err != nil {
			return err
		}
	}
	b.jobs++
	return cmp.Or(b.writeText("JOB.BAT", batch), os.Truncate(b.tool("ORDERED"), b.jobs))
}

var errGone = errors.New("DOSBox has ended")

// awaitJob waits until the last job is done, and ends DOSBox if that takes too long.
func (b *Box) awaitJob(ctx context.Context, patience time.Duration) error {
	watchdog := child.Watch(patience, b.kill)
	defer watchdog.Stop()
	for {
		if info, err := os.Stat(b.tool("DONE")); err == nil && info.Size() > b.jobs {
			return nil
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-b.exited:
			if watchdog.Barked() {
				return fmt.Errorf("it took more than %v", patience)
			}
			return errGone
		case <-time.After(time.Millisecond):
		}
	}
}
