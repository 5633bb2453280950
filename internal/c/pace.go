package c

import (
	"context"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// NextPictureTime finds out how long the picture that a recording ends on will stand if no key comes,
// by running ahead unseen on scratch files. It returns 0 if no other picture follows soon.
func (p *Program) NextPictureTime(ctx context.Context, options RunOptions, rec recording.Recording) (stands time.Duration) {
	const lookAhead = 1 << 15 // delays: as many as an int can count
	options.Steps = machine.EachDelay
	end := rec.End
	rec.End += lookAhead
	var last machine.Picture
	_, _ = machine.Run(ctx, p.OnMachine(options.Unseen()), machine.NewScript(rec), machine.Observers{ // trouble will show in the run itself
		OnPicture: func(_ *machine.Machine, picture machine.Picture) error {
			if picture.Step > end && picture.Fingerprint != last.Fingerprint {
				stands = picture.At - last.At
				return machine.ErrStop
			}
			if picture.Fingerprint != last.Fingerprint {
				last = picture
			}
			return nil
		},
	})
	return stands
}

// roundsOfFirstMove counts the delays up to the first move of a game with no keys, unseen and on scratch files.
func (p *Program) roundsOfFirstMove(ctx context.Context, options RunOptions) int {
	m, err := machine.Run(ctx, p.onMachine(options.Unseen()), machine.NewScript(recording.Recording{End: 1}), machine.Observers{})
	if err != nil || m.Step == 0 {
		return 0
	}
	return int(m.Delays)
}
