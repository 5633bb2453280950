package source

import (
	"slices"
	"strings"
)

// A BuildError is what a compiler has against a program, in terms of the user's files.
type BuildError struct {
	// Unlinked says that the program compiles, but uses something that it does not define.
	Unlinked bool
	// Place and Message are those of the first complaint.
	Place   Place
	Message string

	complaints []string
}

// Add adds a complaint, unless it is there or there are enough.
func (e *BuildError) Add(p *Program, place Place, message string) {
	if len(e.complaints) == 0 {
		e.Place, e.Message = place, message
	}
	complaint := p.Complaint(place, message)
	if !e.Full() && !slices.Contains(e.complaints, complaint) {
		e.complaints = append(e.complaints, complaint)
	}
}

// Full reports whether there are as many complaints as anyone would read.
func (e *BuildError) Full() bool { return len(e.complaints) >= 5 }

// Error returns the complaints, each on its own lines.
func (e *BuildError) Error() string { return strings.Join(e.complaints, "\n") }
