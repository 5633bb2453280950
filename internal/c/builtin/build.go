// Package builtin builds a program with the built-in compiler, and runs it in the virtual machine.
//
// Its C library is that of the packages library, for the screen, the keyboard, the mouse and the clock, and libc,
// for the rest. It starts no process and never reads the time, so a run is the same on any machine under any load.
package builtin

import (
	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/cxx"
	"bgisnake/internal/c/libc"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// An Executable is a built program. It may run many times, also at once.
type Executable struct {
	// Notices are what the user should know about the build.
	Notices []string

	source  *source.Program
	program *vm.Program
}

// Build compiles and links a program.
// If the fault is the program's, the error is a [*source.BuildError], with the first complaint's place and message.
func Build(program *source.Program) (*Executable, error) {
	var units []cc.Unit
	for _, unit := range program.Units() {
		isCPP := program.LanguageOf(unit) != source.C
		units = append(units, cc.Unit{Name: source.PartName(unit.Part), Text: unit.Bytes, IsCPP: isCPP})
	}
	result, err := cc.Compile(units, cc.Options{Platform: program.Platform, Library: Library(program.Platform)})
	if err != nil {
		return nil, buildError(program, err)
	}
	e := &Executable{source: program, program: result.Program}
	if len(result.Extensions) > 0 {
		e.Notices = []string{extensionNotice(program, result.Extensions)}
	}
	return e, nil
}

// IsLarge reports whether the program has got the large memory model.
func (e *Executable) IsLarge() bool { return e.program.Large }

// Library returns the whole library of a compiler.
func Library(p platform.Platform) cc.Library {
	var whole cc.Library
	if p == platform.WindowsConsole {
		whole = windowsLibrary()
	} else {
		whole = dosLibrary(p)
	}
	classic := max(p, platform.TurboCPP3) // C++ may have the ways of Turbo C 2.0's library, which has no streams
	whole.CPPHeader = func(name string) (text, source string, ok bool) {
		text, ok = cxx.Header(classic, name)
		return text, cxx.Source(classic, name), ok
	}
	return whole
}

func dosLibrary(p platform.Platform) cc.Library {
	return cc.Library{
		Header: func(name string) (string, bool) {
			if text, ok := library.Header(p, name, libc.Prototypes(name)); ok {
				return text, true
			}
			return libc.Header(name)
		},
		Prelude: library.Prelude(),
		Source:  libc.Source + library.Variables(),
		Has:     func(name string) bool { return library.Has(p, name) || libc.Has(name) },
	}
}
