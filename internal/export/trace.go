package export

import (
	"fmt"
	"io"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Trace writes a run's frames in the .frames format.
type Trace struct {
	Output io.Writer
	From   recording.Step
	// GraphicsOnly leaves out text screens, and the blank ones that a port in Go has in their place.
	GraphicsOnly bool
}

// Observe is for [machine.Observers.OnFrame].
func (t Trace) Observe(m *machine.Machine, frame machine.Frame) error {
	isLeftOut := t.GraphicsOnly && !showsGraphics(m.Screen)
	if frame.Step < t.From || isLeftOut {
		return nil
	}
	_, err := fmt.Fprintln(t.Output, frame)
	return err
}

func showsGraphics(s *screen.Screen) bool { return s.Mode() == screen.Graphics && !s.IsBlank() }
