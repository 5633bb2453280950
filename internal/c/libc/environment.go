package libc

import (
	"time"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/crand"
	"bgisnake/internal/platform"
)

// An Environment is all that the library needs from outside the program's memory.
type Environment struct {
	Platform platform.Platform
	Console  Console
	Disk     dosfile.Disk
	// Seed is given to srand before main. A program that never calls srand has 1.
	Seed crand.Seed
	// Now reads the program's clock.
	Now func() time.Time
	// Decode turns a file's name into UTF-8. If it is nil, names stay as they are.
	Decode func(string) string
	// Refuse ends the run with a message, to which it adds the place in the source.
	Refuse func(message string)
}

// A Console is the screen and the keyboard.
type Console interface {
	// Print writes as DOS does to CON. Text mode has already put a CR before each LF.
	Print([]byte)
	// ReadLine returns a line that DOS has edited and echoed. It ends in a bare LF.
	ReadLine() []byte
	// CPrint writes as conio.h does, in the window and its colours.
	CPrint([]byte)
	// Getch is conio.h's getch.
	Getch() byte
	// Ungetch is conio.h's ungetch.
	Ungetch(byte)
}
