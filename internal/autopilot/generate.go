package autopilot

import (
	"context"
	"math/rand/v2"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

const (
	// A game that fills the board takes as long as a hundred others.
	firstFullBoard, fullBoardEvery = 9, 100
	firstRandom, randomEvery       = 8, 10
)

// Generate returns game number index of the endless series that seed stands for.
// The series wanders, eats, presses stray keys, pauses, dies in every way and fills the board.
func Generate(game recording.Game, seed crand.Seed, index int) recording.Recording {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(index)))
	setup := recording.Setup{Game: game, Seed: crand.Unseeded, Demo: true}
	if index > 0 {
		setup.Seed = crand.Seed(random.Uint32N(1 << 16))
	}
	switch {
	case index%fullBoardEvery == firstFullBoard:
		return FillBoard(setup)
	case index%randomEvery == firstRandom:
		return randomGame(setup, random)
	}
	w := &wanderer{Rand: random, game: game, ending: ending(index % int(endings)), life: 30 + random.IntN(250)}
	p := &pilot{plan: w.plan}
	if game != recording.Board {
		p.furtherGames = random.IntN(3)
	}
	return play(setup, p)
}

// IsControl reports whether a key does anything in a game. The generated games press all that do.
func IsControl(game recording.Game, key bios.Key) bool {
	isArrow := keyboard.IsArrow(key)
	switch {
	case game == recording.Board:
		return isArrow || key == bios.KeyP || key == bios.KeyEsc
	case game.IsConsole():
		return isArrow || key == bios.KeyEnter
	}
	return false
}

// randomGame presses keys blindly from the first step on, where a pilot would not.
func randomGame(setup recording.Setup, random *rand.Rand) recording.Recording {
	keys := slices.Concat(keyboard.Arrows, keyboard.Arrows, []bios.Key{bios.KeyP, bios.KeyEnter})
	rec := recording.Recording{Setup: setup}
	for ; rec.End < 40; rec.End += recording.Step(random.IntN(3)) {
		rec.Events = append(rec.Events, recording.Press(rec.End, keys[random.IntN(len(keys))]))
	}
	played, _ := port.Play(context.Background(), setup, machine.NewScript(rec)) // a script returns no error but ErrStop
	return played.Game
}
