package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/c/source"
	"bgisnake/internal/recording"
)

// A trial is a game to compare. Its recording is made only when its turn comes.
type trial struct {
	name      string
	game      recording.Game
	recording func(context.Context) (recording.Recording, error)
	// isGenerated says that it counts polls, if at all, only to be in time with one side.
	isGenerated bool
}

func (cc *compareCommand) recordedTrials(ctx context.Context, args []string) (trials []trial, err error) {
	for _, words := range groupGameArguments(args) {
		path, err := findGame(ctx, words, recording.Setup{Game: cmp.Or(cc.game, recording.Board)})
		if err != nil {
			return nil, err
		}
		ofFile, err := cc.trialsOfFile(path)
		if err != nil {
			return nil, err
		}
		cc.inputs = append(cc.inputs, atomicfile.Use{Role: "the recording", Path: path})
		trials = append(trials, ofFile...)
	}
	return trials, nil
}

func (cc *compareCommand) trialsOfFile(path string) ([]trial, error) {
	first := cc.sides[0].Path
	rec, err := recording.LoadForProgram(path)
	if err != nil {
		return nil, cmp.Or(refuseSecondSource(first, path), err)
	}
	switch {
	case cc.game == "" && rec.Game != "":
		tell("%s is a recording of the %s game, but the sources are no copies of its listing, so a step is one delay",
			path, rec.Game)
		rec.Game = ""
	case cc.game == "":
	case rec.Game == "":
		return cc.trialsInDelays(path, rec), nil
	case rec.Game.IsConsole() != cc.game.IsConsole():
		return nil, otherGameError(path, rec.Game, first, cc.game)
	case rec.FairFood:
		tell("%s was played with --fair-food, which the posted listing lacks", path)
	}
	t := trial{name: path, game: rec.Game}
	t.recording = func(context.Context) (recording.Recording, error) { return rec, nil }
	return []trial{t}, nil
}

func otherGameError(keys string, recorded recording.Game, source string, played recording.Game) error {
	return fmt.Errorf("%s is a recording of the %s game, but %s is the %s game", keys, recorded, source, played)
}

// refuseSecondSource points to --with if a second whole program stands where a recording belongs.
func refuseSecondSource(first string, paths ...string) error {
	isProgram := func(path string) bool {
		_, err := source.Load(path)
		return err == nil
	}
	i := slices.IndexFunc(paths, isProgram)
	if i < 0 || !isProgram(first) {
		return nil
	}
	return fmt.Errorf("%s is a source, not a recording; to compare two sources: bgisnake compare %s --with %[1]s",
		paths[i], first)
}

// trialsInDelays is for a recording that names no game, when the sides count moves.
// It does not say which of two sources has made it, so it is played as the game of each.
func (cc *compareCommand) trialsInDelays(path string, rec recording.Recording) (trials []trial) {
	makers := []side{cc.leader()}
	if cc.with != nil {
		makers = cc.sides[:]
	}
	for _, maker := range makers {
		tell("%s names no game, so its steps are taken for the delays of %s, as run --keys does", path, maker.Path)
		t := trial{name: path, game: cc.game}
		t.recording = func(ctx context.Context) (recording.Recording, error) {
			program, err := maker.build(ctx, cc.game)
			if err != nil {
				return rec, err
			}
			setup := recording.Setup{Game: cc.game, Seed: rec.Seed}
			return program.InMoves(ctx, cc.runOptions(program, setup), rec.Bounded())
		}
		trials = append(trials, t)
	}
	return trials
}
