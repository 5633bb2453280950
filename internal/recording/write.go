package recording

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/crand"
)

// Save writes the recording to a file, whole or not at all.
func (r Recording) Save(path string) error { return atomicfile.Write(path, r.Write) }

// Write writes the recording in the .keys format.
func (r Recording) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	version := keysVersion
	if slices.ContainsFunc(r.Events, func(e Event) bool { return e.IsMouse }) {
		version = mouseVersion
	}
	fmt.Fprintf(out, "version %d\n", version)
	if r.Game != "" {
		fmt.Fprintf(out, "game %s\n", r.Game)
	}
	if r.Seed != crand.Unseeded {
		fmt.Fprintf(out, "seed %d\n", r.Seed)
	}
	if r.FairFood {
		fmt.Fprintln(out, "fair-food")
	}
	if r.Speed != 0 {
		fmt.Fprintf(out, "speed %d\n", r.Speed.Milliseconds())
	}
	if r.Demo {
		fmt.Fprintln(out, "demo")
	}
	for _, event := range r.Events {
		fmt.Fprintf(out, "%d %v\n", event.Step, event.Input)
	}
	if r.End != NoEnd {
		fmt.Fprintf(out, "%d end\n", r.End)
	}
	return out.Flush()
}

// String returns the input as a line of the .keys format has it after the step.
func (i Input) String() string {
	if name, ok := keyNames[i.Key]; ok {
		return name
	}
	if !i.IsMouse {
		return fmt.Sprintf("0x%04x", uint16(i.Key))
	}
	text := fmt.Sprintf("mouse %d %d", i.X, i.Y)
	for button, name := range buttonNames {
		if i.Buttons&(1<<button) != 0 {
			text += " " + name
		}
	}
	return text
}
