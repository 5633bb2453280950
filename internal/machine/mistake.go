package machine

import (
	"slices"

	"bgisnake/internal/recording"
)

// A Mistake is one that a program has made and DOS would let pass, such as a write past an array.
type Mistake struct {
	// Location is a file and a line.
	Location, What string
	// Step is how many the program had made.
	Step recording.Step
	// Unset is the same for all reads of one variable that was never set, and "" for any other mistake.
	Unset string
}

// String has the form of a compiler's warning.
func (m Mistake) String() string { return m.Location + ": warning: " + m.What }

// Repeats reports whether a mistake has the line or the unset variable of an earlier one.
func (m Mistake) Repeats(earlier []Mistake) bool {
	return slices.ContainsFunc(earlier, func(other Mistake) bool {
		return other.Location == m.Location || m.Unset != "" && other.Unset == m.Unset
	})
}
