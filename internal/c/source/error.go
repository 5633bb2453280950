package source

import (
	"slices"
	"strings"
)

// A BuildError is what a compiler has against a program, in terms of the user's files.
type BuildError struct {
	// Unlinked says that the program compiles, but uses something that it does not define.
	Unlinked bool
	// Location and Message are those of the first complaint.
	Location Location
	Message  string

	complaints []string
}

// Add adds a complaint, unless it is there or there are enough.
func (e *BuildError) Add(p *Program, location Location, message string) {
	e.AddAt(p, location, 0, message)
}

// AddAt is [BuildError.Add] for a complaint with a column, as [Program.ComplaintAt] takes it.
func (e *BuildError) AddAt(p *Program, location Location, byteColumn int, message string) {
	if e.Full() {
		return
	}
	if len(e.complaints) == 0 {
		e.Location, e.Message = location, message
	}
	complaint := p.ComplaintAt(location, byteColumn, message)
	if !slices.Contains(e.complaints, complaint) {
		e.complaints = append(e.complaints, complaint)
	}
}

// AddDuplicate adds the complaint of a linker that has found a name defined in two units.
func (e *BuildError) AddDuplicate(p *Program, name string) {
	e.Add(p, p.FirstUse(name), name+" is defined in more than one source; all but one must declare it extern")
}

// Full reports whether there are as many complaints as anyone would read.
func (e *BuildError) Full() bool { return len(e.complaints) >= 5 }

// Error returns the complaints, each on its own lines.
func (e *BuildError) Error() string { return strings.Join(e.complaints, "\n") }
