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

	ctx     context.Context
	cancel  context.CancelFunc
	players sync.WaitGroup
	started []chan trialResult // by trial
	queue   chan func()        // of the games that wait for a player, in order
}

// mostAhead is how many games may be started beyond one that is still being played.
// It is enough to keep the other processors busy during a game that fills the board.
const mostAhead = 100

// trialResult is what has come of a trial.
type trialResult struct {
	result  compare.Result
	reaches [2]reach
	err     error
}

func newSchedule(ctx context.Context, cc *compareCommand, trials []trial) *schedule {
	s := &schedule{cc: cc, trials: trials, queue: make(chan func(), mostAhead)}
	s.ctx, s.cancel = context.WithCancel(ctx)
	const mostPlayers = 8
	for range min(runtime.GOMAXPROCS(0), mostPlayers) {
		s.players.Go(s.playQueue)
	}
	return s
}

// result returns that of a trial, whose sides are built. It must be asked for each in turn.
func (s *schedule) result(index int) trialResult {
	if !s.mayPlayAhead(index) {
		s.started = append(s.started, nil)
		return s.play(index, func(step recording.Step) { s.cc.bar.show(index, step) })
	}
	for len(s.started) < index+mostAhead && s.mayPlayAhead(len(s.started)) {
		s.start(len(s.started))
	}
	select {
	case p := <-s.started[index]:
		s.cc.bar.show(index, p.result.Outcomes[0].Steps)
		return p
	case <-s.ctx.Done():
		return trialResult{err: context.Cause(s.ctx)}
	}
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
	done := make(chan trialResult, 1)
	s.started = append(s.started, done)
	s.queue <- func() { done <- s.play(index, nil) }
}

func (s *schedule) playQueue() {
	for s.ctx.Err() == nil {
		select {
		case play := <-s.queue:
			play()
		case <-s.ctx.Done():
		}
	}
}

func (s *schedule) play(index int, onStep func(recording.Step)) trialResult {
	t := s.trials[index]
	rec, err := t.recording(s.ctx)
	if err != nil {
		return trialResult{err: err}
	}
	pair, reaches := s.cc.tracedPair(t.game)
	pair.OnStep, pair.PollsMayDiffer = onStep, t.isGenerated
	result, err := pair.Game(s.ctx, rec)
	if err == nil {
		s.cc.completeReaches(s.ctx, result, reaches)
	}
	return trialResult{result, reaches, err}
}

// stop ends the games that are being played ahead.
func (s *schedule) stop() {
	s.cancel()
	s.players.Wait()
}
