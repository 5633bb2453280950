package machine

import "bgisnake/internal/recording"

// A Mistake is one that a program has made and DOS would let pass, such as a write past an array.
type Mistake struct {
	// Place is a file and a line.
	Place, What string
	// Step is how many the program had made.
	Step recording.Step
}

// String has the form of a compiler's warning.
func (m Mistake) String() string { return m.Place + ": warning: " + m.What }
