package recording

import (
	"bufio"
	"fmt"
	"io"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/crand"
)

// Save writes the recording to a file, whole or not at all.
func (r Recording) Save(path string) error { return atomicfile.Write(path, r.Write) }

// Write writes the recording in the .keys format.
func (r Recording) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "version %d\ngame %s\n", Version, r.Game)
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
	for _, press := range r.Presses {
		if name, ok := keyNames[press.Key]; ok {
			fmt.Fprintf(out, "%d %s\n", press.Step, name)
		} else {
			fmt.Fprintf(out, "%d 0x%04x\n", press.Step, uint16(press.Key))
		}
	}
	if r.End != NoEnd {
		fmt.Fprintf(out, "%d end\n", r.End)
	}
	return out.Flush()
}
