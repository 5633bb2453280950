package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/autopilot"
	"bgisnake/internal/c"
	"bgisnake/internal/coverage"
	"bgisnake/internal/explore"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// The autopilot knows how to play a listing, so exploring only has to find what a copy has added.
var (
	effortForAListing = explore.Effort{Work: 200e6, Runs: 16}
	effortForAnother  = explore.Effort{Work: 1500e6, Runs: 150}
)

// generatedTrials is for sides that are built.
func (cc *compareCommand) generatedTrials(ctx context.Context) (trials []trial, err error) {
	games := 100
	if cc.build.DOS != nil && cc.game == "" { // such a program may draw for seconds in DOSBox
		games = 10
	}
	explorer := &explore.Explorer{Targets: cc.targets(), Effort: effortForAnother}
	explorer.Series = explore.Series{Seed: cc.seed(), Listing: cc.game, Keys: cc.testedKeys()}
	explorer.OnProgress = func(share float64) { cc.bar.showExploring(share) }
	if cc.game != "" {
		explorer.Effort = effortForAListing
	}
	if cc.game != "" && !cc.sides[1].isPort() { // two copies may both have a title
		program, err := cc.leaderProgram(ctx, explorer.Setup(0))
		if err != nil {
			return nil, err
		}
		explorer.Opening = explorer.FindOpening(ctx, program)
	}
	for i := range cmp.Or(cc.games, games) {
		name := fmt.Sprintf("generated game %d of seed %d", i+1, explorer.Seed)
		t := trial{name: name, game: cc.game, isGenerated: true}
		t.recording = func(ctx context.Context) (recording.Recording, error) { return cc.generate(ctx, explorer, i) }
		trials = append(trials, t)
	}
	return trials, nil
}

func (cc *compareCommand) generate(ctx context.Context, e *explore.Explorer, index int) (recording.Recording, error) {
	const exploredEvery, firstExplored = 10, 10 // of a listing's games
	canExplore := len(e.Targets) > 0
	switch {
	case canExplore && cc.game == "":
		return e.Game(ctx, index)
	case canExplore && index >= firstExplored && index%exploredEvery == 0:
		return e.Game(ctx, index/exploredEvery)
	case cc.game != "":
		return e.Vary(index, autopilot.Generate(cc.game, e.Seed, index)), nil
	}
	program, err := cc.leaderProgram(ctx, e.Setup(index))
	if err != nil {
		return recording.Recording{}, err
	}
	return e.Series.Game(ctx, index, program), nil
}

func (cc *compareCommand) leaderProgram(ctx context.Context, setup recording.Setup) (machine.Program, error) {
	return cc.compareSide(cc.leader(), nil).Program(ctx, setup, nil)
}

// targets returns the sources that can be traced, each once, in an order that does not depend on that of the sides.
func (cc *compareCommand) targets() (targets []explore.Target) {
	var programs []*c.Program
	for _, b := range cc.builders() {
		program := b.traceable(cc.game)
		if program != nil {
			programs = append(programs, program)
		}
	}
	slices.SortFunc(programs, func(a, b *c.Program) int { return compareSources(a.Program, b.Program) })
	programs = slices.CompactFunc(programs, func(a, b *c.Program) bool { return a.Code == b.Code })
	for _, program := range programs {
		targets = append(targets, cc.target(program))
	}
	return targets
}

func (cc *compareCommand) target(program *c.Program) (target explore.Target) {
	for _, location := range program.Locations() {
		target.IsOwn = append(target.IsOwn, location.Line != 0)
	}
	target.Program = func(
		ctx context.Context, setup recording.Setup, tracer *coverage.Tracer, timeout time.Duration,
	) machine.Program {
		return cc.traced(ctx, program, setup, tracer, timeout)
	}
	return target
}

// traced returns a program for a run that nobody sees.
func (cc *compareCommand) traced(
	ctx context.Context, program *c.Program, setup recording.Setup, tracer *coverage.Tracer, timeout time.Duration,
) machine.Program {
	options := cc.runOptions(program, setup).Unseen()
	options.Tracer, options.Timeout = tracer, timeout
	return program.OnMachine(ctx, options)
}

// testedKeys returns the keys that either source tests for, without those that the autopilot presses anyway.
func (cc *compareCommand) testedKeys() (keys []bios.Key) {
	for _, b := range cc.builders() {
		keys = append(keys, b.TestedKeys()...)
	}
	keys = slices.DeleteFunc(keys, func(key bios.Key) bool { return autopilot.IsControl(cc.game, key) })
	slices.Sort(keys)
	return slices.Compact(keys)
}
