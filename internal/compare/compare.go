package compare

import (
	"cmp"
	"context"
	"slices"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Pair is two sides.
type Pair struct {
	Sides [2]Side
	// PollsMayDiffer is for a game that counts the polls of one side only to be in time with it. If the other
	// polls more or less often, and so gets the input at other pictures, the game is played by its steps alone.
	PollsMayDiffer bool
	// OnStep, if not nil, follows a game as far as the sides agree.
	OnStep func(recording.Step)
}

// An Outcome is how a side has come out of a game.
type Outcome struct {
	Steps recording.Step
	Time  time.Duration // that the program has asked to pass, other than in waiting for a key
	Keys  int           // of the recording, that it has come to
	// Over and Exited are as in [machine.Machine].
	Over, Exited bool
}

// A Tone is a change of the speaker's frequency, which is 0 for silence.
type Tone struct {
	Step  recording.Step
	Hertz int
}

// NoTone stands for a change that never came.
var NoTone = Tone{Step: recording.NoEnd}

// A Result is what came of one game.
type Result struct {
	// Recording is the game as it was played.
	Recording recording.Recording
	// Difference is nil if all pictures agree. Only then is the rest complete.
	Difference *Difference
	Frames     int
	// Pictures are the first [FewPictures] different ones.
	Pictures []screen.Fingerprint
	Outcomes [2]Outcome
	// Tones are the first that differ, or equal if none does.
	Tones [2]Tone
	// Failure, if not nil, is how the first side has hung or crashed. The second has done the same in that step.
	Failure error
	// Mistakes are those of each side, up to any difference or error.
	Mistakes [2][]machine.Mistake

	animated stepSet   // on either side, if both can tell
	pauses   selection // that were frames
}

// FewPictures is how many different pictures a result keeps: one more than an opening and a closing screen.
const FewPictures = 3

// Game plays a recording to both sides.
func (p Pair) Game(ctx context.Context, rec recording.Recording) (Result, error) {
	result, mismatch, err := p.findDifference(ctx, rec)
	if mismatch != nil && p.PollsMayDiffer && !mismatch.hadSameInput && rec.CountsPolls() {
		return p.Game(ctx, rec.BySteps())
	}
	result.Recording = rec
	if err == nil && mismatch != nil {
		result.Difference, err = p.explain(ctx, rec, *mismatch)
	}
	return result, err
}

// Outcomes plays a recording to both sides to its end, whatever they show.
func (p Pair) Outcomes(ctx context.Context, rec recording.Recording) ([2]Outcome, error) {
	runs, err := p.start(ctx, rec, selection{})
	if err != nil {
		return [2]Outcome{}, err
	}
	for runs[0].next() != noPicture {
		runs[1].next()
	}
	runs[1].finish()
	outcomes := [2]Outcome{runs[0].outcome, runs[1].outcome}
	if failAlike(runs[0], runs[1]) {
		return outcomes, nil
	}
	return outcomes, cmp.Or(runs[0].err, runs[1].err)
}

func (p Pair) programs(ctx context.Context, setup recording.Setup) (programs [2]machine.Program, err error) {
	for i, side := range p.Sides {
		programs[i], err = side.Program(ctx, setup, nil)
		if err != nil {
			break
		}
	}
	return programs, err
}

func (p Pair) start(ctx context.Context, rec recording.Recording, pauses selection) (runs [2]*run, err error) {
	programs, err := p.programs(ctx, rec.Setup)
	if err != nil {
		return runs, err
	}
	for i, program := range programs {
		runs[i] = startRun(ctx, program, Bounded(rec), pauses)
	}
	return runs, nil
}

// Bounded gives an end to a recording that has none. One that names a game counts moves, of which a few are enough.
func Bounded(rec recording.Recording) recording.Recording {
	const movesAfterLastKey = 1000
	if rec.Game != "" && rec.End == recording.NoEnd {
		rec.End = rec.LastStep() + movesAfterLastKey
	}
	return rec.Bounded()
}

// A mismatch is where two runs stop agreeing.
type mismatch struct {
	pauses   selection
	agreed   int // frames
	step     recording.Step
	pictures [2]timedPicture // the next of each side, or noPicture
	// hadSameInput says that each input so far has found both sides at the same frame.
	hadSameInput bool
	mistakes     [2][]machine.Mistake
}

// findMismatch runs both sides until their frames differ.
// A side's failure is an error only if no difference came before it, and the other side does not fail alike.
func (p Pair) findMismatch(ctx context.Context, rec recording.Recording, pauses selection) (Result, *mismatch, error) {
	runs, err := p.start(ctx, rec, pauses)
	if err != nil {
		return Result{}, nil, err
	}
	result, pictures := p.follow(runs)
	result.pauses = pauses
	for _, r := range runs {
		r.stopped.Store(true)
	}
	for _, r := range runs {
		r.finish()
	}

	result.animated = animatedSteps(runs)
	if pictures[0] == pictures[1] && failAlike(runs[0], runs[1]) {
		result.Failure = runs[0].err
	}
	step := min(pictures[0].step, pictures[1].step)
	for i, r := range runs {
		result.Mistakes[i] = r.mistakesUpTo(result.Frames, step)
	}
	for i, r := range runs {
		if result.Failure == nil && pictures[i] == noPicture && r.failedBy(step) {
			return result, nil, r.err
		}
		result.Outcomes[i] = r.outcome
	}
	if pictures[0] != pictures[1] {
		hadSameInput := slices.Equal(runs[0].arrivalsUpTo(result.Frames), runs[1].arrivalsUpTo(result.Frames))
		return result, &mismatch{pauses, result.Frames, step, pictures, hadSameInput, result.Mistakes}, nil
	}
	result.Tones = firstDifferentTones(runs[0].tones, runs[1].tones)
	return result, nil, nil
}

// follow takes frames from two runs for as long as they agree, and returns the next of each.
func (p Pair) follow(runs [2]*run) (result Result, next [2]timedPicture) {
	for {
		next = [2]timedPicture{runs[0].next(), runs[1].next()}
		if next[0] != next[1] || next[0] == noPicture {
			return result, next
		}
		result.Frames++
		result.Pictures = addPicture(result.Pictures, next[0].fingerprint)
		if p.OnStep != nil {
			p.OnStep(next[0].step)
		}
	}
}

func addPicture(pictures []screen.Fingerprint, picture screen.Fingerprint) []screen.Fingerprint {
	if len(pictures) == FewPictures || slices.Contains(pictures, picture) {
		return pictures
	}
	return append(pictures, picture)
}

func firstDifferentTones(a, b []Tone) [2]Tone {
	a, b = append(a, NoTone), append(b, NoTone)
	i := 0
	for a[i] == b[i] && a[i] != NoTone {
		i++
	}
	return [2]Tone{a[i], b[i]}
}
