// Package c turns C or C++ sources into a program that a machine can run.
//
// source reads the files, and listing recognises and restores the forum listings. Then one of three builders
// takes over: builtin with our own compiler, native with the host's, or dos with the real Turbo C.
// library serves the calls of all three.
package c

import (
	"sync"

	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/c/source"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/platform"
)

// Options say which program to make of a file, and with what.
type Options struct {
	// Unrevised leaves out the functions that a post gives again after its listing.
	Unrevised bool
	// Host builds with the host's compiler even what the built-in one could.
	Host bool
	// Compiler, if not nil, is the Turbo C whose ways a program for DOS gets.
	Compiler *platform.Platform
	// DOS, if not nil, builds the program in place of any other compiler.
	DOS *dos.TurboC
}

// A Reading is a program in a file, restored and ready to be built.
type Reading struct {
	*source.Program
	// Restored is what the forum had eaten.
	Restored []listing.Restored
}

// Read returns the ways to read a file, the first to be tried first. The last is its listing without any prose.
func Read(file *source.File, options Options) (readings []Reading, err error) {
	programs, err := listing.Readings(file, !options.Unrevised)
	for i := range programs {
		p := &programs[i]
		reading := Reading{Program: p, Restored: listing.Restore(p)}
		switch {
		case p.Platform == platform.WindowsConsole:
		case options.DOS != nil:
			p.Platform = options.DOS.Platform
		case options.Compiler != nil:
			p.Platform = *options.Compiler
		case listing.IsBoard(p):
			p.Platform = platform.TurboC2 // whatever comments an editor has added
		}
		readings = append(readings, reading)
	}
	return readings, err
}

// A Program is a built program.
type Program struct {
	Reading
	// Builder names the compiler, such as "gcc 12" or "Turbo C 2.0".
	Builder string
	// IsBuiltIn says that it runs in the virtual machine.
	IsBuiltIn bool
	// Locations returns the line of each point that a tracer is told of. It is nil unless IsBuiltIn.
	Locations func() []source.Location
	// Refusal, if not nil, is why the host's compiler has built it in the place of the built-in one.
	Refusal error
	// BuildNotices are what the user should know about the build, such as what had to be changed for it.
	BuildNotices []string

	run   func(*machine.Machine, library.Options) error
	close func() // or nil
	inDOS bool

	measuring sync.Once
	pace      move.Pace

	buildingStandIn sync.Once
	standIn         *Program
}

// Close deletes all that was made for the program.
func (p *Program) Close() {
	if p.close != nil {
		p.close()
	}
}
