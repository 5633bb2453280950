package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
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
	trace    bool
	png, gif string
	from, to recording.Step // of the trace and the GIF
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
	return atomicfile.CheckAll(inputs, []atomicfile.Use{{Role: "--record", Path: record}, {Role: "--png", Path: f.png}, {Role: "--gif", Path: f.gif}})
}

// A shot says how a run's pictures are exported.
type shot struct {
	view  image.Rectangle
	scale int
	// time returns when a picture appears in a GIF.
	time func(machine.Picture) time.Duration
}

// write runs a program once for all that was asked for.
func (f *exportFlags) write(ctx context.Context, program machine.Program, player machine.Player, s shot) (m *machine.Machine, err error) {
	var last export.LastPicture
	run := func(gif io.Writer) error {
		animation, out := export.NewGIF(gif, s.view, s.scale), bufio.NewWriter(os.Stdout)
		var observers machine.Observers
		if f.trace {
			observers.OnFrame = func(_ *machine.Machine, frame machine.Frame) (err error) {
				if frame.Step >= f.from {
					_, err = fmt.Fprintln(out, frame)
				}
				return err
			}
		}
		var end time.Duration
		if f.png != "" || gif != nil {
			observers.OnPicture = func(m *machine.Machine, picture machine.Picture) error {
				if err := last.Observe(m, picture); err != nil || gif == nil {
					return err
				}
				end = s.time(picture)
				return animation.Add(m.Screen.Picture(), end)
			}
		}
		m, err = machine.Run(ctx, program, player, observers)
		if err = cmp.Or(err, out.Flush()); err != nil || gif == nil {
			return err
		}
		return cmp.Or(animation.Add(last.Picture(m), end), animation.Finish())
	}
	if f.gif == "" {
		err = run(nil)
	} else {
		err = atomicfile.Write(f.gif, run)
	}
	if err != nil || f.png == "" {
		return m, err
	}
	return m, export.PNG(f.png, export.Part(last.Picture(m), s.view, s.scale))
}
