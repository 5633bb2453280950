package live

import (
	"testing"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/internal/ui"
)

// deadlineLog is a device on which every other wait is cut short by a key.
type deadlineLog struct {
	ui.Controls
	deadlines []time.Time
}

func (l *deadlineLog) Next(deadline time.Time) window.Event {
	l.deadlines = append(l.deadlines, deadline)
	if len(l.deadlines)%2 == 1 {
		return window.Event{Kind: window.KeyDown}
	}
	return window.Event{Kind: window.Timeout}
}

func TestKeysNeitherHastenNorDelayAMove(t *testing.T) {
	var clock moveClock
	var log deadlineLog
	for range 402 {
		clock.next(&log, time.Hour)
	}
	total := log.deadlines[401].Sub(log.deadlines[0])
	if total != 200*time.Hour {
		t.Errorf("200 moves take %v", total)
	}
}
