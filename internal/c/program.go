// Package c turns a C or C++ source into a program that a machine can run.
//
// Its folders are the stages on the way: source reads the file, listing recognises and
// repairs the forum listings, and then either dialect and native build it with the host's
// compiler, or dos builds it with the real Turbo C. library serves the calls of both.
package c

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/c/native"
	"bgisnake/internal/c/source"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/platform"
)

// Options say which program to make of a file, and with what.
type Options struct {
	// Unrevised leaves out the functions that a post gives again after its listing.
	Unrevised bool
	// AsIs leaves out the repairs that stand in for Turbo C 2.0's memory layout.
	AsIs bool
	// Compiler, if not nil, is the Turbo C whose ways a native build for DOS takes.
	Compiler *platform.Platform
	// DOS, if not nil, builds the program in place of the host's compiler.
	DOS *dos.TurboC
}

// A Reading is a program in a file, repaired and ready to be built.
type Reading struct {
	*source.Program
	// Restored is what the forum had eaten, and Repairs stand in for Turbo C 2.0's memory layout.
	Restored, Repairs []listing.Repaired
}

// Read returns the ways to read a file, the first to be tried first. The last is its listing without any prose.
func Read(file *source.File, options Options) (readings []Reading, err error) {
	programs, err := listing.Readings(file, !options.Unrevised)
	for i := range programs {
		p := &programs[i]
		reading := Reading{Program: p, Restored: listing.Repair(p, listing.Forum)}
		if !options.AsIs && options.DOS == nil {
			reading.Repairs = listing.Repair(p, listing.Memory)
		}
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
	// Notices are what the user should know about the build, such as what had to be changed for it.
	Notices []string

	run   func(*machine.Machine, library.Options) error
	close func()
	inDOS bool
	pace  *move.Pace // once it is measured
}

// Build builds the first reading of a file that compiles. The caller must call [Program.Close].
func Build(ctx context.Context, file *source.File, options Options) (*Program, error) {
	readings, err := Read(file, options)
	if err != nil {
		return nil, err
	}
	if reading, ok := asCPP(readings[len(readings)-1], options); ok {
		readings = append(readings, reading)
	}
	if options.DOS != nil {
		return buildInDOS(ctx, readings, options.DOS)
	}
	return buildFirst(readings, func(r Reading) (*Program, error) { return buildNative(ctx, r) })
}

// asCPP reads a C program as C++. Turbo C++ can be set to take every source so, and some that are named .c need that.
func asCPP(r Reading, options Options) (_ Reading, ok bool) {
	canBeCPP := options.DOS == nil || r.Platform == platform.TurboCPP3
	if r.Language != source.C || r.Platform == platform.WindowsConsole || !canBeCPP {
		return r, false
	}
	program := *r.Program
	program.Language = source.TurboCPP
	if options.Compiler == nil {
		program.Platform = platform.TurboCPP3
	}
	r.Program = &program
	return r, true
}

func buildNative(ctx context.Context, r Reading) (*Program, error) {
	name, err := native.CompilerName(ctx, r.Language)
	if err != nil {
		return nil, err
	}
	executable, err := native.Build(ctx, r.Program)
	if err != nil {
		return nil, err
	}
	return &Program{Reading: r, Builder: name, run: executable.Run, close: executable.Close}, nil
}

func buildInDOS(ctx context.Context, readings []Reading, tc *dos.TurboC) (*Program, error) {
	box, err := dos.Open(ctx, tc)
	if err != nil {
		return nil, err
	}
	program, err := buildFirst(readings, func(r Reading) (*Program, error) {
		executable, err := box.Build(ctx, r.Program)
		if err != nil {
			return nil, err
		}
		p := &Program{Reading: r, Builder: tc.Name, Notices: executable.Changes, inDOS: true}
		p.run, p.close = executable.Run, box.Close
		if r.Language != readings[0].Language {
			p.Notices = append(p.Notices, fmt.Sprintf("%s: %s refuses it as C; it was built as C++", r.Path, tc.Name))
		}
		return p, nil
	})
	if err != nil {
		box.Close()
	}
	return program, err
}

func buildFirst(readings []Reading, build func(Reading) (*Program, error)) (*Program, error) {
	var reported error
	for _, r := range readings {
		program, err := build(r)
		failure, isSources := errors.AsType[*source.BuildError](err)
		switch {
		case err == nil:
			return program, nil
		case !isSources:
			return nil, err
		case r.Language != readings[0].Language && reported != nil:
		// If a source file's listing lacks something, that stands in what was taken for prose.
		case reported == nil || !failure.Unlinked || !slices.Contains([]string{".c", ".cpp"}, strings.ToLower(filepath.Ext(r.Path))):
			reported = err
		}
	}
	return nil, reported
}

// Close deletes all that was made for the program.
func (p *Program) Close() { p.close() }
