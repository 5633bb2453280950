// Package c turns a C or C++ source into a program that a machine can run.
//
// Its folders are the stages on the way: source reads the file, listing recognises and
// repairs the forum listings, and then either dialect and native build it with the host's
// compiler, or dos builds it with the real Turbo C. library serves the calls of both.
package c

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/c/native"
	"bgisnake/internal/c/source"
	"bgisnake/internal/leftover"
	"bgisnake/internal/machine"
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
	Repairs []listing.Repaired
}

// Read returns the ways to read a file, the first to be tried first. The last is its listing without any prose.
func Read(file *source.File, options Options) (readings []Reading, err error) {
	programs, err := file.Readings(!options.Unrevised)
	for i := range programs {
		p := &programs[i]
		repairs := listing.Repair(p, listing.Forum)
		if !options.AsIs && options.DOS == nil {
			repairs = append(repairs, listing.Repair(p, listing.Memory)...)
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
		readings = append(readings, Reading{p, repairs})
	}
	return readings, err
}

// A Program is a built program.
type Program struct {
	Reading
	run   func(*machine.Machine, library.Options) error
	close func()
	inDOS bool
}

// Build builds the first reading of a file that compiles. The caller must call [Program.Close].
func Build(ctx context.Context, file *source.File, options Options) (*Program, error) {
	readings, err := Read(file, options)
	if err != nil {
		return nil, err
	}
	// Turbo C++ can be set to take every source for C++, and some that are named .c need that.
	if last := readings[len(readings)-1]; last.Language == source.C && last.Platform != platform.WindowsConsole && (options.DOS == nil || last.Platform == platform.TurboCPP3) {
		asCPP := *last.Program
		if asCPP.Language = source.TurboCPP; options.Compiler == nil {
			asCPP.Platform = platform.TurboCPP3
		}
		readings = append(readings, Reading{&asCPP, last.Repairs})
	}
	if options.DOS == nil {
		return buildFirst(readings, func(r Reading) (*Program, error) {
			executable, err := native.Build(ctx, r.Program)
			return &Program{Reading: r, run: executable.Run, close: executable.Close}, err
		})
	}
	box, err := dos.Open(ctx, options.DOS)
	if err != nil {
		return nil, err
	}
	program, err := buildFirst(readings, func(r Reading) (*Program, error) {
		executable, err := box.Build(ctx, r.Program)
		return &Program{Reading: r, run: executable.Run, close: box.Close, inDOS: true}, err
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

// RunOptions say how a program is run.
type RunOptions struct {
	library.Options
	Steps machine.StepRule
	// Scratch gives the run a fresh copy of the files that the program names, and throws it away afterwards. DOS always gets one.
	Scratch bool
}

// Unseen returns the options for a trial run that leaves no trace: on scratch files, with no sound and no notices.
func (o RunOptions) Unseen() RunOptions {
	o.Scratch, o.OnSound, o.OnNotice = true, nil, nil
	return o
}

// OnMachine returns the program as something that a machine can run, in the current folder.
func (p *Program) OnMachine(options RunOptions) machine.Program {
	program := p.onMachine(options)
	var once sync.Once
	var rounds int
	program.RoundsOfFirstMove = func(ctx context.Context) int {
		once.Do(func() { rounds = p.roundsOfFirstMove(ctx, options) })
		return rounds
	}
	return program
}

func (p *Program) onMachine(options RunOptions) machine.Program {
	options.OnlyEnter = listing.IsConsole(p.Program)
	return machine.Program{Platform: p.Platform, Steps: options.Steps, Main: func(m *machine.Machine) error {
		run := options.Options
		folder, folderErr := filepath.Abs(run.Disk.Folder)
		beside, besideErr := filepath.Abs(filepath.Dir(p.Path))
		if err := errors.Join(folderErr, besideErr); err != nil {
			return err
		}
		run.Disk = dosfile.Disk{Folder: folder, Beside: beside}
		run.Fonts.Folders = append(slices.Clip(run.Fonts.Folders), beside)
		if options.Scratch && !p.inDOS {
			scratch, err := leftover.MakeFolder()
			if err != nil {
				return err
			}
			defer os.RemoveAll(scratch)
			literals, _ := p.Literals()
			if run.Disk, err = run.Disk.Copy(scratch, literals); err != nil {
				return err
			}
		}
		return p.run(m, run)
	}}
}
