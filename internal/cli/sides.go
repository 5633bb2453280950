package cli

import (
	"cmp"
	"context"
	"fmt"

	"bgisnake/internal/c"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/c/source"
	"bgisnake/internal/calllog"
	"bgisnake/internal/compare"
	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A side is one of the two programs of a comparison.
type side struct {
	*builder        // nil for the port
	label    string // for a picture or a line of its own
	name     string // as a sentence has it
}

func (s side) isPort() bool { return s.builder == nil }

func (s side) inDOS() bool { return !s.isPort() && s.options.DOS != nil }

// builders returns those of the sides that are sources.
func (cc *compareCommand) builders() []*builder {
	if cc.sides[1].isPort() {
		return []*builder{cc.sides[0].builder}
	}
	return []*builder{cc.sides[0].builder, cc.sides[1].builder}
}

func (cc *compareCommand) chooseSides(paths ...string) error {
	first, err := loadBuilder(paths, cc.build.Options)
	if err != nil {
		return err
	}
	isCopy := listing.CopyOf(first.Program) != ""
	switch {
	case cc.with != nil:
		err = cc.againstSource(first)
	case cc.build.DOS != nil && (cc.ownRun || !isCopy):
		err = cc.againstOwnRun(first)
	default:
		err = cc.againstPort(first)
	}
	if err != nil {
		return err
	}
	for i, s := range cc.sides {
		cc.pair.Sides[i] = cc.compareSide(s, nil)
	}
	return nil
}

func (cc *compareCommand) againstSource(first *builder) error {
	second, err := loadBuilder(cc.with, cc.build.Options)
	if err != nil {
		return err
	}
	cc.game = listing.CommonGame(first.Program, second.Program)
	cc.sides = [2]side{{first, "first", first.Path}, {second, "second", second.Path}}
	return nil
}

func (cc *compareCommand) againstOwnRun(first *builder) error {
	tc := cc.build.DOS
	second, err := newBuilder(first.file, c.Options{Compiler: &tc.Platform, Host: cc.build.Host})
	if err != nil {
		return err
	}
	// Both sides get the compiler's own fonts, so that a stand-in does not hide what else differs.
	cc.build.fonts.Folders = append(cc.build.fonts.Folders, tc.FontFolder())
	cc.game = listing.CopyOf(first.Program)
	cc.sides = [2]side{{first, "DOS", first.Path}, {second, "own run", "its own run"}}
	return nil
}

func (cc *compareCommand) againstPort(first *builder) error {
	cc.game = listing.NearestGame(first.Program)
	advice := "to compare it with another source use --with"
	if !cc.game.IsConsole() {
		advice += ", and with its own build by Turbo C, --dos"
	}
	if cc.game == "" {
		return fmt.Errorf("%s is neither game: it does not call initgraph as the board game does, "+
			"nor include windows.h as the console game does; %s", first.Path, advice)
	}
	if listing.CopyOf(first.Program) == "" {
		tell("%s is no copy of a listing, but is held against the port of the %s game; %s", first.Path, cc.game, advice)
	}
	label := "C"
	if cc.build.DOS != nil {
		label = "DOS"
	}
	cc.sides = [2]side{{first, label, first.Path}, {nil, "port", "the port"}}
	return nil
}

// compareSide takes a tracer for all its runs, or nil.
func (cc *compareCommand) compareSide(s side, tracer *coverage.Tracer) compare.Side {
	if s.isPort() {
		return compare.Port
	}
	program := func(ctx context.Context, setup recording.Setup, log calllog.Logger) (machine.Program, error) {
		program, err := s.build(ctx, setup.Game)
		if err != nil {
			return machine.Program{}, err
		}
		options := cc.runOptions(program, setup)
		options.Log, options.Tracer = log, tracer
		return program.OnMachine(ctx, options), nil
	}
	return compare.Side{Label: s.label, Program: program, LogsCalls: !s.inDOS(), Quick: !s.inDOS()}
}

// runOptions let every game start from fresh files.
func (cc *compareCommand) runOptions(program *c.Program, setup recording.Setup) c.RunOptions {
	options := c.RunOptions{Game: setup.Game, Scratch: true}
	options.CountMoves = listing.CountsMoves(program.Program, setup.Game)
	options.Seed = setup.Seed
	options.Fonts = cc.build.fonts
	options.OnNotice = notice
	options.AgainstDOS = cc.build.DOS != nil
	return options
}

func (cc *compareCommand) buildSides(ctx context.Context, game recording.Game) error {
	for _, b := range cc.builders() {
		if _, err := b.compile(ctx, game); err != nil {
			return err
		}
	}
	if err := cc.checkFallback(); err != nil {
		return err
	}
	for _, b := range cc.builders() {
		if _, err := b.build(ctx, game); err != nil {
			return err
		}
	}
	return nil
}

// compareSources puts two in an order that does not depend on which side each is.
func compareSources(a, b *source.Program) int {
	return cmp.Or(cmp.Compare(a.Code, b.Code), cmp.Compare(a.Path, b.Path))
}

// leader returns the side on which games are worked out before both play them. Until two sides
// differ either will do, so it is the faster one, chosen in a way that does not depend on their order.
func (cc *compareCommand) leader() side {
	first, second := cc.sides[0], cc.sides[1]
	switch {
	case second.isPort():
		return first
	case first.inDOS() != second.inDOS():
		return second
	case compareSources(second.Program, first.Program) < 0:
		return second
	}
	return first
}
