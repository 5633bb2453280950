package cli

import (
	"bufio"
	"context"
	"image"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// exportFlags ask for what a run showed, with no display.
type exportFlags struct {
	trace        bool
	graphicsOnly bool // in the trace
	png, gif     string
	from, to     recording.Step // of the trace and the GIF
}

func (f *exportFlags) add(cmd *cobra.Command) {
	f.to = recording.NoEnd
	cmd.Flags().BoolVar(&f.trace, "trace", false, "print each frame's step and checksum, with no display")
	addFileFlag(cmd, &f.png, "png", "save the last screen, with no display")
	addFileFlag(cmd, &f.gif, "gif", "save an animation, with no display")
	addFlag(cmd, &f.to, "to", "STEP", recording.ParseStep, "end a trace, a GIF or the run for a PNG at this step")
}

func (f *exportFlags) any() bool { return f.trace || f.png != "" || f.gif != "" }

// checkFiles applies the rule for all outputs to these, and to that of --record.
func (f *exportFlags) checkFiles(record string, inputs ...atomicfile.Use) error {
	if f.trace {
		inputs = append(inputs, atomicfile.Use{Role: "the trace", Path: os.Stdout.Name()})
	}
	outputs := []atomicfile.Use{
		{Role: "--record", Path: record}, {Role: "--png", Path: f.png}, {Role: "--gif", Path: f.gif},
	}
	return atomicfile.CheckAll(inputs, outputs)
}

// A camera says how a run's pictures are exported.
type camera struct {
	view  image.Rectangle
	scale int
	// time returns when the picture that is on the screen appears in a GIF.
	time func(*machine.Machine) time.Duration
}

// write runs a program once for all that was asked for. One that nobody ends is stopped, and that is said.
func (f *exportFlags) write(
	ctx context.Context, program machine.Program, player machine.Player, cam camera,
) (*machine.Machine, error) {
	e := exporter{exportFlags: f, camera: cam, lines: bufio.NewWriter(os.Stdout)}
	var err error
	if f.gif == "" {
		err = e.run(ctx, program, player)
	} else {
		err = atomicfile.Write(f.gif, func(file io.Writer) error {
			e.animation = export.NewGIF(file, cam.view, cam.scale)
			return e.run(ctx, program, player)
		})
	}
	if err != nil || f.png == "" {
		return e.m, err
	}
	return e.m, export.PNG(f.png, export.Part(e.lastPicture(), cam.view, cam.scale))
}
