package explore

import (
	"context"
	"math/rand/v2"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A Series is an endless series of games.
type Series struct {
	Seed crand.Seed
	// Listing is the game whose moves the programs count, or "" if their steps are delays.
	Listing recording.Game
	// Keys are those that the programs test for.
	Keys []bios.Key
	// Opening is what [Series.Vary] presses first.
	Opening []recording.Event
}

func (s Series) random(index int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.Seed), uint64(index)))
}

// Setup returns that of game number index.
func (s Series) Setup(index int) recording.Setup {
	setup := recording.Setup{Game: s.Listing, Seed: crand.Unseeded}
	if index != 0 {
		setup.Seed = crand.Seed(s.random(index).Uint32N(1 << 16))
	}
	return setup
}

// Game plays game number index to a program that has its setup, and returns it as a recording.
// If the program fails or ends early, the recording still has all the keys, since another may go on.
func (s Series) Game(ctx context.Context, index int, program machine.Program) recording.Recording {
	rec, _ := newPlayer(s.plan(index)).play(ctx, program) // trouble will show when the recording is played
	return rec
}

const longEvery = 10

// plan returns a blind one. The first, and every tenth after it, is long:
// it watches the opening before it presses a key, and leaves more time between them.
func (s Series) plan(index int) plan {
	random := s.random(index)
	style := plainStyle(random, vocabulary{keys: s.Keys})
	watching, budget := 0, shortGame
	if index%longEvery == 0 {
		watching, style.longestGap, budget = 400, 64, longGame
	}
	actions := style.actions(1 + index%4)
	actions[0].moves = watching
	return plan{s.Setup(index), actions, budget}
}
