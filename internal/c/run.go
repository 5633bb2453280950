package c

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/crand"
	"bgisnake/internal/leftover"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/recording"
)

// RunOptions say how a program is run.
type RunOptions struct {
	library.Options
	// Game, if not "", is the game that the keys were meant for.
	Game recording.Game
	// CountMoves makes a step of each move, in place of each delay.
	CountMoves bool
	// Scratch gives the run a fresh copy of the files that the program names,
	// and throws it away afterwards. DOS always gets one.
	Scratch bool
}

// Unseen returns the options for another run, which leaves no trace: on scratch files, with no log and no notices.
func (o RunOptions) Unseen() RunOptions {
	o.Scratch = true
	o.Script, o.Log, o.Tracer, o.OnNotice = nil, nil, nil, nil
	return o
}

// OnMachine returns the program as something that a machine can run, in the current folder.
func (p *Program) OnMachine(ctx context.Context, options RunOptions) machine.Program {
	program := p.countingDelays(options)
	if options.CountMoves {
		program.NewRule = p.Pace(ctx, options).NewRule
	}
	return program
}

// Pace returns how the program spends a move. The first call runs it unseen to find out.
func (p *Program) Pace(ctx context.Context, options RunOptions) move.Pace {
	p.measuring.Do(func() {
		options.Seed = crand.Unseeded
		p.pace = move.Measure(ctx, p.countingDelays(options.Unseen()))
	})
	return p.pace
}

func (p *Program) countingDelays(options RunOptions) machine.Program {
	options.OnlyEnter = options.Game.IsConsole() && listing.ReadsOnlyEnter(p.Program)
	main := func(m *machine.Machine) error { return p.runOn(m, options) }
	return machine.Program{Main: main, Platform: p.Platform, TimesWork: p.IsBuiltIn}
}

func (p *Program) runOn(m *machine.Machine, options RunOptions) error {
	folder, folderErr := filepath.Abs(options.Disk.Folder)
	beside, besideErr := filepath.Abs(filepath.Dir(p.Path))
	if err := errors.Join(folderErr, besideErr); err != nil {
		return err
	}
	options.Disk = dosfile.Disk{Folder: folder, Beside: beside}
	options.Fonts.Folders = append(slices.Clip(options.Fonts.Folders), beside)
	if !options.Scratch || p.inDOS {
		return p.run(m, options.Options)
	}

	scratch, err := leftover.MakeFolder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	literals, _ := p.Literals()
	options.Disk, err = options.Disk.Copy(scratch, literals)
	if err != nil {
		return err
	}
	return p.run(m, options.Options)
}
