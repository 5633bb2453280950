package cli

import (
	"context"
	"runtime"
	"sync"

	"bgisnake/internal/compare"
	"bgisnake/internal/recording"
)

// A schedule plays the trials of a comparison. Their results come in order, but later ones may be played ahead.
type schedule struct {
	cc     *compareCommand
	trials []trial
	bar    *progressBar

	ctx     context.Context
	cancel  context.CancelFunc
	players sync.WaitGroup
	started []chan played // by trial
}

// played is what has come of a trial.
type played struct {
	result compare.Result
	err    error
}

func newSchedule(ctx context.Context, cc *compareCommand, trials []trial, bar *progressBar) *schedule {
	s := &schedule{cc: cc, trials: trials, bar: bar}
	s.ctx, s.cancel = context.WithCancel(ctx)
	return s
}

// result returns that of a trial, whose sides are built. It must be asked for each in turn.
func (s *schedule) result(index int) (compare.Result, error) {
	if !s.mayPlayAhead(index) {
		s.started = append(s.started, nil)
		p := s.play(index, func(step recording.Step) { s.bar.show(index, step) })
		return p.result, p.err
	}
	const mostAtOnce = 8
	end := index + min(2*runtime.GOMAXPROCS(0), mostAtOnce)
	for len(s.started) < end && s.mayPlayAhead(len(s.started)) {
		s.start(len(s.started))
	}
	p := <-s.started[index]
	s.bar.show(index, p.result.Outcomes[0].Steps)
	return p.result, p.err
}

// mayPlayAhead reports whether a trial needs nothing that the one before has not built and measured already.
// A side that is a process of its own is bounded by real time, and so gets the machine to itself.
func (s *schedule) mayPlayAhead(index int) bool {
	if index == 0 || index == len(s.trials) || s.trials[index].game != s.trials[index-1].game {
		return false
	}
	for _, b := range s.cc.builders() {
		if !b.isBuiltIn {
			return false
		}
	}
	return true
}

func (s *schedule) start(index int) {
	done := make(chan played, 1)
	s.started = append(s.started, done)
	s.players.Go(func() { done <- s.play(index, nil) })
}

func (s *schedule) play(index int, onStep func(recording.Step)) played {
	rec, err := s.trials[index].recording(s.ctx)
	if err != nil {
		return played{err: err}
	}
	pair := s.cc.pair
	pair.OnStep = onStep
	result, err := pair.Game(s.ctx, rec)
	return played{result, err}
}

// stop ends the games that are being played ahead.
func (s *schedule) stop() {
	s.cancel()
	s.players.Wait()
}
