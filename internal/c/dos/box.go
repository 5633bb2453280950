package dos

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"bgisnake/internal/c/child"
	"bgisnake/internal/c/library"
	"bgisnake/internal/leftover"
)

//go:embed recorder
var recorder embed.FS

// The scratch folder has two drives: C: for the program's files, and T: for the compiler,
// the recorder and the way to the host. Z: is DOSBox's own, and so is Y: in some of its forks.
const programDrive, toolDrive = "program", "tools"

// configuration has no text of the user's in it: DOSBox starts in the scratch folder.
// Once the drives are there, secure mode takes away the means to mount more.
// The last line is reached only if the batch file cannot be run.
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
mount t ` + toolDrive + `
config -securemode
t:
serve.bat
exit
`

// These files show how far a start of DOSBox has come.
const (
	driveMarker = "BGISNAKE.DRV" // the host leaves it on C:
	noDrive     = "NODRIVE"      // the batch file has not found that
	mounted     = "MOUNTED"      // it has
)

// serve checks the drives and builds the recorder.
// Then it does one job after another, since a start of DOSBox takes a second.
const serve = `@echo off
if exist c:\` + driveMarker + ` goto build
echo failed > ` + noDrive + `
exit
:build
echo ready > ` + mounted + `
path t:\;z:\
set TZ=UTC0
tcc -ml -w- -O -k -It:\ -Lt:\ record.c > build.log
if not exist record.exe exit
:next
t:\record
c:
rescan
t:
rescan
call job.bat
goto next
`

// A Box is a DOSBox with a scratch copy of Turbo C.
type Box struct {
	tc     *TurboC
	dir    string
	dosbox string // the path of the program
	jobs   int64  // ordered since it started

	kill   func()
	exited chan struct{} // nil while it is not running
}

// Open starts DOSBox. The caller must call [Box.Close].
func Open(ctx context.Context, tc *TurboC) (*Box, error) {
	dir, err := leftover.MakeFolder()
	if err != nil {
		return nil, err
	}
	b := &Box{tc: tc, dir: dir}
	err = b.install()
	if err == nil {
		err = b.startFirstThatServes(ctx)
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

func (b *Box) hasTool(name string) bool {
	_, err := os.Stat(b.tool(name))
	return err == nil
}

// writeText writes a file on T: with the line ends that Turbo C needs.
func (b *Box) writeText(name, text string) error {
	return os.WriteFile(b.tool(name), []byte(strings.ReplaceAll(text, "\n", "\r\n")), 0o600)
}

func recorderFile(name string) string {
	text, _ := fs.ReadFile(recorder, "recorder/"+name) // it is embedded
	return string(text)
}

func (b *Box) install() error {
	err := errors.Join(os.Mkdir(filepath.Join(b.dir, programDrive), 0o700), os.Mkdir(b.tool(""), 0o700),
		os.WriteFile(filepath.Join(b.dir, "dosbox.conf"), []byte(configuration), 0o600),
		b.tc.copyTo(b.tool(""), func(string) bool { return true }),
		b.writeText("SERVE.BAT", serve), b.writeText("CLIENT.C", library.Client()))
	for _, name := range []string{"record.c", "files.c", "video.c", "hardware.c", "idle.c", "calls.h"} {
		err = cmp.Or(err, b.writeText(strings.ToUpper(name), recorderFile(name)))
	}
	return err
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
func (b *Box) awaitJob(ctx context.Context, timeout time.Duration) error {
	watchdog := child.Watch(timeout, b.kill)
	defer watchdog.Stop()
	for {
		info, err := os.Stat(b.tool("DONE"))
		if err == nil && info.Size() > b.jobs {
			return nil
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-b.exited:
			if watchdog.Expired() {
				return fmt.Errorf("it took more than %v", timeout)
			}
			return errGone
		case <-time.After(time.Millisecond):
		}
	}
}
