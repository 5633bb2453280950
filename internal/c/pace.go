package c

import (
	"context"
	"time"

	"bgisnake/internal/c/listing"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// NextPictureTime finds out how long the picture that a recording ends on will stand if no key comes,
// by running ahead unseen on scratch files. It returns 0 if no other picture follows soon.
func (p *Program) NextPictureTime(ctx context.Context, options RunOptions, rec recording.Recording) time.Duration {
	const lookAhead = 1 << 15 // steps: as many delays as an int can count
	end := rec.End
	rec.End += lookAhead
	var last machine.Picture
	var stands time.Duration
	observe := func(_ *machine.Machine, picture machine.Picture) error {
		switch {
		case picture.Fingerprint == last.Fingerprint:
		case picture.Step > end:
			stands = picture.At - last.At
			return machine.ErrStop
		default:
			last = picture
		}
		return nil
	}
	program := p.OnMachine(ctx, options.Unseen())
	// Trouble will show in the run itself.
	_, _ = machine.Run(ctx, program, machine.NewScript(rec), machine.Observers{OnPicture: observe})
	return stands
}

// Simplify is [machine.Simplify], unseen. It gives up after a few seconds, and goes on if ctx has ended,
// since a person may have left the game by Ctrl-C.
func (p *Program) Simplify(ctx context.Context, options RunOptions, rec recording.Recording) recording.Recording {
	const timeout = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	return machine.Simplify(ctx, p.OnMachine(ctx, options.Unseen()), rec)
}

// InMoves plays a recording whose steps are delays, unseen, and returns it as one of options.Game.
func (p *Program) InMoves(
	ctx context.Context, options RunOptions, rec recording.Recording,
) (recording.Recording, error) {
	setup := recording.Setup{Game: options.Game, Seed: options.Seed}
	if !listing.CountsMoves(p.Program, options.Game) {
		rec.Setup = setup
		return rec, nil
	}
	return p.Pace(ctx, options).Recount(ctx, p.countingDelays(options.Unseen()), rec, setup)
}
