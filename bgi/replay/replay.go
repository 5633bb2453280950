// Package replay runs a Turbo C style program in Go with no window, against a .keys file.
//
// It counts steps and takes frames as "bgisnake run --keys" does for a program in C,
// so a port can be held against its original.
package replay

import (
	"context"
	"errors"
	"image"
	"strings"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Result is what a program has shown.
type Result struct {
	// Frames is in the .frames format, as --trace prints it.
	Frames string
	// GraphicsFrames is Frames without the blank screens, as --graphics-only prints it.
	// It is for a program that has text screens in C.
	GraphicsFrames string
	// Picture is the last one that a player saw, as --png saves it.
	Picture *image.Paletted
}

// Run gives a program the keys of a .keys file, at full speed. The screen starts in
// graphics mode, the file's seed has gone to [bios.BIOS.Srand], and a step is one delay.
//
// It returns when the program does. If the file ends first, or the program waits for a key
// that the file does not have, the program is unwound from that call, and its deferred calls run.
// A file without an end line ends 100,000 steps after its last key.
func Run(keysFile string, program func(*bgi.Screen, *bios.BIOS)) (Result, error) {
	rec, err := recording.LoadForProgram(keysFile)
	if err != nil {
		return Result{}, err
	}
	main := func(m *machine.Machine) error {
		m.Screen.SetMode(screen.Graphics)
		m.BIOS.Srand(uint16(rec.Seed))
		program(m.Screen.BGI, m.BIOS)
		return nil
	}
	var frames, graphicsFrames strings.Builder
	trace := export.Trace{Output: &frames}
	graphicsTrace := export.Trace{Output: &graphicsFrames, GraphicsOnly: true}
	var last export.LastPicture
	observers := machine.Observers{
		OnFrame: func(m *machine.Machine, frame machine.Frame) error {
			return errors.Join(trace.Observe(m, frame), graphicsTrace.Observe(m, frame))
		},
		OnPicture: last.Observe,
	}
	script := machine.NewScript(rec.Bounded())
	m, err := machine.Run(context.Background(), machine.Program{Main: main}, script, observers)
	return Result{Frames: frames.String(), GraphicsFrames: graphicsFrames.String(), Picture: last.Picture(m)}, err
}
