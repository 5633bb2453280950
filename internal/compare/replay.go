package compare

import (
	"context"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A PictureObserver gets a screen that has a new picture, and the step at which that could first be seen.
// An error stops the program.
type PictureObserver func(*screen.Screen, recording.Step) error

// Replay plays a game to one side again, whatever the other shows.
// The observer gets the pictures that counted for the game's result, from the empty screen on.
// OnStep follows the first side.
func (p Pair) Replay(ctx context.Context, side int, result Result, observe PictureObserver) (Outcome, error) {
	rec := result.Recording
	program, err := p.Sides[side].Program(ctx, rec.Setup, nil)
	if err != nil {
		return Outcome{}, err
	}
	err = observe(screen.New(program.Platform), 0)
	if err != nil {
		return Outcome{}, err
	}
	observers := onNewPictures(program.Platform, result.pauses, func(s *screen.Screen, f timedPicture) error {
		if p.OnStep != nil && side == 0 {
			p.OnStep(f.step)
		}
		return observe(s, f.step)
	})
	script := machine.NewScript(Bounded(rec))
	m, err := machine.Run(ctx, program, script, observers)
	return outcomeOf(m, script), err
}
