// Package explore generates games for programs whose rules it does not know.
//
// A game is a seeded list of keys, each some moves after the one before. How many steps a move
// takes, and how many pass before the program takes a key, is found by playing them to the program.
package explore

import (
	"context"
	"math/rand/v2"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

var (
	arrows   = []bios.Key{bios.KeyUp, bios.KeyLeft, bios.KeyDown, bios.KeyRight}
	menuKeys = []bios.Key{bios.KeyEnter, bios.KeySpace, keyOne, bios.KeyEnter}
)

const keyOne bios.Key = 0x0231

// A Series is an endless series of games.
type Series struct {
	Seed crand.Seed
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
	if index == 0 {
		return recording.Setup{Seed: crand.Unseeded}
	}
	return recording.Setup{Seed: crand.Seed(s.random(index).Uint32N(1 << 16))}
}

// Game plays game number index to a program that has its setup, and returns it as a recording.
// If the program fails or ends early, the recording still has all the keys, since another may go on.
func (s Series) Game(ctx context.Context, index int, program machine.Program) recording.Recording {
	p := newPlayer(s.plan(index))
	// Trouble will show when the recording is played.
	m, _ := machine.Run(ctx, program, p, machine.Observers{OnPicture: p.observe})
	rec := p.recording(m)
	rec.Setup = s.Setup(index)
	return rec
}

// A plan is a game before it has been fitted to a program.
type plan struct {
	presses []press
	// budget bounds the steps that are costly: those that draw, or in which a key waits to be taken.
	budget int
}

// A press is a key that comes some moves after the one before.
type press struct {
	moves int
	key   bios.Key
}

// plan has keys that get through menus, and then arrows and the tested keys. The first game, and every
// tenth after it, is a long one: it watches the opening before it presses a key, and leaves more time between them.
func (s Series) plan(index int) plan {
	const keys, longEvery = 60, 10
	watching, longestGap, budget := 0, 8, 600
	if index%longEvery == 0 {
		watching, longestGap, budget = 400, 64, 6000
	}
	random := s.random(index)
	withoutEsc := slices.DeleteFunc(slices.Clone(s.Keys), func(key bios.Key) bool { return key == bios.KeyEsc })
	presses := make([]press, keys)
	for i := range presses {
		presses[i].moves = 1 + random.IntN(longestGap)
		switch {
		case i <= index%4:
			presses[i].key = pick(random, menuKeys, menuKeys, withoutEsc)
		case i < keys*3/4:
			presses[i].key = pick(random, arrows, arrows, withoutEsc, withoutEsc, menuKeys)
		default:
			presses[i].key = pick(random, arrows, s.Keys, menuKeys)
		}
	}
	presses[0].moves = watching
	return plan{presses, budget}
}

// pick returns a key from one of some groups, so one that is given twice is twice as likely.
// The first group stands in for an empty one.
func pick(random *rand.Rand, groups ...[]bios.Key) bios.Key {
	group := groups[random.IntN(len(groups))]
	if len(group) == 0 {
		group = groups[0]
	}
	return group[random.IntN(len(group))]
}
