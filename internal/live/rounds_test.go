package live

import (
	"testing"
	"time"

	"bgisnake/internal/recording"
)

func TestARoundOfPollsFollowsTheirRate(t *testing.T) {
	var rounds pollRounds
	now := time.Unix(1, 0)
	length := rounds.next(0, now)
	for _, phase := range []struct {
		pollTime time.Duration
		want     recording.Polls
	}{{time.Microsecond, longestRound}, {time.Second, 1}, {roundTime / 8, 8}} {
		for range 12 {
			now = now.Add(time.Duration(length) * phase.pollTime)
			length = rounds.next(0, now)
		}
		if length != phase.want {
			t.Errorf("at %v a poll, a round has %d, want %d", phase.pollTime, length, phase.want)
		}
	}
}

func TestOnlyALongStepGetsInputAfterItsStart(t *testing.T) {
	var rounds pollRounds
	start := time.Unix(1, 0)
	if rounds.isTooSoon(0, start) {
		t.Error("the first poll gets no input")
	}
	rounds.next(0, start)
	soon := start.Add(longStep / 2)
	if !rounds.isTooSoon(0, soon) || rounds.isTooSoon(1, soon) || rounds.isTooSoon(0, start.Add(longStep)) {
		t.Errorf("got %+v", rounds)
	}
}
