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
	fmt.Fprintf(out, "version %d\n", r.version())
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
		fmt.Fprintln(out, event)
	}
	if r.End != NoEnd {
		fmt.Fprintf(out, "%d end\n", r.End)
	}
	return out.Flush()
}

// IsExact reports whether the recording needs version 3 of the format.
func (r Recording) IsExact() bool { return r.version() == exactVersion }

// version returns the lowest version of the format that holds the recording.
func (r Recording) version() int {
	if r.CountsPolls() {
		return exactVersion
	}
	version := keysVersion
	for _, event := range r.Events {
		version = max(version, event.version())
	}
	return version
}
