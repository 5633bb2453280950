package machine

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"

	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// Simplify returns a recording without its counts of polls, if the program then still shows and sounds the same.
// Otherwise, or if ctx ends before that is known, it returns rec. It runs the program up to four times.
func Simplify(ctx context.Context, program Program, rec recording.Recording) recording.Recording {
	if !rec.CountsPolls() {
		return rec
	}
	played := playBack(ctx, program, rec)
	for _, simpler := range rec.WithoutPolls() {
		isSame := playBack(ctx, program, simpler) == played
		if ctx.Err() != nil {
			break
		}
		if isSame {
			return simpler
		}
	}
	return rec
}

// A playback is all that a player could tell of a run.
type playback struct {
	digest  uint64 // of each new picture, pause and tone, with its step
	steps   recording.Step
	exited  bool
	failure string
}

func playBack(ctx context.Context, program Program, rec recording.Recording) playback {
	digest := fnv.New64a()
	var last screen.Fingerprint
	m, err := Run(ctx, program, NewScript(rec), Observers{
		OnPicture: func(_ *Machine, picture Picture) error {
			if picture.Fingerprint != last {
				last = picture.Fingerprint
				fmt.Fprintln(digest, picture.Step, last)
			}
			return nil
		},
		BeforeDrawing: func(m *Machine, stood time.Duration) error {
			if stood >= ShortestPause {
				fmt.Fprintln(digest, m.Step, m.Screen.Fingerprint())
			}
			return nil
		},
		OnSound: func(m *Machine, hertz int) { fmt.Fprintln(digest, m.Step, hertz, "Hz") },
	})
	return playback{digest.Sum64(), m.Step, m.Exited, fmt.Sprint(err)}
}
