package compare

import (
	"cmp"
	"time"

	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Summary adds up games whose pictures have agreed.
type Summary struct {
	Games, Frames int
	Steps         recording.Step
	// Times are what each side has asked to pass.
	Times [2]time.Duration
	// OtherSound is the first game whose sound differs, and OtherEnd the first that the sides do not exit from alike.
	OtherSound, OtherEnd *Game
	// Failed is how many games both sides have hung or crashed in, and FirstFailed the first of them.
	Failed      int
	FirstFailed *Game

	pictures []screen.Fingerprint
}

// A Game is a result with a name.
type Game struct {
	Name string
	Result
}

// Add adds a game.
func (s *Summary) Add(game Game) {
	s.Games++
	s.Frames += game.Frames
	s.Steps += max(game.Outcomes[0].Steps, game.Outcomes[1].Steps)
	for i, outcome := range game.Outcomes {
		s.Times[i] += outcome.Time
	}
	for _, picture := range game.Pictures {
		s.pictures = addPicture(s.pictures, picture)
	}
	if s.OtherSound == nil && game.Tones[0] != game.Tones[1] {
		s.OtherSound = &game
	}
	if game.Failure != nil {
		s.Failed++
		s.FirstFailed = cmp.Or(s.FirstFailed, &game)
	}
	first, second := game.Outcomes[0], game.Outcomes[1]
	exitAlike := first.Exited == second.Exited && (!first.Exited || first.Keys == second.Keys)
	if s.OtherEnd == nil && !exitAlike {
		s.OtherEnd = &game
	}
}

// Pictures returns how many different pictures the games have shown, up to [FewPictures].
func (s *Summary) Pictures() int { return len(s.pictures) }
