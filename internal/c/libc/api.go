// Package libc is Borland's C library.
package libc

import (
	"errors"

	"bgisnake/internal/c/vm"
)

// ErrAborted is the end of a program that has called abort.
var ErrAborted = errors.New("the program has called abort")

// Source is the part of the library that is in C.
var Source string

// Header returns the text of a header.
func Header(name string) (text string, ok bool) { return "", false }

// Prototypes returns the declarations of this package's calls in a header.
func Prototypes(header string) string { return "" }

// Has reports whether there is a routine of this name.
func Has(name string) bool { return false }

// A Runtime is the library's state in one run.
type Runtime struct{ env Environment }

// New returns the library for one run.
func New(env Environment) *Runtime { return &Runtime{env} }

// Routine returns a call by its name.
func (r *Runtime) Routine(name string) (vm.Routine, bool) { return nil, false }

// Main runs the program.
func (r *Runtime) Main(m *vm.Machine) error {
	m.Call(m.Program.Globals["main"])
	return m.Err()
}

// Close flushes and closes the program's files.
func (r *Runtime) Close() {}
